import { useEffect, useEffectEvent, useState } from 'react';
import { createActor } from 'xstate';
import { api, run } from '#renderer/lib/bridge.ts';
import { refreshQueries } from '#renderer/lib/queries.ts';
import { marketNow } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import { providerMethod } from '#shared/contract/payments.ts';
import { buyMachine, type BuyActor, type BuyServices } from './buy-machine.ts';

const services: BuyServices = {
  reserve: async (order, key) => (await api('purchase.reserve', order, key)).data,
  confirm: (reference_id, code, key) => api('purchase.confirm', { reference_id, code }, key),
  resend: async (reference_id) => (await api('purchase.resendCode', { reference_id })).data,
  cancel: (reference_id, key) => api('purchase.cancel', { reference_id }, key),
  recoverOutcome: (key) => run('operation.recoverOutcome', { key }),
  payment: ({ reference_id, payment_method }) => ({
    open: () => run('payment.open', { reference_id, method: providerMethod.parse(payment_method) }),
    close: () => void run('payment.close', { reference_id }).catch(toastFailure),
    check: () => run('payment.check', { reference_id }),
    cancel: (key) => services.cancel(reference_id, key),
    // It fails once the member has logged out. The payment is then followed from the next login.
    leave: () => void run('payment.leave', { reference_id }).catch(() => undefined),
  }),
  now: marketNow,
};

/** The actor outlives the page, unlike with `useActorRef`: it still has a reservation to give up. */
export function useBuy(onFinished: () => void): BuyActor {
  const [actor] = useState(() => createActor(buyMachine, { input: services }).start());
  const finish = useEffectEvent(onFinished);

  useEffect(() => () => actor.send({ type: 'LEAVE' }), [actor]);
  useEffect(() => {
    const subscriptions = [
      actor.on('finished', () => finish()),
      actor.subscribe((state) => {
        // Reserving and releasing change what is available, but add no row to the books.
        if (state.hasTag('held') || state.hasTag('stopped')) refreshQueries();
        // Offline, the wallet is read again on reconnection anyway.
        if (state.matches('expired')) run('books.sync', {}).catch(() => undefined);
      }),
    ];
    return () => subscriptions.forEach((each) => each.unsubscribe());
  }, [actor]);
  return actor;
}
