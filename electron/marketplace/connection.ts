import { EventEmitter } from 'node:events';
import { TERMINAL_VERSION_HEADER, type MarketplaceInfo } from '#shared/contract/marketplace.ts';
import type { Input, RouteName } from '#shared/contract/routes.ts';
import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import { tooOld } from '#shared/ipc/too-old.ts';
import { SECOND_MS } from '#shared/time.ts';
import { attempt, SharedWork } from '../background.ts';
import type { State } from '../state.ts';
import { texts } from '../texts.ts';
import { requestWithCaptcha } from './captcha.ts';
import { request, Unreachable, type Endpoint, type Reply, type RequestOptions } from './http.ts';
import type { Venue } from './venue.ts';

const PROBE_TIMEOUT_MS = 8 * SECOND_MS;
/** How long a server's word on who it is holds good for sending it a token. */
export const IDENTITY_MS = 5 * SECOND_MS;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15 * SECOND_MS;

/** A server that has said which marketplace it is. */
interface Link {
  readonly endpoint: Endpoint;
  readonly marketplaceId: string;
}

export interface SendOptions extends Omit<RequestOptions, 'language'> {
  /** Set whenever the request carries a token: it then goes to that marketplace or nowhere. */
  readonly onlyTo?: string;
}

/** Finds the marketplace, notices when it is lost, and finds it again. Every request goes through it. */
export class Connection extends EventEmitter<{ identified: [MarketplaceInfo]; online: [] }> {
  readonly #venue: Venue;
  readonly #state: State;
  readonly #probes = new SharedWork<Link>();
  #link: Link | undefined;
  /** By the wall clock, which runs on during sleep. */
  #identifiedAt = 0;
  #retry: NodeJS.Timeout | undefined;
  #retryMs = FIRST_RETRY_MS;
  #closed = false;

  constructor(venue: Venue, state: State) {
    super();
    this.#venue = venue;
    this.#state = state;
    state.update({ origin: venue.origin });
  }

  /** Asks the server who it is. Throws if it cannot be reached. */
  probe(): Promise<Link> {
    return this.#probes.run('probe', () => this.#identify());
  }

  /** Waits for a connection under way; offline, it first tries to reconnect. */
  async use<Value>(work: (endpoint: Endpoint) => Promise<Value>, onlyTo?: string): Promise<Value> {
    let link = this.#link ?? (await this.probe());
    if (onlyTo !== undefined) link = await this.#confirmed(link);
    if (onlyTo !== undefined && onlyTo !== link.marketplaceId) throw new Refusal('signed_out');
    try {
      return await work(link.endpoint);
    } catch (error) {
      if (error instanceof Unreachable && link === this.#link) this.#lose();
      throw error;
    }
  }

  /** The server may have been replaced, so it must say who it is before it is sent another token. */
  distrustIdentity(): void {
    this.#identifiedAt = 0;
  }

  send<Name extends RouteName>(
    name: Name,
    input: Input<Name>,
    options: SendOptions = {},
  ): Promise<Reply<Name>> {
    const { language } = this.#state.now.preferences;
    return this.use((endpoint) => {
      // A terminal that the marketplace no longer serves would misread its answers. It may still sign out.
      const refusal = name !== 'session.signOut' && tooOld(this.#state.own);
      if (refusal) throw new Refusal(refusal);
      return requestWithCaptcha(endpoint, name, input, { ...options, language });
    }, options.onlyTo);
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#link = undefined;
    clearTimeout(this.#retry);
    await this.#venue.stop?.();
  }

  /** A marketplace can give way to another at the same address without any request failing. */
  async #confirmed(link: Link): Promise<Link> {
    const recent = Math.abs(Date.now() - this.#identifiedAt) < IDENTITY_MS;
    if (recent || this.#venue.origin === null) return link;
    return this.#probes.run('confirm', async () => {
      const options = { language: this.#state.now.preferences.language, timeoutMs: PROBE_TIMEOUT_MS };
      const answer = await request(link.endpoint, 'marketplace.info', {}, options).catch(() => undefined);
      const { id, oldest_terminal } = answer?.data ?? {};
      if (id !== link.marketplaceId || oldest_terminal !== this.#state.own.marketplace?.oldest_terminal)
        return this.probe();
      this.#identifiedAt = Date.now();
      return link;
    });
  }

  async #identify(): Promise<Link> {
    if (this.#closed) throw new Unreachable(false);
    const endpoint = await this.#locate();
    const options = { language: this.#state.now.preferences.language, timeoutMs: PROBE_TIMEOUT_MS };
    const { data: marketplace } = await request(endpoint, 'marketplace.info', {}, options).catch(
      (error: unknown) => {
        // A wrong answer may come from a hotel's login page, so it is tried again like no answer.
        this.#lose();
        throw isRefusal(error) ? new Unreachable(false) : error;
      },
    );
    if (this.#closed) throw new Unreachable(false);

    const wasOnline = this.#link !== undefined;
    const link = (this.#link = { endpoint, marketplaceId: marketplace.id });
    this.#identifiedAt = Date.now();
    clearTimeout(this.#retry);
    this.#retryMs = FIRST_RETRY_MS;
    this.emit('identified', marketplace);
    this.#state.update({
      connection: { status: 'online' },
      marketplace,
      clockOffsetMs: marketplace.t - Date.now(),
    });
    if (!wasOnline) this.emit('online');
    return link;
  }

  async #locate(): Promise<Endpoint> {
    try {
      const endpoint = await this.#venue.locate({
        progress: (progress) => this.#state.update({ connection: { status: 'connecting', progress } }),
        crashed: () => {
          this.#state.warnOnce(texts.practiceRestarted);
          this.#lose();
        },
      });
      return {
        ...endpoint,
        headers: { ...endpoint.headers, [TERMINAL_VERSION_HEADER]: this.#state.own.version },
      };
    } catch (error) {
      if (isRefusal(error))
        this.#state.update({ connection: { status: 'failed', reason: error.failure.error } });
      throw error;
    }
  }

  #lose(): void {
    if (this.#closed) return;
    this.#link = undefined;
    this.#state.update({ connection: { status: 'offline' } });
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => {
      this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
      void attempt('Reconnecting', this.probe());
    }, this.#retryMs);
  }
}
