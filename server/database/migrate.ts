import { sql, type Kysely } from 'kysely';
import { Migrator } from 'kysely/migration';
import { OperatorError } from '../platform/operator-error.ts';
import { migrations } from './migrations/index.ts';
import type { Engine, Migration } from './migrations/migration.ts';
import type { Tables } from './tables.ts';

/** Applies what is missing in one transaction, under a lock, and refuses a database from a newer release. */
export async function migrate(
  db: Kysely<Tables>,
  engine: Engine,
  known: Readonly<Record<string, Migration>> = migrations,
): Promise<void> {
  const steps = Object.entries(known).map(([name, statements]) => {
    const up = async (tx: Kysely<unknown>): Promise<void> => {
      for (const statement of statements(engine)) await sql.raw(statement).execute(tx);
    };
    return [name, { up }] as const;
  });
  const provider = { getMigrations: () => Promise.resolve(Object.fromEntries(steps)) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) {
    throw new OperatorError(
      `This database belongs to a newer release of Cimaise and was left untouched (${error.message}).`,
    );
  }
  if (error !== undefined) throw error as Error;
}
