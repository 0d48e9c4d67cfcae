import { requireActive } from '#server/market/catalogue/life.ts';
import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import type { Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { money, share, type Money } from '#shared/money/money.ts';
import { shareAmongHolders, type Shares } from '../shares.ts';
import { describeState, listDividends } from './listing.ts';

export interface DividendPlan extends Shares {
  readonly amount: Money;
  /** Rounded, for display: the shares are not computed from it. */
  readonly perPart: Money;
  readonly attempt: number;
}

/** Who would get what of `cents`, in the listing currency. It changes nothing, and refuses what a payment would. */
export async function planDividend(
  context: Context,
  painting: PaintingRecord,
  year: number,
  cents: number,
): Promise<DividendPlan> {
  requireActive(painting);
  if (cents <= 0)
    throw new OperatorError({
      en: 'A dividend must be at least 0.01.',
      fr: 'Un dividende doit valoir au moins 0,01.',
    });
  const earlier = await listDividends(context, { paintingId: painting.id, year });
  const standing = earlier.find(({ state }) => state !== 'reversed');
  if (standing) throw new OperatorError(describeState(standing));
  const amount = money(cents, painting.currency);
  return {
    ...(await shareAmongHolders(context, painting.id, amount)),
    amount,
    perPart: share(amount, 1, painting.total_parts),
    attempt: earlier.length + 1,
  };
}
