import { expect, test } from 'vitest';
import { figures } from '#shared/screener/figures.ts';

test('a halted work has no parts for sale', () => {
  const forSale = (halt) =>
    figures.available.of({ available_part: 898, halt }, { period: 'day', portfolio: null });
  expect([forSale(null), forSale({ reason: 'Under study' })]).toEqual([898, 0]);
});
