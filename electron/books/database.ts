import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { Refusal } from '#shared/failures/failure.ts';
import { migrations } from './schema.ts';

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
export function openForWriting(file: string, steps = migrations): Database {
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  // A connection that may write folds a journal left by a crash into the file, even if it only looks.
  if (existsSync(file) && existsSync(`${file}-wal`)) openForReading(file, steps).close();
  const database = new Sqlite(file);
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

export function openForReading(file: string, steps = migrations): Database {
  const database = new Sqlite(file, { readonly: true, fileMustExist: true });
  try {
    knownVersion(database, steps);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
