import { seededRandom } from '#server/platform/random.ts';
import { payDividend } from '#server/works/dividends/dividends.ts';
import { mulDiv } from '#shared/money/money.ts';
import { DAY_MS } from '#shared/time.ts';
import { between } from './dice.ts';
import type { Sale, Stage } from './primary-sales.ts';
import type { Moment } from './timeline.ts';

/** Of the issue price, in hundredths of a percent. */
const YIELD = { lowest: 120, highest: 320, swing: 30 };

/** A painting that has sold out pays each spring for the year before, in whole cents a part. */
export function dividends({ tx, end }: Stage, { painting, percentSold, lastPurchaseAt }: Sale): Moment[] {
  if (percentSold < 100) return [];
  // Dice of its own, so that the trades do not depend on how many springs the history spans.
  const dice = seededRandom(painting.number);
  const usualYield = between(dice, YIELD.lowest, YIELD.highest);
  const paidOn = (year: number): number => Date.UTC(year + 1, 2, 15, 10) + painting.number * DAY_MS;
  const moments: Moment[] = [];
  for (let year = new Date(lastPurchaseAt).getUTCFullYear(); paidOn(year) < end; year += 1) {
    const perPart = mulDiv(
      painting.issue_price,
      usualYield + between(dice, -YIELD.swing, YIELD.swing),
      10_000,
    );
    const declaration = { paintingId: painting.id, year, cents: Math.max(1, perPart) * painting.total_parts };
    moments.push({ at: paidOn(year), happen: () => payDividend(tx, declaration) });
  }
  return moments;
}
