import { expect, test } from 'vitest';
import { partsStillHeld } from '#shared/certificates/lots.ts';

const row = (kind, reference, parts_change) => ({ kind, reference, parts_change });
const bought = [row('PURCHASE', 'A', 10), row('PURCHASE', 'B', 5), row('PURCHASE', 'C', 4)];

test.for([
  ['a sale takes the oldest parts', [row('SALE', 'S', -12)], [0, 3, 4]],
  ['a dividend takes none', [row('DIVIDEND', 'D', 0)], [10, 5, 4]],
  ['a chargeback takes its own purchase', [row('CHARGEBACK', 'B', -5)], [10, 0, 4]],
  ['and then the oldest left', [row('SALE', 'S', -7), row('CHARGEBACK', 'A', -10)], [0, 0, 2]],
] as const)('%s', ([, later, held]) => {
  expect(['A', 'B', 'C'].map((lot) => partsStillHeld([...bought, ...later], lot))).toEqual(held);
});
