import { Button } from '@blueprintjs/core';
import { CrossIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, type Column } from '#renderer/components/data-table.tsx';
import { Amount, Count } from '#renderer/components/figures.tsx';
import { Panel } from '#renderer/components/layout.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { FailureBanner } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import { formatDate, formatDateTime } from '#renderer/lib/format.ts';
import { useLanguage, useTerminal } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { usePageOf } from '#renderer/lib/use-paging.ts';
import type { Order } from '#shared/contract/orders.ts';
import type { CancelActor } from './cancel-machine.ts';
import { onOutcome, startCancellation, useFlow } from './flows.ts';
import { ListingFacts, UnderWay } from './sale-facts.tsx';
import { useListings } from './use-listings.ts';

interface Cancellation {
  readonly actor: CancelActor;
  readonly listing: Order;
}

/** The member's open listings. With none, it takes no room. */
export function Listings(): ReactNode {
  const { t } = useTranslation(['sell', 'common']);
  const language = useLanguage();
  const online = useTerminal(({ connection }) => connection.status === 'online');
  const { query, listings } = useListings();
  const page = usePageOf('listings', 4, listings);
  const [cancellation, setCancellation] = useFlow<Cancellation>('cancellation');

  // A fill seen here has moved money and parts, so the books are brought level with it at once.
  const fills = listings.map((order) => `${order.reference_id}:${order.filled_part}`).join();
  const seenFills = useRef('');
  useEffect(() => {
    if (fills !== seenFills.current) run('books.sync', {}).catch(() => undefined);
    seenFills.current = fills;
  }, [fills]);

  const count = (header: 'filled' | 'reserved' | 'open'): Column<Order> => ({
    header: t(`columns.${header}`),
    kind: 'figure',
    cell: (row) => <Count value={row[`${header}_part`]} />,
  });
  const columns: Column<Order>[] = [
    {
      header: t('common:work'),
      cell: (row) => <span className="serif sell-title">{row.painting_title[language]}</span>,
      note: (row) => `${row.reference_id} · ${formatDate(row.t, language)}`,
    },
    { header: t('columns.price'), kind: 'figure', cell: (row) => <Amount value={row.price} /> },
    { header: t('columns.listed'), kind: 'figure', cell: (row) => <Count value={row.total_part} /> },
    count('filled'),
    count('reserved'),
    count('open'),
    {
      header: t('common:cancel'),
      kind: 'action',
      cell: (listing) => (
        <Button
          size="small"
          text={t(listing.state === 'OPEN' ? 'common:cancel' : 'cancelled')}
          disabled={!online || listing.state !== 'OPEN'}
          onClick={() => setCancellation({ listing, actor: startCancellation(listing) })}
        />
      ),
    },
  ];
  const keptAt = query.data?.keptAt;
  return (
    <>
      {online && query.error && <FailureBanner failure={failureOf(query.error)} />}
      {listings.length > 0 && (
        <Panel
          title={t('listings')}
          aside={
            keptAt && <span className="muted">{t('asOf', { time: formatDateTime(keptAt, language) })}</span>
          }
          flush
        >
          <DataTable label={t('listings')} columns={columns} rowKey={(row) => row.reference_id} {...page} />
        </Panel>
      )}
      {cancellation && <CancelDialog {...cancellation} show={setCancellation} />}
    </>
  );
}

function CancelDialog({ actor, listing, show }: Cancellation & { show: (none: null) => void }): ReactNode {
  const { t } = useTranslation(['sell', 'common']);
  const state = useSelector(actor, (snapshot) => snapshot);
  const sending = state.matches('sending');
  useEffect(
    () =>
      onOutcome(actor, (happened) => {
        if (!happened) return;
        toast(t('cancellation.done'));
        show(null);
      }),
    [actor, show, t],
  );
  function close(): void {
    actor.send({ type: 'CLOSE' });
    show(null);
  }
  return (
    <Modal title={t('confirmCancel')} icon={<CrossIcon />} onClose={close}>
      <ListingFacts listing={listing} />
      {listing.reserved_part > 0 && <p className="muted">{t('reservedStay')}</p>}
      {state.matches({ sending: 'unknown' }) && <UnderWay unknown />}
      <FailureBanner failure={state.context.failure} />
      <div className="modal-actions">
        <Button autoFocus text={t(sending ? 'common:close' : 'no')} onClick={close} />
        <Button
          intent="primary"
          text={t('yes')}
          loading={sending}
          onClick={() => actor.send({ type: 'YES' })}
        />
      </div>
    </Modal>
  );
}
