import { expect, test } from 'vitest';
import { oneAtATime } from '#renderer/lib/one-at-a-time.ts';

test('a query given up while it waits is never started, and a failure stops nothing', async () => {
  const inTurn = oneAtATime();
  const [kept, givenUp] = [new AbortController(), new AbortController()];
  const slow = Promise.withResolvers();
  const started = [];
  const ask = (name, { signal }, answer) => inTurn(signal, () => (started.push(name), answer));
  const results = [ask('h', kept, slow.promise), ask('ha', givenUp, 1), ask('har', kept, 2)];
  await Promise.resolve();
  expect(started).toEqual(['h']);
  givenUp.abort();
  slow.reject(new Error('damaged'));
  expect(await Promise.allSettled(results)).toMatchObject([
    { status: 'rejected' },
    { status: 'rejected' },
    { value: 2 },
  ]);
  expect(started).toEqual(['h', 'har']);
});
