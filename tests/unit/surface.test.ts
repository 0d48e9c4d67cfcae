import { expect, test } from 'vitest';
import { z } from 'zod';
import { linesOfSchema, lostSince } from '#tests/support/surface.ts';

const state = z.enum(['OPEN', 'FILLED']);
const price = z.object({ value: z.number() }).nullable();
const listOf = (order) => linesOfSchema(z.toJSONSchema(z.object({ orders: z.array(z.object(order)) })));
const released = listOf({ state, price, note: z.unknown() });

test.each([
  [
    'a nested field is renamed',
    { price: z.object({ amount: z.number() }).nullable() },
    '.price.value: number',
  ],
  [
    'a nested field changes type',
    { price: z.object({ value: z.string() }).nullable() },
    '.price.value: number',
  ],
  ['a listed value is removed', { state: z.enum(['OPEN', 'DONE']) }, '.state = "FILLED"'],
])('the check of the public surface sees when %s', (_case, change, lost) => {
  const now = listOf({ state, price, note: z.unknown(), ...change });
  expect(lostSince(released, now)).toEqual([`.orders[]${lost}`]);
});

test('it lets fields and values be added, and a type be stated', () => {
  const now = listOf({ state: z.enum([...state.options, 'HALTED']), price, note: z.string(), fee: price });
  expect(lostSince(released, now)).toEqual([]);
});
