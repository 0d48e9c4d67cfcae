import { expect, test } from 'vitest';
import { formatWait, SECOND_MS } from '#shared/time.ts';

test.for([
  [0.2, '1 s'],
  [59, '59 s'],
  [59.5, '1 min'],
  [2266, '38 min'],
  [3599, '1 h'],
  [7500, '2 h 5 min'],
] as const)('a wait of %s seconds is %s', ([seconds, text]) => {
  expect(formatWait(seconds * SECOND_MS)).toBe(text);
});
