import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import type { Transaction } from '#server/platform/context.ts';
import { openOffer } from '#server/works/offers/opening.ts';
import type { OfferRecord } from '#server/works/offers/tables.ts';
import { money, mulDiv } from '#shared/money/money.ts';

const ROUND_CENTS = 1000_00;

/** Offers a round sum of practice funds, some `percent` of what the mark makes of the whole painting. */
export function openSampleOffer(
  tx: Transaction,
  { id, mark, total_parts, currency }: PaintingRecord,
  buyer: string,
  percent: number,
): Promise<OfferRecord> {
  const cents = ROUND_CENTS * Math.ceil(mulDiv(mark * total_parts, percent, 100) / ROUND_CENTS);
  return openOffer(tx, {
    paintingId: id,
    amount: money(cents, currency),
    buyer,
    bankReference: null,
    // Labels have one language, and these read the same in both.
    costs: [
      { label: 'Commission', cents: mulDiv(cents, 3, 100) },
      { label: 'Transport', cents: mulDiv(cents, 1, 250) },
    ],
    resaleRight: true,
  });
}
