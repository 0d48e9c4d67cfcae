import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { routeNames, routes, type Input, type RouteName } from '#shared/contract/routes.ts';
import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import type { OperationOutput } from '#shared/ipc/operations.ts';
import { attempt, Serial, SharedWork } from '../background.ts';
import { callingPage, takeFromPage, type OnPage } from '../ipc/caller.ts';
import { decode, Unreachable, type Reply } from '../marketplace/http.ts';
import type { MemberState } from '../state.ts';
import type { Journal, JournalEntry } from './journal.ts';
import type { Session } from './session.ts';

/** Before each try after the first. */
const RETRY_PAUSES_MS = [200, 600, 1800];

type Outcome = OperationOutput<'operation.recoverOutcome'>;

/** The command may have run although this error came back. */
function leavesDoubt(error: unknown): boolean {
  if (error instanceof Unreachable) return error.mayHaveArrived;
  if (!isRefusal(error) || error.failure.code === 'bad_answer') return true;
  return error.failure.status >= 500;
}

/** The marketplace looked the key up before it refused, so no earlier try has succeeded either. */
function isVerdict(error: unknown): boolean {
  if (!isRefusal(error) || leavesDoubt(error)) return false;
  return ![0, 401].includes(error.failure.status) && error.failure.code !== 'throttled';
}

export interface CommandsOptions {
  readonly session: Session;
  readonly journal: Journal;
  readonly state: MemberState;
  /** Brings the mirror and the profile up to date. */
  sync(): Promise<void>;
  readWallet(): Promise<unknown>;
}

/** Runs the routes that move money or parts, so that each happens once or not at all, and the member learns which. */
export class Commands {
  readonly #options: CommandsOptions;
  readonly #running = new SharedWork<Reply<RouteName>>();
  readonly #turns = new Serial();
  /** What an earlier run left in the journal, by key. */
  readonly #leftovers: Promise<Map<string, JournalEntry>>;

  /** The routes whose outcome the page has yet to learn, by key. */
  readonly #awaited = new Map<string, OnPage & { route: RouteName }>();

  constructor(options: CommandsOptions) {
    this.#options = options;
    this.#leftovers = options.journal.list().then((left) => new Map(left.map((each) => [each.key, each])));
  }

  /** A double click shares one request. The same key with another input waits its turn, for the marketplace to judge. */
  run(name: RouteName, input: Input<RouteName>, key: string): Promise<Reply<RouteName>> {
    return this.#running.run(JSON.stringify([key, name, input]), async () => {
      this.#awaited.set(key, { route: name, page: callingPage.getStore() });
      try {
        const reply = await this.#turns.run(() => this.#deliver(name, input, key));
        const refreshed = 'addsNoRow' in routes[name] ? this.#options.readWallet() : this.#options.sync();
        await attempt('Syncing after a command', refreshed);
        this.#awaited.delete(key);
        return reply;
      } catch (error) {
        if (!isRefusal(error, 'outcome_unknown')) this.#awaited.delete(key);
        throw error;
      }
    });
  }

  /** Makes leftovers of what the page was waiting for, once it has run its course. False if there was nothing. */
  async leaveAll(page?: number): Promise<boolean> {
    const left = takeFromPage(this.#awaited, page).map(([key, { route }]) => ({ key, route }));
    for (const entry of left) {
      await this.#turns.run(async () => {
        await attempt('Noting a command', this.#options.journal.add(entry));
        (await this.#leftovers).set(entry.key, entry);
      });
    }
    return left.length > 0;
  }

  /** Learns what a key did, or voids it. */
  async recoverOutcome(key: string): Promise<Outcome> {
    const recovered = await this.#ask(key);
    await this.#forget(key);
    if (recovered.outcome === 'done') await attempt('Syncing after a command', this.#options.sync());
    this.#awaited.delete(key);
    return recovered;
  }

  /** Learns what became of the commands that an earlier run never heard back about, and tells the member. */
  async recoverLeftovers(): Promise<void> {
    const { session, state } = this.#options;
    for (const { key, route } of (await this.#leftovers).values()) {
      const { data } = await session.call('operation.settle', { key });
      if (route === 'purchase.reserve') {
        // Its answer never came, so no code was typed and no payment page opened. Nobody will pay for it,
        // so its parts and money are freed now.
        if (data.outcome === 'done') await this.#cancel(decode(route, data.result).data.reference_id);
      } else if (route !== 'purchase.cancel') {
        state.notify({ kind: 'operation', route, outcome: data.outcome });
      }
      await this.#forget(key);
    }
  }

  async #deliver(name: RouteName, input: Input<RouteName>, key: string): Promise<Reply<RouteName>> {
    const { session, journal } = this.#options;
    if ((await this.#leftovers).has(key)) throw new Refusal('outcome_unknown');
    let inDoubt = await journal.has(key);
    await journal.add({ key, route: name });

    for (const pauseMs of [0, ...RETRY_PAUSES_MS]) {
      if (pauseMs > 0) await pause(pauseMs);
      try {
        const reply = await session.call(name, input, key);
        await this.#forget(key);
        return reply;
      } catch (error) {
        inDoubt ||= leavesDoubt(error);
        if (inDoubt && !isVerdict(error)) continue;
        // A refusal leaves the key free, and an earlier try may still be on its way: void the key before believing it.
        if (inDoubt && (await this.#ask(key).catch(() => undefined))?.outcome !== 'void') continue;
        await this.#forget(key);
        throw error;
      }
    }
    throw new Refusal('outcome_unknown');
  }

  async #ask(key: string): Promise<Outcome> {
    const { data } = await this.#options.session.call('operation.settle', { key });
    if (data.outcome === 'void') return data;
    const route = routeNames.find((name) => name === data.route);
    if (!route) throw new Refusal('bad_answer');
    return { outcome: 'done', data: decode(route, data.result).data };
  }

  /** Cancelling twice does no harm, so it needs no journal entry beyond the reservation's own. */
  async #cancel(reference_id: string): Promise<void> {
    await this.#options.session
      .call('purchase.cancel', { reference_id }, randomUUID())
      .catch((error: unknown) => {
        if (!isVerdict(error)) throw error;
      });
  }

  async #forget(key: string): Promise<void> {
    (await this.#leftovers).delete(key);
    await attempt('Clearing a journal entry', this.#options.journal.remove(key));
  }
}
