import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { shownAmount } from '#shared/office/command.ts';
import type { CommandResult } from '#shared/office/commands.ts';
import { detailLabels, shownRate } from '#shared/office/commands/consignors.ts';
import { shownIban } from '#shared/office/commands/withdrawals.ts';
import {
  Actions,
  Amount,
  Columns,
  CommandButton,
  Count,
  DataTable,
  Fact,
  Facts,
  PageHeader,
  Panel,
  Reading,
  useLanguage,
  useRead,
  useText,
} from '../../kit.ts';
import { Statement } from './statement.tsx';
import { texts } from './texts.ts';

type Shown = CommandResult<'consignors show'>;

function Owed({ code, owed }: Shown): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const buttons = owed
    .filter(({ value }) => value > 0)
    .map((amount) => (
      <CommandButton
        key={amount.curr}
        name="consignors pay"
        size="small"
        intent="primary"
        text={t(texts.pay, { amount: shownAmount(amount, language) })}
        preset={{ consignor: code, currency: amount.curr }}
      />
    ));
  return (
    <Panel title={t(texts.owed)} aside={<Actions>{buttons}</Actions>}>
      {owed.length === 0 && <p>{t(texts.nothing)}</p>}
      {owed.map((amount) => (
        <Facts key={amount.curr} as="cards">
          <Fact label={amount.curr === 'EURO' ? 'EUR' : 'USD'} note={amount.value < 0 && t(texts.overpaid)}>
            <Amount value={amount} />
          </Fact>
        </Facts>
      ))}
      <p className="muted">{t(texts.owedNote)}</p>
    </Panel>
  );
}

function Details({ code, name, email, address, account_owner, iban }: Shown): ReactNode {
  const t = useText();
  const initial = {
    name,
    email: email ?? '',
    address: address ?? '',
    iban: iban ?? '',
    accountOwner: account_owner ?? '',
  };
  return (
    <Panel
      title={t(texts.details)}
      aside={
        <CommandButton
          name="consignors edit"
          size="small"
          text={t(texts.edit)}
          preset={{ consignor: code }}
          initial={initial}
        />
      }
    >
      <Facts>
        <Fact label={t(detailLabels.email)}>{email ?? '—'}</Fact>
        <Fact label={t(detailLabels.address)}>{address ?? '—'}</Fact>
        <Fact label={t(detailLabels.iban)}>{iban ? shownIban(iban) : '—'}</Fact>
        <Fact label={t(detailLabels.account_owner)}>{account_owner ?? name}</Fact>
      </Facts>
    </Panel>
  );
}

function Paintings({ code, paintings }: Shown): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const looks = { size: 'small', variant: 'minimal' } as const;
  return (
    <Panel
      flush={paintings.length > 0}
      title={t(texts.paintings)}
      aside={<CommandButton name="consignors assign" size="small" preset={{ consignor: code }} />}
    >
      {paintings.length === 0 ? (
        <p className="muted">{t(texts.noPainting)}</p>
      ) : (
        <DataTable
          label={t(texts.paintings)}
          rows={paintings}
          rowKey={({ symbol }) => symbol}
          columns={[
            { header: t(texts.painting), cell: ({ title }) => t(title), note: ({ symbol }) => symbol },
            { header: t(texts.sold), kind: 'figure', cell: ({ parts_sold }) => <Count value={parts_sold} /> },
            { header: t(texts.earned), kind: 'figure', cell: ({ earned }) => <Amount value={earned} /> },
            {
              header: t(texts.commission),
              kind: 'figure',
              cell: ({ commission }) => <Amount value={commission} />,
              note: ({ commission_rate }) => shownRate(commission_rate, language),
            },
            { header: t(texts.net), kind: 'figure', cell: ({ net }) => <Amount value={net} /> },
            {
              header: t(texts.actions),
              kind: 'action',
              cell: ({ symbol: painting }) => (
                <Actions>
                  <CommandButton
                    name="consignors assign"
                    {...looks}
                    title={t(texts.change)}
                    preset={{ painting, consignor: code }}
                  />
                  <CommandButton
                    name="consignors unassign"
                    {...looks}
                    text={t(texts.remove)}
                    preset={{ painting }}
                  />
                </Actions>
              ),
            },
          ]}
        />
      )}
    </Panel>
  );
}

export function ConsignorPage(): ReactNode {
  const t = useText();
  const { code = '' } = useParams();
  const query = useRead('consignors show', { consignor: code });
  return (
    <>
      <PageHeader title={query.data?.name ?? t(texts.consignor)} lead={query.data?.code} />
      <Reading query={query}>
        {(consignor) => (
          <>
            <Columns>
              <Owed {...consignor} />
              <Details {...consignor} />
            </Columns>
            <Paintings {...consignor} />
            <Statement consignor={consignor.code} />
          </>
        )}
      </Reading>
    </>
  );
}
