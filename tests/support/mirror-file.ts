import { openForWriting } from '#electron/books/database.ts';
import { queries } from '#electron/books/queries.ts';
import { dayOf } from '#shared/books/series.ts';
import { RATES } from '#shared/books/terms.ts';
import { utcDay } from '#shared/time.ts';
import { keyed } from './mirror-keys.ts';
import { BOOKS_END, type RandomBooks } from './random-books.ts';

const PAGE = 5000;

function whole(id, points, valueOf) {
  const days = points.map(({ date }) => dayOf(Date.parse(date)));
  return { id, version: 'first', from: null, days, values: points.map(valueOf) };
}

/** Fills a mirror through the code that a sync uses, and returns it open. */
export function writeMirror(file: string, { rows, paintings, rates }: RandomBooks) {
  const database = openForWriting(keyed(file));
  database.transaction(() => {
    queries.savePaintings(database, {
      paintings: paintings.map(({ prices: _prices, ...label }) => label),
      rate: rates.at(-1)?.rate ?? null,
      today: utcDay(BOOKS_END),
    });
    queries.saveSeries(database, [
      whole(RATES, rates, ({ rate }) => rate),
      ...paintings.map(({ id, prices }) => whole(id, prices, ({ price }) => price.cents)),
    ]);
    for (let at = 0; at < rows.length; at += PAGE)
      queries.append(database, 'epoch', rows.slice(at, at + PAGE));
    queries.markSynced(database, rows.length, BOOKS_END);
  })();
  return database;
}
