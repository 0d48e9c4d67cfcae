import { WarningSignIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { shownAmount } from '#shared/office/command.ts';
import { batchStates, type ListedBatch } from '#shared/office/commands/payouts.ts';
import {
  Actions,
  Amount,
  Banner,
  CommandButton,
  Count,
  Instant,
  PageHeader,
  Panel,
  ReadTable,
  Status,
  useLanguage,
  useRead,
  useText,
} from '../../kit.ts';
import { OwedCosts } from '../settlements/costs.tsx';
import { texts } from './texts.ts';
import { TransferTable } from './transfer-table.tsx';

function BatchActions({ reference, state, format }: ListedBatch): ReactNode {
  const t = useText();
  if (state === 'closed') return null;
  const [batch, file] = [reference, `${reference}.${format === 'sepa' ? 'xml' : 'csv'}`];
  return (
    <Actions>
      {state === 'not exported' ? (
        <CommandButton name="payouts export" size="small" intent="primary" preset={{ batch, file }} />
      ) : (
        <CommandButton name="payouts confirm" size="small" preset={{ batch }} />
      )}
      <CommandButton
        name="payouts return"
        size="small"
        variant="minimal"
        text={t(texts.refused)}
        preset={{ batch }}
      />
    </Actions>
  );
}

export function PayoutsPage(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { held = false, unbatched = [] } = useRead('payouts list', { limit: 1 }).data ?? {};
  return (
    <>
      <PageHeader
        title={t(texts.title)}
        lead={t(texts.lead)}
        aside={
          <Actions>
            {held ? (
              <CommandButton name="payouts release" intent="primary" />
            ) : (
              <CommandButton name="payouts house" />
            )}
          </Actions>
        }
      />
      {held && (
        <Banner intent="warning" icon={<WarningSignIcon />}>
          {t(texts.held)}
        </Banner>
      )}
      <Panel
        flush
        title={t(texts.transfers)}
        aside={
          <Actions>
            {unbatched.map(({ total, newest }) => (
              <CommandButton
                key={total.curr}
                name="payouts create"
                size="small"
                intent="primary"
                disabled={held}
                canConfirm={({ withdrawals }) => withdrawals.length > 0}
                text={t(texts.makeBatch, { total: shownAmount(total, language) })}
                preset={{
                  currency: total.curr,
                  upTo: newest,
                  ...(total.curr === 'USD' && { format: 'csv' }),
                }}
                initial={{ format: 'sepa' }}
              />
            ))}
          </Actions>
        }
      >
        <TransferTable />
      </Panel>
      <Panel flush title={t(texts.batches)}>
        <ReadTable
          name="payouts list"
          label={t(texts.batches)}
          rows={({ batches }) => batches}
          rowKey={({ reference }) => reference}
          empty={t(texts.noBatch)}
          emptyHint={t(texts.noBatchHint)}
          columns={[
            {
              header: t(texts.batch),
              cell: ({ reference }) => <Link to={`/payouts/${reference}`}>{reference}</Link>,
              note: ({ format }) => format.toUpperCase(),
            },
            { header: t(texts.made), cell: (batch) => <Instant value={batch.t} /> },
            {
              header: t(texts.count),
              kind: 'figure',
              cell: ({ transfers }) => <Count value={transfers} />,
              note: ({ returned }) => returned > 0 && t(texts.returnedCount, { count: returned }),
            },
            { header: t(texts.total), kind: 'figure', cell: ({ total }) => <Amount value={total} /> },
            {
              header: t(texts.state),
              cell: ({ state }) => (
                <Status tone={state === 'closed' ? 'plain' : 'warning'}>{t(batchStates[state])}</Status>
              ),
            },
            { header: t(texts.actions), kind: 'action', cell: (batch) => <BatchActions {...batch} /> },
          ]}
        />
      </Panel>
      <OwedCosts />
    </>
  );
}
