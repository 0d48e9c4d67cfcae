import '../sell/sell.css';
import { Button } from '@blueprintjs/core';
import { BriefcaseIcon } from '@blueprintjs/icons';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, type Column } from '#renderer/components/data-table.tsx';
import { Amount, Count, Percentage, Surface, Private } from '#renderer/components/figures.tsx';
import { HaltNote } from '#renderer/components/halt.tsx';
import { Panel } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { StateMessage } from '#renderer/components/states.tsx';
import { WorkLabel } from '#renderer/components/work-label.tsx';
import { useOpenCopy } from '#renderer/lib/copy.ts';
import { usePageOf } from '#renderer/lib/use-paging.ts';
import { useHalt } from '#renderer/lib/use-painting.ts';
import type { Holding } from '#shared/ipc/books.ts';
import { listedParts, useListings } from '../sell/use-listings.ts';
import { OrdersPanel } from '../ticket/open-orders.tsx';

const SellDrawer = lazy(async () => ({ default: (await import('../sell/sell-drawer.tsx')).SellDrawer }));

function Work({ holding: { painting } }: { holding: Holding }): ReactNode {
  return (
    <>
      <WorkLabel work={painting} />
      <HaltNote halt={useHalt(painting.id)} />
    </>
  );
}

function SellButton({ holding, onClick }: { holding: Holding; onClick: () => void }): ReactNode {
  const { t } = useTranslation(['sell', 'copies']);
  const copy = useOpenCopy();
  const halt = useHalt(holding.painting.id);
  return (
    <Button
      size="small"
      text={t('sell')}
      disabled={copy !== null || halt !== null}
      title={copy ? t('copies:needs.action') : halt?.reason}
      onClick={onClick}
    />
  );
}

interface Props {
  /** The name under which its page size is remembered. */
  readonly name: string;
  readonly holdings: readonly Holding[];
  /** The page's own columns, after the quantity. */
  readonly columns: readonly Column<Holding>[];
  /** Beside Sell. */
  readonly action?: (holding: Holding) => ReactNode;
}

/** The member's works, each with its Sell button, and the listings that come of it. */
export function OwnedWorks({ name, holdings, columns, action }: Props): ReactNode {
  const { t } = useTranslation(['sell', 'common']);
  const page = usePageOf(name, 4, holdings);
  const copy = useOpenCopy();
  const { listings } = useListings();
  const [sale, setSale] = useState<Holding | null>(null);
  const all: Column<Holding>[] = [
    { header: t('common:work'), cell: (row) => <Work holding={row} /> },
    {
      header: t('common:mark'),
      kind: 'figure',
      cell: (row) => <Amount value={row.partPrice} />,
      note: (row) => <Percentage value={row.percentage} />,
    },
    {
      header: t('columns.quantity'),
      kind: 'figure',
      cell: (row) => <Count own value={row.quantity} />,
      note(row) {
        const count = listedParts(listings, row.painting.id);
        return (
          <Private>{count > 0 ? t('ofWhichListed', { count }) : <Surface parts={row.quantity} />}</Private>
        );
      },
    },
    ...columns,
    {
      header: t('columns.actions'),
      kind: 'action',
      cell: (holding) => (
        <div className="sell-actions">
          <SellButton holding={holding} onClick={() => setSale(holding)} />
          {action?.(holding)}
        </div>
      ),
    },
  ];
  return (
    <>
      {holdings.length > 0 ? (
        <Panel title={t('holdings')} flush>
          <DataTable label={t('holdings')} columns={all} rowKey={(row) => row.painting.id} {...page} />
        </Panel>
      ) : (
        <StateMessage
          icon={<BriefcaseIcon />}
          title={t('empty.title')}
          action={<LinkButton to="/user/market" intent="primary" text={t('common:browseMarket')} />}
        >
          {t('empty.body')}
        </StateMessage>
      )}
      {!copy && <OrdersPanel />}
      {sale && (
        <Suspense>
          <SellDrawer
            holding={holdings.find(({ painting }) => painting.id === sale.painting.id) ?? sale}
            onClose={() => setSale(null)}
          />
        </Suspense>
      )}
    </>
  );
}
