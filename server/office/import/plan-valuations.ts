import { implausibility } from '#server/market/catalogue/valuations.ts';
import type { Context } from '#server/platform/context.ts';
import {
  BadRow,
  describePlace,
  placeInFrench,
  tryRow,
  type Place,
} from '#server/platform/spreadsheets/problem.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { money, share } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';
import type { Plan, PlannedPainting } from './plan.ts';
import type { Reference } from './references.ts';
import { checkValue } from './terms.ts';
import type { ValuationRow } from './valuation-rows.ts';

function partPriceOf(row: ValuationRow, painting: PlannedPainting): number {
  const { currency, total_parts } = painting;
  const symbol = symbolOf(painting.number);
  if (row.currency && row.currency !== currency)
    throw new BadRow(null, {
      en: `${symbol} is listed in ${currency}, so it cannot be valued in ${row.currency}.`,
      fr: `${symbol} est coté en ${currency}, et ne peut donc être estimé en ${row.currency}.`,
    });
  const price = row.partPrice ?? share(money(row.wholeValue ?? 0, currency), 1, total_parts).cents;
  const fault = implausibility(painting, price);
  if (fault)
    throw new BadRow(null, {
      en: `it ${fault.en} "Value" is that of the whole painting, and "Part price" that of one part.`,
      fr: `elle ${fault.fr} «\u00a0Valeur\u00a0» est celle du tableau entier, et «\u00a0Prix de la part\u00a0» celui d’une part.`,
    });
  checkValue({ currency, total_parts, issue_price: price });
  return price;
}

export async function planValuations(
  { db }: Context,
  { report, rest }: Plan,
  rows: readonly ValuationRow[],
  find: (painting: Reference) => PlannedPainting,
): Promise<void> {
  const stored = rows.length > 0 ? await db.selectFrom('valuations').selectAll().execute() : [];
  const prices = new Map(
    stored.map(({ painting_id, day, part_price }) => [`${painting_id} ${day}`, part_price]),
  );
  const met = new Map<string, Place>();
  for (const row of rows) {
    await tryRow(row.place, report.problems, () => {
      const painting = find(row.painting);
      const { id, total_parts, issue_price, priced, currency } = painting;
      const key = `${id} ${row.day}`;
      const twin = met.get(key);
      if (twin)
        throw new BadRow(null, {
          en: `${describePlace(twin)} values the same painting on the same day.`,
          fr: `la ${placeInFrench(twin)} estime le même tableau le même jour.`,
        });
      const price = partPriceOf(row, painting);
      met.set(key, row.place);
      const before = prices.get(key);
      report.valuations[before === undefined ? 'added' : before === price ? 'unchanged' : 'updated'] += 1;
      if (before === price) return;
      const part_price = wireMoney.encode(money(price, currency));
      report.revalued.push({ symbol: symbolOf(painting.number), date: row.day, part_price });
      rest.push({
        kind: 'valuation',
        id,
        day: row.day,
        price,
        terms: { total_parts, issue_price, priced, currency },
      });
    });
  }
}
