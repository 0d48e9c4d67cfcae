import { lockPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { recordValuation } from '#server/market/catalogue/valuations.ts';
import type { Transaction } from '#server/platform/context.ts';
import { BadRow, describePlace, tryRow, type Place } from '#server/platform/spreadsheets/problem.ts';
import { writeDecimal } from '#shared/money/decimal.ts';
import { money, share } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';
import type { Reference } from './references.ts';
import type { ImportReport } from './report.ts';
import { checkValue } from './terms.ts';
import type { ValuationRow } from './valuation-rows.ts';

/** Further than this from the issue price, a part's price was surely taken for the whole work's, or the reverse. */
const MAX_FACTOR = 100;

function partPriceOf(row: ValuationRow, painting: PaintingRecord): number {
  const { currency, total_parts, issue_price } = painting;
  const symbol = symbolOf(painting.number);
  if (row.currency && row.currency !== currency)
    throw new BadRow(null, `${symbol} is listed in ${currency}, so it cannot be valued in ${row.currency}.`);
  const price = row.partPrice ?? share(money(row.wholeValue ?? 0, currency), 1, total_parts).cents;
  if (price * MAX_FACTOR < issue_price || price > issue_price * MAX_FACTOR) {
    throw new BadRow(
      null,
      `it values a part of ${symbol} at ${writeDecimal(price, 2)} ${currency}, against ${writeDecimal(issue_price, 2)} at issue. "Value" is that of the whole painting, and "Part price" that of one part.`,
    );
  }
  checkValue({ currency, total_parts, issue_price: price });
  return price;
}

export async function storeValuations(
  tx: Transaction,
  rows: readonly ValuationRow[],
  find: (painting: Reference) => string,
  report: ImportReport,
): Promise<void> {
  const met = new Map<string, Place>();
  for (const row of rows) {
    await tryRow(row.place, report.problems, async () => {
      const painting = await lockPainting(tx, find(row.painting));
      const key = `${painting.id} ${row.day}`;
      const twin = met.get(key);
      if (twin) throw new BadRow(null, `${describePlace(twin)} values the same painting on the same day.`);
      const price = partPriceOf(row, painting);
      met.set(key, row.place);
      const before = await tx.db
        .selectFrom('valuations')
        .select('part_price')
        .where('painting_id', '=', painting.id)
        .where('day', '=', row.day)
        .executeTakeFirst();
      const outcome = before ? (before.part_price === price ? 'unchanged' : 'updated') : 'added';
      report.valuations[outcome] += 1;
      if (outcome !== 'unchanged') await recordValuation(tx, painting, row.day, price);
    });
  }
}
