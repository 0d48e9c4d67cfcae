import { useEffect, useEffectEvent, useState } from 'react';
import { createActor, waitFor } from 'xstate';
import { run } from '#renderer/lib/bridge.ts';
import type { RecoverOutcome } from '#renderer/lib/command-machine.ts';
import { refreshQueries } from '#renderer/lib/queries.ts';
import { marketNow, terminalState } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { headline } from '../review/receipt.tsx';
import { outcomeOfPlaced } from '../review/trade.ts';
import { orderMachine, type OrderActor, type Placed } from './order-machine.ts';

/** A key belongs to its member: asked about by the next to sign in, it would wrongly be called void. */
export function recoverForThisMember(): RecoverOutcome {
  const owner = terminalState().member?._id;
  return (key) =>
    terminalState().member?._id === owner
      ? run('operation.recoverOutcome', { key })
      : Promise.reject(new Error('Its member has signed out'));
}

/** An order may add no row to the books, so nothing else would refresh the lists and the wallet. */
export function refreshAfterOrder(): void {
  refreshQueries();
  // Offline, the wallet is read again on reconnection anyway.
  run('books.sync', {}).catch(() => undefined);
}

async function leave(actor: OrderActor): Promise<void> {
  if (actor.getSnapshot().hasTag('settled')) return;
  actor.send({ type: 'BACK' });
  const { order, failure } = (await waitFor(actor, (state) => state.hasTag('settled'))).context;
  if (order) toast(headline(outcomeOfPlaced(order)));
  if (failure) toast(failure.error, 'danger');
  if (order) refreshAfterOrder();
}

/**
 * `onIdle` runs each time that the form is the member's again, with the order if its receipt was just closed. An order
 * that is left on its way carries on, and ends in a toast.
 */
export function useOrder(onIdle: (placed: Placed | null) => void): OrderActor {
  const [actor] = useState(() =>
    createActor(orderMachine, { input: { recoverOutcome: recoverForThisMember(), now: marketNow } }).start(),
  );
  const tell = useEffectEvent(onIdle);
  useEffect(() => {
    let before = actor.getSnapshot();
    const subscription = actor.subscribe((state) => {
      const [wasSettled, wasIdle] = [before.hasTag('settled'), before.matches('idle')];
      before = state;
      if (!wasSettled && (state.matches('receipt') || state.matches({ idle: 'failed' }))) refreshAfterOrder();
      if (!wasIdle && state.matches('idle')) tell(state.context.order);
    });
    return () => {
      subscription.unsubscribe();
      void leave(actor);
    };
  }, [actor]);
  return actor;
}
