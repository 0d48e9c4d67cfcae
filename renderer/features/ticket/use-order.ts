import i18next from 'i18next';
import { useEffect, useEffectEvent, useState } from 'react';
import { createActor, waitFor } from 'xstate';
import { run } from '#renderer/lib/bridge.ts';
import { refreshQueries } from '#renderer/lib/queries.ts';
import { marketNow } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import type { Order } from '#shared/contract/orders.ts';
import { recoverForThisMember } from '../sell/flows.ts';
import { orderMachine, type OrderActor } from './order-machine.ts';

/** What filled, and what rests on the book. */
export function outcomeText({ side, filled_part, open_part }: Order): string {
  return [
    filled_part > 0 && i18next.t(`ticket:filled.${side === 'ASK' ? 'ASK' : 'BID'}`, { count: filled_part }),
    open_part > 0 && i18next.t('ticket:resting', { count: open_part }),
  ]
    .filter(Boolean)
    .join(' ');
}

function refresh(): void {
  refreshQueries();
  // Offline, the wallet is read again on reconnection anyway.
  run('books.sync', {}).catch(() => undefined);
}

async function leave(actor: OrderActor): Promise<void> {
  actor.send({ type: 'BACK' });
  const { order, failure } = (await waitFor(actor, (state) => state.matches('idle'))).context;
  if (order) toast(outcomeText(order));
  if (failure) toast(failure.error, 'danger');
  if (order) refresh();
}

/**
 * `onIdle` runs each time that the form is the member's again, with the order if one was placed. An order that is
 * left on its way carries on, and ends in a toast.
 */
export function useOrder(onIdle: (placed: Order | null) => void): OrderActor {
  const [actor] = useState(() =>
    createActor(orderMachine, { input: { recoverOutcome: recoverForThisMember(), now: marketNow } }).start(),
  );
  const tell = useEffectEvent(onIdle);
  useEffect(() => {
    let busy = false;
    const subscription = actor.subscribe((state) => {
      const ended = busy && state.matches('idle');
      busy = !state.matches('idle');
      if (!ended) return;
      if (!state.matches({ idle: 'editing' })) refresh();
      tell(state.context.order);
    });
    return () => {
      subscription.unsubscribe();
      void leave(actor);
    };
  }, [actor]);
  return actor;
}
