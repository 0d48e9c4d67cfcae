import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { shownIban } from '#shared/office/commands/withdrawals.ts';
import {
  Actions,
  Amount,
  CommandButton,
  Count,
  PageHeader,
  Panel,
  ReadTable,
  Status,
  useText,
} from '../../kit.ts';
import { texts } from './texts.ts';

export function ConsignorsPage(): ReactNode {
  const t = useText();
  return (
    <>
      <PageHeader
        title={t(texts.title)}
        lead={t(texts.lead)}
        aside={
          <Actions>
            <CommandButton name="consignors add" intent="primary" />
          </Actions>
        }
      />
      <Panel flush title={t(texts.all)}>
        <ReadTable
          name="consignors list"
          label={t(texts.title)}
          rows={({ consignors }) => consignors}
          rowKey={({ code }) => code}
          search={{ field: 'search', label: t(texts.search) }}
          empty={t(texts.empty)}
          emptyHint={t(texts.emptyHint)}
          columns={[
            {
              header: t(texts.consignor),
              cell: ({ code, name }) => <Link to={`/consignors/${code}`}>{name}</Link>,
              note: ({ code, email }) => [code, email].filter(Boolean).join(' · '),
            },
            {
              header: t(texts.account),
              cell: ({ iban }) =>
                iban ? shownIban(iban) : <Status tone="warning">{t(texts.noAccount)}</Status>,
              note: ({ account_owner }) => account_owner,
            },
            {
              header: t(texts.paintings),
              kind: 'figure',
              cell: ({ paintings }) => <Count value={paintings} />,
            },
            {
              header: t(texts.owed),
              kind: 'figure',
              cell: ({ owed }) => <Amount value={owed[0] ?? null} />,
              note: ({ owed }) => owed[1] && <Amount value={owed[1]} />,
            },
          ]}
        />
      </Panel>
    </>
  );
}
