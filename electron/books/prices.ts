import type { Database } from 'better-sqlite3';
import { dayOf, type DailySeries, type PricedPainting } from '#shared/books/series.ts';
import type { HeldPainting } from '#shared/contract/books.ts';
import type { PaintingLabel } from '#shared/ipc/books.ts';

function stored(database: Database): { label: PaintingLabel; prices: HeldPainting['prices'] }[] {
  return database
    .prepare<[], { label: string; prices: string }>('SELECT label, prices FROM paintings')
    .all()
    .map(({ label, prices }) => ({
      label: JSON.parse(label) as PaintingLabel,
      prices: JSON.parse(prices) as HeldPainting['prices'],
    }));
}

/** Every painting that the member has ever held. */
export function readPaintings(database: Database): PricedPainting[] {
  return stored(database).map(({ label, prices }) => ({
    ...label,
    closes: {
      days: prices.map(({ date }) => dayOf(Date.parse(date))),
      values: prices.map(({ price }) => price.cents),
    },
  }));
}

/** In millionths of a dollar per euro. */
export function readRates(database: Database): DailySeries {
  const byDate = new Map(
    stored(database).flatMap(({ prices }) =>
      prices.flatMap(({ date, rate }) => (rate === null ? [] : [[date, rate] as const])),
    ),
  );
  const rates = [...byDate].toSorted(([a], [b]) => a.localeCompare(b));
  return { days: rates.map(([date]) => dayOf(Date.parse(date))), values: rates.map(([, rate]) => rate) };
}
