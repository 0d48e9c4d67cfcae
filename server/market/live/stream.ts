import type { Writable } from 'node:stream';
import { MAX_BEHIND, type LogState } from '#server/platform/events/log.ts';
import { HEARTBEAT_MS } from '#shared/contract/events.ts';

/** A reader that leaves this much unread is dropped. It can resume. */
export const MAX_UNREAD_BYTES = 1024 * 1024;

export interface Listener {
  readonly memberId: string;
  readonly sessionId: string;
  /** When the access token must be shown again, by the marketplace's clock. */
  readonly until: number;
}

/** One client's place in the log. Each message is a whole batch, so a drop never leaves one half delivered. */
export class Stream {
  readonly address: string;
  readonly listener: Listener | undefined;
  readonly #out: Writable;
  epoch: string;
  seq: number;
  /** The last that it was sent. */
  ticker = '';
  #writtenAt = -Infinity;

  constructor(out: Writable, address: string, lastEventId: string, listener?: Listener) {
    const [, epoch = '', seq = 0] = /^(.+)\.(\d{1,15})$/.exec(lastEventId) ?? [];
    this.#out = out;
    this.address = address;
    this.listener = listener;
    this.epoch = epoch;
    this.seq = Number(seq);
  }

  get needsHeartbeat(): boolean {
    return performance.now() - this.#writtenAt >= HEARTBEAT_MS;
  }

  canResume({ epoch, head, pruned }: LogState): boolean {
    return this.epoch === epoch && this.seq <= head && this.seq >= Math.max(pruned, head - MAX_BEHIND);
  }

  send(events: readonly string[]): void {
    if (this.#out.writableLength > MAX_UNREAD_BYTES) this.#out.destroy();
    if (this.#out.destroyed || this.#out.writableEnded) return;
    this.#out.write(`id: ${this.epoch}.${this.seq}\ndata: [${events.join(',')}]\n\n`);
    this.#writtenAt = performance.now();
  }

  end(): void {
    if (this.#out.writableLength > 0) this.#out.destroy();
    else this.#out.end();
  }
}
