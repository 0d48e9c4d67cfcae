import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Readers } from '#electron/books/readers.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function scene() {
  const made = [];
  const readers = new Readers(() => {
    const reader = { id: made.length, stops: 0, stop: () => Promise.resolve(reader.stops++) };
    made.push(reader);
    return reader;
  });
  const report = (ms) => readers.use(({ id }) => new Promise((resolve) => setTimeout(resolve, ms, id)));
  return { report, stops: () => made.map(({ stops }) => stops) };
}

test('quick reports take turns on one reader, which stops when it is left unused', async () => {
  const { report, stops } = scene();
  const used = Promise.all([report(20), report(20), report(20)]);
  await vi.advanceTimersByTimeAsync(1000);
  expect([await used, stops()]).toEqual([[0, 0, 0], [0]]);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(stops()).toEqual([1]);
});

test('a report behind a slow one gets a reader of its own, and only one is kept', async () => {
  const { report, stops } = scene();
  const [slow, quick] = [report(5000), report(20)];
  await vi.advanceTimersByTimeAsync(200);
  expect(await quick).toBe(1);
  await vi.advanceTimersByTimeAsync(5000);
  expect([await slow, stops()]).toEqual([0, [1, 0]]);
});
