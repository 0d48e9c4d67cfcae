import { useEffect, useState } from 'react';
import { createActor } from 'xstate';
import { api, run } from '#renderer/lib/bridge.ts';
import { marketNow, terminalState } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import type { Input } from '#shared/contract/routes.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { withdrawalRoutes } from '#shared/contract/withdrawals.ts';
import {
  withdrawMachine,
  type Order,
  type WithdrawActor,
  type WithdrawServices,
} from './withdraw-machine.ts';

function toInput({ account, amount }: Order): Input<'withdrawal.confirm'> {
  return { payment_method: 'bank', account, amount: wireMoney.encode(amount) };
}

const services: WithdrawServices = {
  canGetCode: () => terminalState().member?.ipe === 1 || terminalState().member?.has_authenticator === true,
  bankRecord: async () => (await api('profile.bank', {})).data,
  request: async (order) => (await api('withdrawal.request', toInput(order))).data,
  verify: (code) => api('withdrawal.verify', { code }),
  confirm: async (order, key) => (await api('withdrawal.confirm', toInput(order), key)).data,
  recoverOutcome: (key) => run('operation.recoverOutcome', { key }),
  now: marketNow,
};

function start(): WithdrawActor {
  const actor = createActor(withdrawMachine, { input: services });
  actor.on('requested', () => toast(withdrawalRoutes['withdrawal.confirm'].message));
  return actor.start();
}

/** The actor outlives the page, so that a member who leaves while an outcome is unknown is still told of it. */
export function useWithdraw(): WithdrawActor {
  const [actor] = useState(start);

  useEffect(
    () => () => {
      if (actor.getSnapshot().matches('confirming'))
        actor.on('stopped', ({ failure }) => toast(failure.error, 'danger'));
      actor.send({ type: 'CLOSE' });
    },
    [actor],
  );
  return actor;
}
