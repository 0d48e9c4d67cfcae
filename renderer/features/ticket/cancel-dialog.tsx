import { Button } from '@blueprintjs/core';
import { CrossIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/components/modal.tsx';
import { FailureBanner } from '#renderer/components/states.tsx';
import { toast } from '#renderer/lib/toasts.tsx';
import type { Order } from '#shared/contract/orders.ts';
import type { CancelActor } from '../sell/cancel-machine.ts';
import { onOutcome } from '../sell/flows.ts';
import { ListingFacts, UnderWay } from '../sell/sale-facts.tsx';

export interface Cancellation {
  readonly actor: CancelActor;
  readonly listing: Order;
}

export function CancelDialog({
  actor,
  listing,
  show,
}: Cancellation & { show: (none: null) => void }): ReactNode {
  const { t } = useTranslation(['sell', 'ticket', 'common']);
  const state = useSelector(actor, (snapshot) => snapshot);
  const sending = state.matches('sending');
  const bid = listing.side === 'BID';
  useEffect(
    () =>
      onOutcome(actor, (happened) => {
        if (!happened) return;
        toast(t(bid ? 'bidCancellation.done' : 'cancellation.done'));
        show(null);
      }),
    [actor, bid, show, t],
  );
  function close(): void {
    actor.send({ type: 'CLOSE' });
    show(null);
  }
  return (
    <Modal
      title={t(bid ? 'ticket:orders.confirmCancel' : 'confirmCancel')}
      icon={<CrossIcon />}
      onClose={close}
    >
      <ListingFacts listing={listing} />
      {bid && <p className="muted">{t('ticket:orders.moneyBack')}</p>}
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
