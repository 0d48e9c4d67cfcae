import { useEffect, useEffectEvent, useState } from 'react';
import { useNavigate } from 'react-router';
import { createActor } from 'xstate';
import { api, run } from '#renderer/lib/bridge.ts';
import { refreshQueries } from '#renderer/lib/queries.ts';
import { marketNow } from '#renderer/lib/terminal.ts';
import { buyMachine, type BuyActor, type BuyServices } from './buy-machine.ts';

const services: BuyServices = {
  reserve: async (order, key) => (await api('purchase.reserve', order, key)).data,
  confirm: (reference_id, code, key) => api('purchase.confirm', { reference_id, code }, key),
  resend: async (reference_id) => (await api('purchase.resendCode', { reference_id })).data,
  cancel: (reference_id, key) => api('purchase.cancel', { reference_id }, key),
  settle: (key) => run('operation.settle', { key }),
  now: marketNow,
};

/** The actor outlives the page, unlike with `useActorRef`: it still has a reservation to give up. */
export function useBuy(onFinished?: () => void): BuyActor {
  const [actor] = useState(() => createActor(buyMachine, { input: services }).start());
  const navigate = useNavigate();
  const finish = useEffectEvent(() => {
    onFinished?.();
    void navigate('/', { replace: true });
  });

  useEffect(() => () => actor.send({ type: 'LEAVE' }), [actor]);
  useEffect(() => {
    const subscriptions = [
      actor.on('finished', () => finish()),
      actor.subscribe((state) => {
        // Reserving and releasing change what is available, but add no row to the books.
        if (state.matches('reserved') || state.hasTag('stopped')) refreshQueries();
        // Offline, the wallet is read again on reconnection anyway.
        if (state.matches('expired')) run('books.sync', {}).catch(() => undefined);
      }),
    ];
    return () => subscriptions.forEach((each) => each.unsubscribe());
  }, [actor]);
  return actor;
}
