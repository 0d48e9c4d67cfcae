import { useEffect, useState } from 'react';
import { createActor } from 'xstate';
import { api, run } from '#renderer/lib/bridge.ts';
import { refreshQueries } from '#renderer/lib/queries.ts';
import { marketNow } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { giftRoutes } from '#shared/contract/gifts.ts';
import { giveMachine, type GiveActor, type GiveServices } from './give-machine.ts';

const services: GiveServices = {
  request: async (order) => (await api('gifts.code', order)).data,
  give: (order, code, key) => api('gifts.give', { ...order, code }, key),
  recoverOutcome: (key) => run('operation.recoverOutcome', { key }),
  now: marketNow,
};

function start(): GiveActor {
  const actor = createActor(giveMachine, { input: services });
  actor.on('offered', refreshQueries);
  return actor.start();
}

/** The actor outlives the page, so that a member who leaves while an outcome is unknown is still told of it. */
export function useGive(): GiveActor {
  const [actor] = useState(start);
  useEffect(
    () => () => {
      const state = actor.getSnapshot();
      if (!state.hasTag('unknown') && !state.matches('verifying')) return;
      actor.on('offered', () => toast(giftRoutes['gifts.give'].message));
      actor.on('stopped', ({ failure }) => toast(failure.error, 'danger'));
    },
    [actor],
  );
  return actor;
}
