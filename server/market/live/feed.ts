import { setTimeout as sleep } from 'node:timers/promises';
import { readSnapshot, type Context } from '#server/platform/context.ts';
import { pause } from '#server/platform/database/session.ts';
import { advanceLog, type LogState } from '#server/platform/events/log.ts';
import { MINUTE_MS, SECOND_MS } from '#shared/time.ts';
import { tickerEntries } from '../catalogue/handlers.ts';
import { readBatch, toJson } from './batches.ts';
import type { Stream } from './stream.ts';

const BUSY_PAUSE_MS = 25;
/** How long the event of a process that cannot be heard can wait on a quiet market. */
const POLL_MS = 250;
/** The same for one that can, if it died between its commit and its ring. */
const SAFETY_POLL_MS = 2 * SECOND_MS;
const MAX_BATCH = 2000;
/** The most places in the log that are read in one turn, so that resuming streams cannot hold up the others. */
const MAX_READS = 4;

/** Carries the log to this node's streams. It does nothing while there are none. */
export class Feed {
  readonly streams = new Set<Stream>();
  readonly #context: Context;
  readonly #report: (error: unknown) => void;
  #running: Promise<void> | undefined;
  #idle: AbortController | undefined;
  #stirredAt = 0;
  #ticker = { json: '', head: -1, at: -Infinity };
  #tickerIsBehind = false;

  constructor(context: Context, report: (error: unknown) => void) {
    this.#context = context;
    this.#report = report;
  }

  add(stream: Stream): void {
    this.streams.add(stream);
    this.#stir();
    this.#running ??= this.#run();
  }

  async close(): Promise<void> {
    this.#end(this.streams);
    this.#stir();
    await this.#running;
  }

  readonly #stir = (): void => {
    this.#stirredAt = performance.now();
    this.#idle?.abort();
    this.#idle = undefined;
  };

  #end(streams: Iterable<Stream>): void {
    for (const stream of streams) {
      this.streams.delete(stream);
      stream.end();
    }
  }

  async #run(): Promise<void> {
    const hearing = this.#context.bell.listen(this.#stir, this.#report);
    while (this.streams.size > 0) {
      const began = performance.now();
      await this.#turn().catch((error: unknown) => {
        this.#report(error);
        // Left open, they would pass for a quiet market.
        this.#end(this.streams);
      });
      const heard = hearing.hearsOthers();
      if (this.#stirredAt >= (heard ? began : performance.now() - POLL_MS)) await sleep(BUSY_PAUSE_MS);
      else {
        this.#idle = new AbortController();
        await pause(heard && !this.#tickerIsBehind ? SAFETY_POLL_MS : POLL_MS, this.#idle.signal);
      }
    }
    await hearing.stop();
    this.#running = this.streams.size > 0 ? this.#run() : undefined;
  }

  async #turn(): Promise<void> {
    // Taken before the log is read: a stream that joins later may have come from further on.
    const streams = [...this.streams];
    const log = await advanceLog(this.#context);
    await this.#endSignedOut(streams.filter((stream) => stream.needsHeartbeat));
    for (const stream of streams) if (!stream.canResume(log)) this.#reset(stream, log);

    const behind = Map.groupBy(
      streams.filter((stream) => stream.seq < log.head),
      (stream) => stream.seq,
    );
    for (const [after, group] of [...behind].toSorted(([a], [b]) => b - a).slice(0, MAX_READS)) {
      await this.#deliver(group, after, log);
      this.#stir();
    }

    const ticker = await this.#currentTicker(log.head);
    for (const stream of streams) {
      if (stream.ticker !== ticker) stream.send([(stream.ticker = ticker)]);
      else if (stream.needsHeartbeat) stream.send([]);
    }
  }

  #reset(stream: Stream, { epoch, head }: LogState): void {
    Object.assign(stream, { epoch, seq: head });
    stream.send([toJson({ type: 'reset' })]);
  }

  async #deliver(group: readonly Stream[], after: number, log: LogState): Promise<void> {
    const upTo = Math.min(log.head, after + MAX_BATCH);
    const listeners = new Set(group.map((stream) => stream.listener?.memberId));
    const batch = await readSnapshot(this.#context, (snapshot) =>
      readBatch(snapshot, { after, upTo }, listeners),
    );
    if (!batch) {
      for (const stream of group) this.#reset(stream, log);
      return;
    }
    const ownOf = ({ listener }: Stream): readonly string[] => batch.own.get(listener?.memberId ?? '') ?? [];
    await this.#endSignedOut(group.filter((stream) => ownOf(stream).length > 0));
    const shared = batch.shared.length > 0 ? [batch.shared.join(',')] : [];
    for (const stream of group) {
      const events = [...shared, ...ownOf(stream)];
      stream.seq = upTo;
      if (events.length > 0) stream.send(events);
    }
  }

  async #endSignedOut(streams: readonly Stream[]): Promise<void> {
    const { db, clock } = this.#context;
    const ids = streams.flatMap(({ listener }) => listener?.sessionId ?? []);
    if (ids.length === 0) return;
    const sessions = await db
      .selectFrom('sessions')
      .innerJoin('members', 'members.id', 'sessions.member_id')
      .select('sessions.id')
      .where('sessions.id', 'in', ids)
      .where('disabled_at', 'is', null)
      .execute();
    const open = new Set(sessions.map(({ id }) => id));
    this.#end(
      streams.filter(
        ({ listener }) => listener && (!open.has(listener.sessionId) || listener.until <= clock.now()),
      ),
    );
  }

  /** Its 30-day change and its exchange rate move even when nothing trades. */
  async #currentTicker(head: number): Promise<string> {
    const at = performance.now();
    if (at - this.#ticker.at >= (head === this.#ticker.head ? MINUTE_MS : SECOND_MS)) {
      this.#ticker = { json: toJson({ type: 'ticker', kpis: await tickerEntries(this.#context) }), head, at };
    }
    this.#tickerIsBehind = head !== this.#ticker.head;
    return this.#ticker.json;
  }
}
