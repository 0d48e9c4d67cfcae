import { mkdirSync } from 'node:fs';
import path from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { Refusal } from '#shared/failures/failure.ts';

/** Append only: `user_version` counts how many a file has had. Amounts are cents, rates millionths, instants ms. */
export const migrations: readonly string[] = [
  `CREATE TABLE feed (
     id INTEGER PRIMARY KEY CHECK (id = 1),
     epoch TEXT,
     rate INTEGER,
     synced_at INTEGER
   ) STRICT;
   INSERT INTO feed (id) VALUES (1);

   CREATE TABLE paintings (
     id TEXT PRIMARY KEY,
     label TEXT NOT NULL,
     prices TEXT NOT NULL
   ) STRICT;

   CREATE TABLE activity (
     seq INTEGER PRIMARY KEY,
     t INTEGER NOT NULL,
     kind TEXT NOT NULL,
     status TEXT NOT NULL,
     reference_id TEXT NOT NULL,
     painting_id TEXT,
     market INTEGER,
     payment_method TEXT,
     quantity INTEGER NOT NULL,
     part_price INTEGER,
     listing_currency TEXT,
     currency TEXT NOT NULL,
     fee INTEGER NOT NULL,
     total_amount INTEGER NOT NULL,
     parts_change INTEGER NOT NULL,
     wallet_change INTEGER NOT NULL,
     rate INTEGER,
     note TEXT
   ) STRICT;
   CREATE INDEX activity_by_kind ON activity (kind, t);
   CREATE INDEX activity_by_painting ON activity (painting_id, t);`,
  `CREATE INDEX activity_by_time ON activity (t);
   CREATE INDEX activity_withdrawal_steps ON activity (reference_id) WHERE kind = 'WITHDRAWAL';`,
];

function migrate(database: Database, steps: readonly string[]): void {
  const version = Number(database.pragma('user_version', { simple: true }));
  if (version > steps.length) throw new Refusal('books_newer');
  if (version === steps.length) return;
  database.transaction(() => {
    for (const step of steps.slice(version)) database.exec(step);
    database.pragma(`user_version = ${steps.length}`);
  })();
}

/** Upgrades the file wholly or not at all. One from a newer version is refused untouched. */
export function openForWriting(file: string, steps = migrations): Database {
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const database = new Sqlite(file);
  try {
    migrate(database, steps);
    database.pragma('journal_mode = WAL');
    // A power cut can then lose only the last pages, which the next sync fetches again.
    database.pragma('synchronous = NORMAL');
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

export function openForReading(file: string): Database {
  return new Sqlite(file, { readonly: true, fileMustExist: true });
}
