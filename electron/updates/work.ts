import type { Purchase } from '#shared/contract/buying.ts';
import type { Route } from '#shared/contract/route.ts';
import { routes, type RouteName } from '#shared/contract/routes.ts';
import { Refusal, type FailureCode } from '#shared/failures/failure.ts';
import type { OperationName } from '#shared/ipc/operations.ts';
import type { State } from '../state.ts';

const operationKinds: Partial<Record<OperationName, FailureCode>> = {
  'payment.open': 'update_during_payment',
  'operation.settle': 'update_during_command',
  'exports.save': 'update_during_export',
  'certificate.save': 'update_during_export',
  'chart.save': 'update_during_export',
  'copies.backUp': 'update_during_export',
  'copies.restore': 'update_during_export',
};

/** What the window has started that a restart must not cut. While an update installs, none of it may start. */
export class Work {
  readonly #state: State;
  readonly #running = new Set<{ readonly kind: FailureCode }>();
  /** When each reservation that still awaits its code or its payment page expires, by the marketplace's clock. */
  readonly #reserved = new Map<string, number>();

  constructor(state: State) {
    this.#state = state;
    state.on('state', () => state.own.member ?? this.#reserved.clear());
  }

  /** Why a restart must wait, if it must. */
  get obstacle(): FailureCode | undefined {
    const [first] = this.#running;
    if (first) return first.kind;
    const now = Date.now() + this.#state.own.clockOffsetMs;
    return [...this.#reserved.values()].some((end) => end > now) ? 'update_during_payment' : undefined;
  }

  operation(name: OperationName, input: unknown, run: () => unknown): Promise<unknown> {
    // From here on `Payments` follows it.
    if (name === 'payment.open' || name === 'payment.leave') {
      this.#reserved.delete((input as Pick<Purchase, 'reference_id'>).reference_id);
    }
    return this.#during(operationKinds[name], run);
  }

  route<Answer extends { readonly data: unknown }>(
    name: RouteName,
    call: () => Promise<Answer>,
  ): Promise<Answer> {
    const route: Route = routes[name];
    if (!route.idempotent) return call();
    if (!name.startsWith('purchase.')) return this.#during('update_during_command', call);
    return this.#during('update_during_payment', async () => {
      const answer = await call();
      const { reference_id, state, expires_at } = answer.data as Purchase;
      if (state === 'RESERVED') this.#reserved.set(reference_id, expires_at);
      else this.#reserved.delete(reference_id);
      return answer;
    });
  }

  async #during<Value>(kind: FailureCode | undefined, run: () => Value | Promise<Value>): Promise<Value> {
    if (!kind) return run();
    if (this.#state.own.update.status === 'installing') throw new Refusal('update_restarting');
    const entry = { kind };
    this.#running.add(entry);
    try {
      return await run();
    } finally {
      this.#running.delete(entry);
    }
  }
}
