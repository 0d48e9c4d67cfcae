import { Button } from '@blueprintjs/core';
import { CrossIcon, InfoSignIcon } from '@blueprintjs/icons';
import { useSelector } from '@xstate/react';
import i18next from 'i18next';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { createActor, waitFor } from 'xstate';
import { Fact } from '#renderer/components/layout.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { Banner, FailureBanner } from '#renderer/components/states.tsx';
import { api } from '#renderer/lib/bridge.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import type { Order } from '#shared/contract/orders.ts';
import { OutcomeFacts, Receipt } from '../review/receipt.tsx';
import { outcomeOfOrder } from '../review/trade.ts';
import { cancelMachine, type CancelActor } from './cancel-machine.ts';
import { Checking } from './order-steps.tsx';
import type { OpenOrder } from './terms.ts';
import { useOrderNow } from './use-order-now.ts';
import { recoverForThisMember, refreshAfterOrder } from './use-order.ts';

const endings = new Map<Order['state'], 'done' | 'filled' | 'expired'>([
  ['CANCELLED', 'done'],
  ['FILLED', 'filled'],
  ['EXPIRED', 'expired'],
]);

function start({ reference_id }: Order): CancelActor {
  const actor = createActor(cancelMachine, {
    input: {
      send: async (key) => (await api('order.cancel', { reference_id }, key)).data,
      recoverOutcome: recoverForThisMember(),
    },
  });
  actor.subscribe((state) => {
    if (state.matches('cancelled') || state.matches('failed')) refreshAfterOrder();
  });
  return actor.start();
}

/** What traded since the member chose to cancel, in words. Empty if nothing did. */
function tradedSince(chosen: OpenOrder, now: Order): string {
  const count = now.filled_part - chosen.filled_part;
  return count > 0 ? i18next.t(`ticket:cancel.meanwhile.${chosen.side}`, { count }) : '';
}

/** A cancellation that is left under way carries on, and ends in a toast. */
async function leave(actor: CancelActor, chosen: OpenOrder): Promise<void> {
  if (!actor.getSnapshot().matches('sending')) return;
  const { order, failure } = (await waitFor(actor, (state) => !state.matches('sending'))).context;
  if (order) toast(`${i18next.t(`ticket:cancel.done.${chosen.side}`)}. ${tradedSince(chosen, order)}`.trim());
  if (failure) toast(failure.error, 'danger');
}

/** It follows the order while it is open, so that what is cancelled is what was on view. */
export function CancelDialog({
  order: chosen,
  onClose,
}: {
  order: OpenOrder;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['ticket', 'common']);
  const [actor] = useState(() => start(chosen));
  useEffect(() => () => void leave(actor, chosen), [actor, chosen]);
  const state = useSelector(actor, (snapshot) => snapshot);
  const current = useOrderNow(chosen);
  const order = state.context.order ?? current;
  const { side, painting_title: title } = chosen;
  const sending = state.matches('sending');
  const meanwhile = tradedSince(chosen, order);
  const ending = endings.get(order.state);

  if (ending && !sending) {
    const count = order.total_part - order.filled_part - order.reserved_part;
    return (
      <Receipt
        heading={t(`cancel.${ending}.${side}`)}
        lead={meanwhile}
        title={title}
        paintingId={order.painting_id}
        outcome={outcomeOfOrder(order)}
        onClose={onClose}
      >
        {count > 0 && <Fact label={t('cancel.takenOff')}>{t('common:parts', { count })}</Fact>}
      </Receipt>
    );
  }
  return (
    <Modal title={t(`cancel.title.${side}`)} icon={<CrossIcon />} onClose={onClose}>
      {meanwhile && (
        <Banner intent="warning" icon={<InfoSignIcon />}>
          {meanwhile}
        </Banner>
      )}
      <OutcomeFacts title={title} outcome={outcomeOfOrder(order)} />
      {state.matches({ sending: 'unknown' }) && <Checking />}
      <FailureBanner failure={state.context.failure} />
      <div className="modal-actions">
        <Button autoFocus text={t(sending ? 'common:close' : 'cancel.keep')} onClick={onClose} />
        <Button
          intent="primary"
          text={t(`cancel.action.${side}`, { count: order.open_part + order.reserved_part })}
          loading={sending}
          onClick={() => actor.send({ type: 'YES' })}
        />
      </div>
    </Modal>
  );
}
