import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import type { Database, Options } from 'better-sqlite3';
import Sqlite from 'better-sqlite3-multiple-ciphers';
import { Refusal } from '#shared/failures/failure.ts';
import { migrations } from './schema.ts';

/** A mirror, and the key of its pages in hexadecimal. */
export interface BooksFile {
  readonly file: string;
  readonly key: string;
}

/** Every mirror is opened here. With another key, its first statement fails as for a damaged file. */
export function openEncrypted({ file, key }: BooksFile, options?: Options): Database {
  const database = new Sqlite(file, options);
  // AEGIS-256 authenticates each page, and runs on the processor's AES instructions.
  database.pragma(`cipher = 'aegis'`);
  database.pragma(`key = "x'${key}'"`);
  // Temporary files would not be encrypted.
  database.pragma('temp_store = MEMORY');
  return database;
}

/** Reads a file of release 0.1.0; or holds a backup's database in memory, empty unless `source` is its bytes. */
export function openClear(source?: string | Buffer): Database {
  return new Sqlite(source, { readonly: typeof source === 'string' });
}

export function using<Value>(database: Database, work: (database: Database) => Value): Value {
  try {
    return work(database);
  } finally {
    database.close();
  }
}

/** Fills an empty database with another as it is at one instant. SQLite's own ways to copy keep the encryption. */
export function copyTables(from: Database, to: Database): void {
  const schema = from.prepare<[string], { name: string; sql: string }>(
    'SELECT name, sql FROM sqlite_schema WHERE type = ? AND sql NOT NULL',
  );
  const copy = (): void => {
    for (const { name, sql } of schema.all('table')) {
      to.prepare(sql).run();
      const table = `"${name.replaceAll('"', '""')}"`;
      const rows = from.prepare<[], unknown[]>(`SELECT * FROM ${table}`).raw().safeIntegers();
      const insert = to.prepare(
        `INSERT INTO ${table} VALUES (${rows
          .columns()
          .map(() => '?')
          .join()})`,
      );
      for (const row of rows.iterate()) insert.run(row);
    }
    for (const { sql } of schema.all('index')) to.prepare(sql).run();
    to.pragma(`user_version = ${Number(from.pragma('user_version', { simple: true }))}`);
  };
  from.transaction(to.transaction(copy))();
}

/** `books` must not exist yet. It is on the disk when this returns. */
export function copyEncrypted(clear: Database, books: BooksFile): void {
  using(openEncrypted(books), (encrypted) => copyTables(clear, encrypted));
}

function knownVersion(database: Database, steps: readonly string[]): number {
  const version = Number(database.pragma('user_version', { simple: true }));
  if (version > steps.length) throw new Refusal('books_newer');
  return version;
}

function migrate(database: Database, steps: readonly string[]): void {
  const version = knownVersion(database, steps);
  if (version === steps.length) return;
  database.transaction(() => {
    for (const step of steps.slice(version)) database.exec(step);
    database.pragma(`user_version = ${steps.length}`);
  })();
}

/** Upgrades the file wholly or not at all. One from a newer version is refused untouched. */
export function openForWriting(books: BooksFile, steps = migrations): Database {
  const { file } = books;
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  // A connection that may write folds a journal left by a crash into the file, even if it only looks.
  if (existsSync(file) && existsSync(`${file}-wal`)) openForReading(books, steps).close();
  const database = openEncrypted(books);
  try {
    migrate(database, steps);
    database.pragma('journal_mode = WAL');
    // A power cut can then lose only the last pages, which the next sync fetches again.
    database.pragma('synchronous = NORMAL');
    // Each page of a long sync rewrites the ends of every index; folding them in less often writes them fewer times.
    database.pragma('wal_autocheckpoint = 8000');
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

export function openForReading(books: BooksFile, steps = migrations): Database {
  const database = openEncrypted(books, { readonly: true, fileMustExist: true });
  try {
    knownVersion(database, steps);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
