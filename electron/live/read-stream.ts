import { createParser } from 'eventsource-parser';
import { EVENTS_PATH, receivedBatch, type LiveEvent } from '#shared/contract/events.ts';
import { wireFailure } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { fetchFrom, type Endpoint } from '../marketplace/http.ts';
import { parseJson } from '../storage/files.ts';

const MAX_MESSAGE_BYTES = 32 * 2 ** 20;

export interface StreamOptions {
  readonly accessToken: string | undefined;
  readonly cursor: string | undefined;
  /** The stream is given up when nothing has come for this long. */
  readonly silenceMs: number;
  readonly signal: AbortSignal;
  readonly deliver: (batch: readonly LiveEvent[], cursor: string | undefined) => void;
}

/** Returns when the marketplace ends the stream. A failure of any kind is thrown as a `Refusal`. */
export async function readStream(endpoint: Endpoint, options: StreamOptions): Promise<void> {
  const { accessToken, cursor, deliver } = options;
  const giveUp = new AbortController();
  const signal = AbortSignal.any([options.signal, giveUp.signal]);
  const watchdog = setTimeout(() => giveUp.abort(), options.silenceMs);
  let unparsedBytes = 0;
  const parser = createParser({
    onEvent({ id, data }) {
      unparsedBytes = 0;
      // A batch that cannot be read is a gap, and asking for it again would not help.
      if (!signal.aborted) deliver(parseJson(receivedBatch, Buffer.from(data)) ?? [{ type: 'reset' }], id);
    },
  });
  try {
    const response = await fetchFrom(endpoint, endpoint.origin + EVENTS_PATH, {
      headers: {
        ...endpoint.headers,
        accept: 'text/event-stream',
        ...(accessToken && { authorization: `Bearer ${accessToken}` }),
        ...(cursor && { 'last-event-id': cursor }),
      },
      redirect: 'manual',
      signal,
    });
    const refusal: Uint8Array[] = [];
    const decoder = new TextDecoder();
    for await (const chunk of response.body ?? []) {
      watchdog.refresh();
      unparsedBytes += chunk.length;
      if (unparsedBytes > MAX_MESSAGE_BYTES) throw new Refusal('bad_answer');
      if (response.ok) parser.feed(decoder.decode(chunk, { stream: true }));
      else refusal.push(chunk);
    }
    if (response.ok) return;
    const failure = parseJson(wireFailure, Buffer.concat(refusal));
    throw failure ? new Refusal(failure) : new Refusal('bad_answer');
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('offline');
  } finally {
    clearTimeout(watchdog);
  }
}
