import '../sell/sell.css';
import './ticket.css';
import { Button, type ButtonProps } from '@blueprintjs/core';
import { EditIcon } from '@blueprintjs/icons';
import { lazy, Suspense, useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Cells, DataTable, TableHead, type Column } from '#renderer/components/data-table.tsx';
import { Amount, Count } from '#renderer/components/figures.tsx';
import { HaltNote } from '#renderer/components/halt.tsx';
import { Panel } from '#renderer/components/layout.tsx';
import { FailureBanner, QueryBoundary } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import { formatDate, formatDateTime } from '#renderer/lib/format.ts';
import { useLanguage, useTerminal } from '#renderer/lib/terminal.ts';
import { usePageOf } from '#renderer/lib/use-paging.ts';
import { useHalt } from '#renderer/lib/use-painting.ts';
import { isAmong, unrecognised } from '#shared/contract/growth.ts';
import type { Order } from '#shared/contract/orders.ts';
import { orderSides, orderStates } from '#shared/order-terms.ts';
import { useListings } from '../sell/use-listings.ts';
import type { OpenOrder } from './terms.ts';

const CancelDialog = lazy(async () => ({ default: (await import('./cancel-dialog.tsx')).CancelDialog }));
const ChangeDialog = lazy(async () => ({ default: (await import('./change-dialog.tsx')).ChangeDialog }));

function ChangeButton({ paintingId, ...button }: ButtonProps & { paintingId: string }): ReactNode {
  const { t } = useTranslation('ticket');
  const halted = useHalt(paintingId) !== null;
  return (
    <Button
      {...button}
      disabled={halted || Boolean(button.disabled)}
      icon={<EditIcon size={12} />}
      title={t('change.action')}
      aria-label={t('change.action')}
    />
  );
}

/** The order's painting, and why the order cannot trade now if it cannot. */
function OrderWork({ order }: { order: Order }): ReactNode {
  const { t } = useTranslation('ticket');
  const language = useLanguage();
  const halt = useHalt(order.painting_id);
  return (
    <>
      <span className="serif sell-title">{order.painting_title[language]}</span>
      <HaltNote halt={halt} />
      {!halt && order.waits_for_rate && (
        <small className="halt-note halt-reason" title={t('orders.waitsForRate')}>
          {t('orders.waitsForRate')}
        </small>
      )}
    </>
  );
}

interface OrderTable {
  /** Each takes one line. */
  readonly dense: Column<Order>[];
  readonly full: Column<Order>[];
  /** The open dialog, if any. */
  readonly dialog: ReactNode;
}

