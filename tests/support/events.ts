import { createParser } from 'eventsource-parser';
import { onTestFinished, vi } from 'vitest';
import { liveBatch } from '#shared/contract/events.ts';

export const until = <Value>(check: () => Value) => vi.waitUntil(check, { timeout: 30_000, interval: 10 });

/** Opens `GET /events`, and waits for its first message. */
export async function listen(url, { member, cursor = '' }: { member?; cursor?: string } = {}) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const response = await fetch(`${url}/events`, {
    headers: {
      ...(member && { authorization: `Bearer ${member.session.access_token}` }),
      ...(cursor && { 'last-event-id': cursor }),
    },
    signal: stop.signal,
  });
  const stream = {
    events: [],
    text: '',
    cursor,
    ended: false,
    of: (type) => stream.events.filter((event) => event.type === type),
    drop: () => stop.abort(),
  };
  const parser = createParser({
    onEvent({ id, data }) {
      if (stop.signal.aborted) return;
      stream.events.push(...liveBatch.parse(JSON.parse(data)));
      stream.text += data;
      stream.cursor = id;
    },
  });
  void response.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => parser.feed(text) }))
    .catch(() => undefined)
    .finally(() => (stream.ended = true));
  await until(() => stream.text);
  return stream;
}
