import { expect, test } from 'vitest';
import { batchByFrame, extendTape, MAX_WAITING_EVENTS } from '#renderer/lib/live-batches.ts';
import { money } from '#shared/money/money.ts';

const trade = (seq) => ({ type: 'trade', painting_id: 'a', seq, t: 0, price: money(100, 'EURO'), parts: 1 });
const book = (painting_id, asks = []) => ({ type: 'book', painting_id, asks, bids: [] });

function batching() {
  const [frames, batches] = [[], []];
  const push = batchByFrame(
    (draw) => frames.push(draw),
    (batch) => batches.push(batch),
  );
  return { push, frames, batches };
}

test('a frame gets every trade, and the latest of everything else', () => {
  const { push, frames, batches } = batching();
  push([]);
  expect(frames).toEqual([]);
  push([trade(1), book('a', ['old']), book('b'), { type: 'orders' }]);
  push([trade(2), book('a'), { type: 'orders' }]);
  expect([frames.length, batches]).toEqual([1, []]);
  frames[0]();
  push([trade(3)]);
  frames[1]();
  expect(batches).toEqual([[trade(1), book('b'), trade(2), book('a'), { type: 'orders' }], [trade(3)]]);
});

test('a hidden window keeps a bounded batch, which says that it is not whole', () => {
  const { push, frames, batches } = batching();
  for (let seq = 1; seq <= 5 * MAX_WAITING_EVENTS + 9; seq += 1) push([trade(seq)]);
  expect(frames).toHaveLength(1);
  frames[0]();
  expect(batches[0].length).toBeLessThanOrEqual(MAX_WAITING_EVENTS);
  expect([batches[0][0], batches[0].at(-1)]).toEqual([{ type: 'reset' }, trade(5 * MAX_WAITING_EVENTS + 9)]);
});

test('a tape ignores what it has, keeps its length, and refuses a gap', () => {
  const tape = [2, 1].map(trade);
  expect(extendTape(tape, [2, 3, 4].map(trade), 3)).toEqual([4, 3, 2].map(trade));
  expect(extendTape([], [trade(1)], 3)).toEqual([trade(1)]);
  expect(extendTape(tape, [trade(4)], 3)).toBeUndefined();
});
