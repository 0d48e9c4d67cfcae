import { randomBytes, randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { sql, type Kysely } from 'kysely';
import type { DatabaseLocation } from './open.ts';
import type { Tables } from './tables.ts';

/** SQLite's codes, PostgreSQL's, and the system's. */
const codes = /^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|53100|ENOSPC|EDQUOT)$/;

const TRIAL_BYTES = 256 * 1024;
/** What PostgreSQL takes for a row of one integer. */
const ROW_BYTES = 36;

export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return ('code' in error && codes.test(String(error.code))) || isDiskFull(error.cause);
}

async function takeRoom(db: Kysely<Tables>, location: DatabaseLocation): Promise<void> {
  if (location.engine === 'postgres') {
    const rows = sql.lit(Math.ceil(TRIAL_BYTES / ROW_BYTES));
    await sql`create temporary table room on commit drop as select generate_series(1, ${rows})`.execute(db);
  } else {
    const file = `${location.file}-room-${randomUUID()}`;
    await writeFile(file, randomBytes(TRIAL_BYTES), { flag: 'wx', mode: 0o600 }).finally(() =>
      rm(file, { force: true }),
    );
  }
}

/** Takes some new space on the database's disk and gives it back. A write to a table may fit in space that it has. */
export function hasRoom(db: Kysely<Tables>, location: DatabaseLocation): Promise<boolean> {
  return takeRoom(db, location).then(
    () => true,
    (error: unknown) => !isDiskFull(error),
  );
}
