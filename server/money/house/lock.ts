import { sql } from 'kysely';
import type { Transaction } from '#server/platform/context.ts';

/** Any number but that of the jobs' lock would do. */
const HOUSE_LOCK = 0x68_6f_75_73;

/**
 * Makes those who spend the house's money, or total its books, wait for each other. No trade takes it. Take it after
 * every painting and member. On SQLite, a writer is alone anyway.
 */
export async function lockHouse({ db, database }: Transaction): Promise<void> {
  if (database.engine === 'postgres')
    await sql`select pg_advisory_xact_lock(${sql.lit(HOUSE_LOCK)})`.execute(db);
}
