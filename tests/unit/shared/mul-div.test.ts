import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mulDiv } from '#shared/money/money.ts';

test('the quotient is the nearest integer, on either side of the precision of a float', async () => {
  const upTo = (bits) => fc.integer({ min: 1, max: 2 ** bits });
  const sized = (most) => fc.integer({ min: 1, max: most }).chain(upTo);
  const nearest = fc.property(fc.oneof(sized(30), upTo(30)), upTo(23), sized(50), (value, times, over) => {
    const quotient = mulDiv(value, times, over);
    const twiceTheExcess = 2n * (BigInt(quotient) * BigInt(over) - BigInt(value) * BigInt(times));
    expect(-BigInt(over) < twiceTheExcess && twiceTheExcess <= BigInt(over)).toBe(true);
    expect(mulDiv(-value, times, over)).toBe(0 - quotient);
  });
  await fc.assert(nearest, { seed: 1874, numRuns: 5000 });
});

test('a fraction, or a division by zero, is refused', () => {
  expect(() => mulDiv(0.5, 2, 1)).toThrow(RangeError);
  expect(() => mulDiv(1, 1, 0)).toThrow(RangeError);
});