function useOrderTable(orders: readonly Order[]): OrderTable {
  const { t } = useTranslation(['ticket', 'sell', 'common']);
  const language = useLanguage();
  const online = useTerminal(({ connection }) => connection.status === 'online');
  const [asking, setAsking] = useState<{ Dialog: typeof ChangeDialog; order: OpenOrder } | null>(null);

  // A fill seen here has moved money and parts, so the books are brought level with it at once.
  const fills = orders.map((order) => `${order.reference_id}:${order.filled_part}`).join();
  const seenFills = useRef('');
  useEffect(() => {
    if (fills !== seenFills.current) run('books.sync', {}).catch(() => undefined);
    seenFills.current = fills;
  }, [fills]);

  const count = (header: string, of: 'total' | 'filled' | 'reserved' | 'open'): Column<Order> => ({
    header,
    kind: 'figure',
    cell: (row) => <Count own value={row[`${of}_part`]} />,
  });
  const sideOf = ({ side }: Order): string =>
    isAmong(orderSides, side) ? t(`sides.${side}`) : unrecognised(side)[language];
  const work: Column<Order> = {
    header: t('common:work'),
    cell: (row) => <OrderWork order={row} />,
  };
  const price: Column<Order> = {
    header: t('price'),
    kind: 'figure',
    cell: (row) => <Amount value={row.price} />,
  };
  const filled = count(t('orders.filled'), 'filled');
  const open = count(t('sell:columns.open'), 'open');
  const actions: Column<Order> = {
    header: t('sell:columns.actions'),
    kind: 'action',
    cell(listing) {
      const { side, state } = listing;
      if (!isAmong(orderStates, state))
        return <span className="order-mark muted">{unrecognised(state, 'state')[language]}</span>;
      if (!isAmong(orderSides, side))
        return <span className="order-mark muted">{t('common:newer.needed')}</span>;
      const look = { size: 'small', disabled: !online || state !== 'OPEN' } as const;
      return (
        <div className="order-actions">
          <ChangeButton
            {...look}
            paintingId={listing.painting_id}
            onClick={() => setAsking({ Dialog: ChangeDialog, order: { ...listing, side } })}
          />
          <Button
            {...look}
            text={t(state === 'OPEN' ? 'common:cancel' : 'sell:cancelled')}
            onClick={() => setAsking({ Dialog: CancelDialog, order: { ...listing, side } })}
          />
        </div>
      );
    },
  };
  return {
    dense: [
      work,
      { header: t('side'), cell: (row) => <span className={`order-side-${row.side}`}>{sideOf(row)}</span> },
      price,
      filled,
      open,
      {
        header: t('expiry'),
        cell: (row) => (row.expires_at === null ? '—' : formatDate(row.expires_at, language)),
      },
      actions,
    ],
    full: [
      {
        ...work,
        note: (row) => `${sideOf(row)} · ${row.reference_id} · ${formatDate(row.t, language)}`,
      },
      {
        ...price,
        note: (row) =>
          row.expires_at !== null && t('orders.until', { time: formatDate(row.expires_at, language) }),
      },
      count(t('orders.ordered'), 'total'),
      filled,
      count(t('sell:columns.reserved'), 'reserved'),
      open,
      actions,
    ],
    dialog: asking && (
      <Suspense>
        <asking.Dialog order={asking.order} onClose={() => setAsking(null)} />
      </Suspense>
    ),
  };
}

/** The member's bids and asks, filling a pane. */
export function OpenOrders(): ReactNode {
  const { t } = useTranslation('ticket');
  const { query, orders } = useListings();
  const { dense, dialog } = useOrderTable(orders);

  // The row that opened a dialog may be gone when it closes, so the focus comes back to the list.
  const list = useRef<HTMLDivElement>(null);
  const asking = dialog !== null;
  const asked = useRef(false);
  useEffect(() => {
    if (asked.current && !asking) list.current?.focus();
    asked.current = asking;
  }, [asking]);

  return (
    <div ref={list} tabIndex={-1} className="open-orders data-table">
      <QueryBoundary
        query={query}
        empty={() => orders.length === 0 && <p className="muted">{t('orders.none')}</p>}
      >
        {() => (
          <table aria-label={t('orders.title')}>
            <TableHead columns={dense} />
            <tbody>
              {orders.map((row) => (
                <tr key={row.reference_id}>
                  <Cells columns={dense} row={row} />
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </QueryBoundary>
      {dialog}
    </div>
  );
}

/** The same orders as a panel of a page. With none, it takes no room. */
export function OrdersPanel(): ReactNode {
  const { t } = useTranslation(['ticket', 'sell']);
  const language = useLanguage();
  const online = useTerminal(({ connection }) => connection.status === 'online');
  const { query, orders, listings } = useListings();
  const page = usePageOf('listings', 4, orders);
  const { full, dialog } = useOrderTable(orders);
  const title = t(listings.length === orders.length ? 'sell:listings' : 'orders.title');
  const keptAt = query.data?.keptAt;
  return (
    <>
      {online && query.error && <FailureBanner failure={failureOf(query.error)} />}
      {orders.length > 0 && (
        <Panel
          title={title}
          aside={
            keptAt && (
              <span className="muted">{t('sell:asOf', { time: formatDateTime(keptAt, language) })}</span>
            )
          }
          flush
        >
          <DataTable label={title} columns={full} rowKey={(row) => row.reference_id} {...page} />
        </Panel>
      )}
      {dialog}
    </>
  );
}
