import { Refusal, type FailureCode } from '#shared/failures/failure.ts';
import type { OperationName } from '#shared/ipc/operations.ts';
import type { State } from '../state.ts';

/** The operations that a restart must not cut, each with what the member is told on asking for one. */
export const uninterruptible: Partial<Record<OperationName, FailureCode>> = {
  'payment.open': 'update_during_payment',
  'operation.recoverOutcome': 'update_during_command',
  'exports.save': 'update_during_export',
  'certificate.save': 'update_during_export',
  'certificate.saveDeed': 'update_during_export',
  'chart.save': 'update_during_export',
  'copies.backUp': 'update_during_export',
  'copies.restore': 'update_during_export',
};

/** Holds a restart back while some work runs. While an update installs, no such work may start. */
export class RestartGuard {
  readonly #state: State;
  readonly #running = new Set<{ readonly reason: FailureCode }>();

  constructor(state: State) {
    this.#state = state;
  }

  /** Why a restart must wait, if it must. */
  get obstacle(): FailureCode | undefined {
    return this.#running.values().next().value?.reason;
  }

  /** Without a reason, `work` is of a kind that a restart may cut. */
  async during<Value>(reason: FailureCode | undefined, work: () => Value | Promise<Value>): Promise<Value> {
    if (!reason) return work();
    if (this.#state.own.update.status === 'installing') throw new Refusal('update_restarting');
    const entry = { reason };
    this.#running.add(entry);
    try {
      return await work();
    } finally {
      this.#running.delete(entry);
    }
  }
}
