import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { HEARTBEAT_MS, type LiveEvent } from '#shared/contract/events.ts';
import { SECOND_MS } from '#shared/time.ts';
import type { Account } from '../account/account.ts';
import type { Membership } from '../account/membership.ts';
import { attempt } from '../background.ts';
import { log } from '../log.ts';
import type { Connection } from '../marketplace/connection.ts';
import type { State } from '../state.ts';
import { readStream } from './read-stream.ts';

const SILENCE_MS = 2.5 * HEARTBEAT_MS;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 30 * SECOND_MS;

interface LiveOptions {
  readonly state: State;
  readonly connection: Connection;
  readonly membership: Membership;
}

/** The marketplace's events, each once and in order. It keeps one stream open while the marketplace answers. */
export class Live extends EventEmitter<{ events: [readonly LiveEvent[]] }> {
  readonly #options: LiveOptions;
  #following: { readonly account: Account | undefined; readonly stop: AbortController } | undefined;
  #cursor: string | undefined;
  #closed = false;

  constructor(options: LiveOptions) {
    super();
    this.#options = options;
    options.state.on('state', () => this.#reconsider());
  }

  /** After sleep, the socket may be dead with nothing to show for it. */
  wake(): void {
    this.#stop();
    this.#options.state.update({ live: 'stale' });
    this.#reconsider();
    void attempt('Reconnecting', this.#options.connection.probe());
  }

  close(): void {
    this.#closed = true;
    this.#stop();
  }

  #stop(): void {
    this.#following?.stop.abort();
    this.#following = undefined;
  }

  #reconsider(): void {
    const { state, membership } = this.#options;
    const { status } = state.now.connection;
    if (this.#closed || status !== 'online') {
      this.#stop();
      if (status !== 'connecting') state.update({ live: 'stale' });
      return;
    }
    const account = membership.account?.admitted ? membership.account : undefined;
    if (this.#following && this.#following.account === account) return;
    this.#stop();
    this.#following = { account, stop: new AbortController() };
    void this.#follow(account, this.#following.stop.signal);
  }

  async #follow(account: Account | undefined, signal: AbortSignal): Promise<void> {
    const { state, connection } = this.#options;
    let retryMs = FIRST_RETRY_MS;
    while (!signal.aborted) {
      const started = performance.now();
      const ended = await this.#read(account, signal).then(
        () => true,
        (error: unknown) => {
          log.debug(`The stream of events stopped: ${String(error)}`);
          return false;
        },
      );
      if (signal.aborted) return;
      connection.distrustIdentity();
      if (performance.now() - started > HEARTBEAT_MS) {
        retryMs = FIRST_RETRY_MS;
        // The marketplace ends a stream now and then, to see the token again.
        if (ended) continue;
      }
      state.update({ live: 'stale' });
      // The probe decides whether the marketplace is lost: a proxy may refuse streams alone.
      await attempt('Checking the connection', connection.probe());
      // Spread out, so that a restarted server is not met by every terminal at once.
      await sleep(retryMs * (0.5 + Math.random()), undefined, { signal }).catch(() => undefined);
      retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
    }
  }

  #read(account: Account | undefined, signal: AbortSignal): Promise<void> {
    const { state, connection } = this.#options;
    const deliver = (batch: readonly LiveEvent[], cursor: string | undefined): void => {
      this.#cursor = cursor;
      state.update({ live: 'fresh' });
      if (batch.length === 0) return;
      account?.syncs.onEvents(batch);
      state.emit('live', batch);
      this.emit('events', batch);
    };
    const read = (accessToken?: string, onlyTo?: string): Promise<void> =>
      connection.use(
        (endpoint) =>
          readStream(endpoint, { accessToken, cursor: this.#cursor, silenceMs: SILENCE_MS, signal, deliver }),
        onlyTo,
      );
    return account ? account.authorised(read) : read();
  }
}
