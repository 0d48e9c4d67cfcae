import i18next from 'i18next';
import { useEffect, useState } from 'react';
import { createActor, type AnyActorRef } from 'xstate';
import { api, run } from '#renderer/lib/bridge.ts';
import type { RecoverOutcome } from '#renderer/lib/command-machine.ts';
import { refreshQueries } from '#renderer/lib/queries.ts';
import { terminalState } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import type { Order } from '#shared/contract/orders.ts';
import { cancelMachine, type CancelActor } from './cancel-machine.ts';
import { sellMachine, type SellActor } from './sell-machine.ts';

/** A key belongs to its member: asked about by the next to sign in, it would wrongly be called void. */
export function recoverForThisMember(): RecoverOutcome {
  const owner = terminalState().member?._id;
  return (key) =>
    terminalState().member?._id === owner
      ? run('operation.recoverOutcome', { key })
      : Promise.reject(new Error('Its member has signed out'));
}

export function startSale(): SellActor {
  return createActor(sellMachine, {
    input: {
      quote: async (order) => (await api('order.quoteSale', order)).data,
      sell: async (order, key) => (await api('order.sell', order, key)).data,
      recoverOutcome: recoverForThisMember(),
    },
  }).start();
}

export function startCancellation({ reference_id }: Order): CancelActor {
  return createActor(cancelMachine, {
    input: {
      send: async (key) => (await api('order.cancel', { reference_id }, key)).data,
      recoverOutcome: recoverForThisMember(),
    },
  }).start();
}

type FlowActor = SellActor | CancelActor;

function underWay(actor: AnyActorRef): boolean {
  return (actor as CancelActor).getSnapshot().hasTag('underWay');
}

/** Calls `then` each time a command of this flow has a known outcome. */
export function onOutcome(actor: FlowActor, then: (happened: boolean) => void): () => void {
  let waiting = underWay(actor);
  const subscription = (actor as AnyActorRef).subscribe(() => {
    const ended = waiting && !underWay(actor);
    waiting = underWay(actor);
    if (ended) then(actor.getSnapshot().context.failure === null);
  });
  return () => subscription.unsubscribe();
}

/** Holds the flow on view. One that is left with its command under way carries on, and ends in a toast. */
export function useFlow<Flow extends { readonly actor: FlowActor }>(
  subjectOf: (flow: Flow) => 'sale' | 'cancellation' | 'bidCancellation',
): [Flow | null, (flow: Flow | null) => void] {
  const [flow, setFlow] = useState<Flow | null>(null);
  const subject = flow && subjectOf(flow);
  useEffect(() => {
    if (!flow || !subject) return undefined;
    const { actor } = flow;
    // Listing and cancelling add no row to the books, so nothing else would refresh the lists.
    onOutcome(actor, refreshQueries);
    return () => {
      if (!underWay(actor)) return;
      onOutcome(actor, (happened) =>
        toast(i18next.t(`sell:${subject}.${happened ? 'done' : 'notDone'}`), happened ? 'success' : 'danger'),
      );
    };
  }, [flow, subject]);
  return [flow, setFlow];
}
