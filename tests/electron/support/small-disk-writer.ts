import { existsSync } from 'node:fs';
import { openForWriting } from '#electron/books/database.ts';
import { queries } from '#electron/books/queries.ts';
import { serveDatabase } from '#electron/books/serve-database.ts';

/** The mirror's writer, under SQLite's own limit on a file's size for as long as `FILE.full` exists. */
const limited = Object.entries(queries).map(([name, query]) => [
  name,
  (database, ...args) => {
    const pages = existsSync(`${database.name}.full`) ? database.pragma('page_count', { simple: true }) : 1e9;
    database.pragma(`max_page_count = ${pages}`);
    return query(database, ...args);
  },
]);

serveDatabase(openForWriting, Object.fromEntries(limited));
