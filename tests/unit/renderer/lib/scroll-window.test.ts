import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_HEIGHT, rowsOnView, scrolledTo, topFor } from '#renderer/lib/scroll-window.ts';

const view = 500;
const million = { count: 1_000_000, rowHeight: 59, view };
const start = { top: 0, offset: 0 };

test('wherever the scrollbar is, rows fill the view, in a box that the browser can lay out', async () => {
  await fc.assert(
    fc.property(fc.constantFrom(9, 250, 67_797, 70_000, 1_000_000), fc.nat(1000), (count, share) => {
      const geometry = { ...million, count };
      const height = Math.min(count * 59, MAX_HEIGHT);
      const top = Math.round(((height - view) * share) / 1000);
      const { first, length, above, below } = rowsOnView(scrolledTo(top, start, geometry), geometry);
      expect(above + length * 59 + below).toBeCloseTo(height);
      expect(Math.min(above, below, top - above, above + length * 59 - top - view)).toBeGreaterThanOrEqual(0);
      expect(length).toBeLessThan(30);
      expect(first + length).toBeLessThanOrEqual(count);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the ends of the scrollbar are the ends of the list', () => {
  const end = scrolledTo(MAX_HEIGHT - view, start, million);
  const { first, length, below } = rowsOnView(end, million);
  expect([first + length, below]).toEqual([1_000_000, 0]);
  expect(rowsOnView(scrolledTo(0, end, million), million)).toMatchObject({ first: 0, above: 0 });
});

test('in the middle of a million rows, a step of one row moves by one row', () => {
  const middle = scrolledTo(MAX_HEIGHT / 2, start, million);
  const { first } = rowsOnView(middle, million);
  expect(Math.abs(first - 500_000)).toBeLessThan(100);
  const next = scrolledTo(middle.top + 59, middle, million);
  expect(rowsOnView(next, million).first).toBe(first + 1);
  expect(topFor(middle.offset, million)).toBeCloseTo(middle.top);
});
