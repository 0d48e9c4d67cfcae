import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LONGEST_TURN_MS, Turns } from '#server/platform/database/turns.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function line() {
  const turns = new Turns();
  const started = [];
  function join(name, label) {
    const work = Promise.withResolvers<void>();
    const done = turns.take(name, () => (started.push(label), work.promise));
    return { ...work, done };
  }
  return { started, join };
}

test('work under one name runs in order, even after a failure, and other names do not wait', async () => {
  const { started, join } = line();
  const [first, second] = [join('a', 1), join('a', 2), join('a', 3), join('b', 4)];
  await vi.advanceTimersByTimeAsync(0);
  expect(started).toEqual([1, 4]);
  first.reject(new Error('refused'));
  await expect(first.done).rejects.toThrow('refused');
  await vi.advanceTimersByTimeAsync(0);
  expect(started).toEqual([1, 4, 2]);
  second.resolve();
  await vi.advanceTimersByTimeAsync(0);
  expect(started).toEqual([1, 4, 2, 3]);
});

test('work that stalls holds up the next for a limited time', async () => {
  const { started, join } = line();
  join('a', 1);
  join('a', 2);
  await vi.advanceTimersByTimeAsync(LONGEST_TURN_MS - 1);
  expect(started).toEqual([1]);
  await vi.advanceTimersByTimeAsync(1);
  expect(started).toEqual([1, 2]);
});
