import { openForWriting } from '#electron/books/database.ts';
import { queries } from '#electron/books/queries.ts';
import { BOOKS_END, type RandomBooks } from './random-books.ts';

const PAGE = 5000;

/** Fills a mirror through the code that a sync uses, and returns it open. */
export function writeMirror(file: string, { rows, paintings, rates }: RandomBooks) {
  const database = openForWriting(file);
  database.transaction(() => {
    queries.savePaintings(database, { paintings, rate: rates.at(-1)?.rate ?? null });
    for (let at = 0; at < rows.length; at += PAGE)
      queries.append(database, 'epoch', rows.slice(at, at + PAGE));
    queries.markSynced(database, rows.length, BOOKS_END);
  })();
  return database;
}
