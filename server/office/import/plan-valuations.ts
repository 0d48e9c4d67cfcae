import { implausibility, noAppraisal } from '#server/market/catalogue/valuations.ts';
import type { Context } from '#server/platform/context.ts';
import {
  BadRow,
  describePlace,
  placeInFrench,
  tryRow,
  type Place,
} from '#server/platform/spreadsheets/problem.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { isoCode, money, share } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';
import type { Plan, PlannedPainting } from './plan.ts';
import type { Reference } from './references.ts';
import { differs } from './report.ts';
import { checkValue } from './terms.ts';
import type { ValuationRow } from './valuation-rows.ts';

function partPriceOf(row: ValuationRow, painting: PlannedPainting): number {
  const { currency, total_parts } = painting;
  const symbol = symbolOf(painting.number);
  if (row.currency && row.currency !== currency)
    throw new BadRow(null, {
      en: `${symbol} is listed in ${isoCode(currency)}, so it cannot be valued in ${isoCode(row.currency)}.`,
      fr: `${symbol} est coté en ${isoCode(currency)}, et ne peut donc être estimé en ${isoCode(row.currency)}.`,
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
  plan: Plan,
  rows: readonly ValuationRow[],
  find: (painting: Reference) => PlannedPainting,
): Promise<void> {
  const { report, rest } = plan;
  const stored = rows.length > 0 ? await db.selectFrom('valuations').selectAll().execute() : [];
  const byDay = new Map(stored.map((valuation) => [`${valuation.painting_id} ${valuation.day}`, valuation]));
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
      const before = byDay.get(key);
      const known = before ?? noAppraisal;
      const valuation = {
        day: row.day,
        part_price: price,
        appraiser: row.appraiser ?? known.appraiser,
        method_en: row.method.en ?? known.method_en,
        method_fr: row.method.fr ?? known.method_fr,
        document: row.report ? plan.addFile(row.report) : known.document,
      };
      const outcome = before ? (differs(valuation, before) ? 'updated' : 'unchanged') : 'added';
      report.valuations[outcome] += 1;
      if (outcome === 'unchanged') return;
      const part_price = wireMoney.encode(money(price, currency));
      report.revalued.push({ symbol: symbolOf(painting.number), date: row.day, part_price });
      rest.push({
        kind: 'valuation',
        id,
        valuation,
        terms: { total_parts, issue_price, priced, currency },
      });
    });
  }
}
