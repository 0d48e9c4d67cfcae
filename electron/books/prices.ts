import type { Database } from 'better-sqlite3';
import { dayOf, valueOn, type DailySeries, type PricedPainting } from '#shared/books/series.ts';
import { RATES } from '#shared/books/terms.ts';
import type { HeldPainting, SeriesChange } from '#shared/contract/books.ts';
import { money } from '#shared/money/money.ts';
import { rate, type Rate } from '#shared/money/rate.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { paintingLabels } from './rows.ts';

/** Many times faster than `Array.from`, which goes through an iterator. */
function toArray(numbers: Int32Array | Float64Array): number[] {
  // oxlint-disable-next-line unicorn/no-new-array
  const array = new Array<number>(numbers.length);
  for (let index = 0; index < numbers.length; index += 1) array[index] = numbers[index] ?? 0;
  return array;
}

function seriesReader(database: Database): (id: string) => DailySeries {
  const find = database.prepare<[string], { days: Buffer; amounts: Buffer }>(
    'SELECT days, amounts FROM series WHERE id = ?',
  );
  return (id) => {
    const stored = find.get(id);
    if (!stored) return { days: [], values: [] };
    // Copied first, since a buffer need not start at a multiple of eight bytes.
    return {
      days: toArray(new Int32Array(new Uint8Array(stored.days).buffer)),
      values: toArray(new Float64Array(new Uint8Array(stored.amounts).buffer)),
    };
  };
}

export function seriesVersions(database: Database): Record<string, string> {
  return Object.fromEntries(
    database.prepare<[], [string, string]>('SELECT id, version FROM series').raw().all(),
  );
}

export function saveSeries(database: Database, changes: readonly SeriesChange[]): void {
  const read = seriesReader(database);
  const save = database.prepare('REPLACE INTO series (id, version, days, amounts) VALUES (?, ?, ?, ?)');
  for (const { id, version, from, days, values } of changes) {
    const before = read(id);
    // A damaged file may have been replaced since the change was asked for: the next sync asks for the whole.
    if (from !== null && before.days.length === 0) continue;
    const kept = from === null ? 0 : before.days.findLastIndex((day) => day < from) + 1;
    save.run(
      id,
      version,
      Buffer.from(new Int32Array(before.days.slice(0, kept).concat(days)).buffer),
      Buffer.from(new Float64Array(before.values.slice(0, kept).concat(values)).buffer),
    );
  }
}

/** Every painting that the member has ever held, or the `only` one. */
export function readPaintings(database: Database, only?: string): PricedPainting[] {
  const read = seriesReader(database);
  return paintingLabels(database, only).map((label) => ({ ...label, closes: read(label.id) }));
}

export function readLatestRate(database: Database): Rate | null {
  return database.prepare<[], Rate | null>('SELECT rate FROM feed').pluck().get() ?? null;
}

/** The UTC day of the last sync. */
export function readPricedDay(database: Database): number | null {
  return database.prepare<[], number | null>('SELECT priced_day FROM feed').pluck().get() ?? null;
}

/** In millionths of a dollar per euro. */
export function readRates(database: Database): DailySeries {
  return seriesReader(database)(RATES);
}

/** The last day of each month from `first`'s on, before `today`. */
function monthEnds(first: number, today: number): number[] {
  const start = new Date(first * DAY_MS);
  const days = [];
  for (let ahead = 1; ; ahead += 1) {
    const day = dayOf(Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + ahead, 0));
    if (!(day < today)) return days;
    days.push(day);
  }
}

/** The paintings with their price at each month's end, and on the day of the last sync. */
export function readMonthlyPrices(database: Database, only?: string): HeldPainting[] {
  const today = readPricedDay(database);
  const rates = readRates(database);
  const dates = new Map<number, string>();
  const on = (day: number, price: HeldPainting['reference_price']): HeldPainting['prices'][number] => {
    const date = dates.get(day) ?? utcDay(day * DAY_MS);
    dates.set(day, date);
    const millionths = valueOn(rates, day) ?? rates.values[0];
    return { date, price, rate: millionths === undefined ? null : rate(millionths) };
  };
  return readPaintings(database, only).map(({ closes, ...label }) => {
    if (today === null) return { ...label, prices: [] };
    const { reference_price } = label;
    const past = monthEnds(closes.days[0] ?? today, today).map((day) =>
      on(day, money(valueOn(closes, day) ?? 0, reference_price.currency)),
    );
    return { ...label, prices: [...past, on(today, reference_price)] };
  });
}
