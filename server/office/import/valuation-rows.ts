import { readDay, type DateOrder } from '#server/market/rates/ecb-days.ts';
import type { FileContent } from '#server/platform/files/files.ts';
import { BadValue, type Place } from '#server/platform/spreadsheets/problem.ts';
import { readHundredths, type Price } from '#server/platform/spreadsheets/values.ts';
import type { Currency } from '#shared/money/money.ts';
import type { Cells, Wording } from './cells.ts';
import type { FieldOf } from './headings.ts';
import { readReference, type Reference } from './references.ts';

export interface ValuationRow {
  readonly place: Place;
  readonly painting: Reference;
  readonly day: string;
  /** In cents, as is `wholeValue`. At least one is given. */
  readonly partPrice: number | undefined;
  readonly wholeValue: number | undefined;
  readonly currency: Currency | undefined;
  readonly appraiser: string | undefined;
  readonly method: Wording;
  readonly report: FileContent | undefined;
}

export async function readValuation(
  cells: Cells<FieldOf<'valuations'>>,
  order: DateOrder | undefined,
): Promise<ValuationRow> {
  const { options } = cells;
  const amount = (field: 'price' | 'value'): Price | undefined =>
    cells.figure(field, (text) => {
      const read = readHundredths(text, cells.markOf(field));
      if (read.cents === 0) throw new BadValue({ en: 'must be more than zero.', fr: 'doit dépasser zéro.' });
      return read;
    });
  const painting = readReference(cells);
  const day = cells.figure('date', (text) => readDay(text, order)) ?? cells.missing('date');
  if (day > options.today)
    cells.fail('date', { en: `${day} is in the future.`, fr: `le ${day} est dans le futur.` });
  const [price, value] = [amount('price'), amount('value')];
  if (!price && !value) cells.missing(cells.columns.value ? 'value' : 'price');
  const currency = cells.currency('currency', [
    ['price', price],
    ['value', value],
  ]);
  return {
    place: cells.place,
    painting,
    day,
    partPrice: price?.cents,
    wholeValue: value?.cents,
    currency,
    appraiser: cells.line('appraiser'),
    method: { en: cells.line('method'), fr: cells.line('method_fr') },
    report: await cells.file('report', options.files.document),
  };
}
