import { sql, type Kysely } from 'kysely';
import { DEFAULT_MIGRATION_TABLE, Migrator } from 'kysely/migration';
import { Refusal } from '#shared/failures/failure.ts';
import { OperatorError } from '../operator-error.ts';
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
      // Waits for the transactions of nodes that are still running, and holds back their next: see `requireKnownSchema`.
      if (engine === 'postgres') await sql`lock table ${sql.id(DEFAULT_MIGRATION_TABLE)}`.execute(tx);
      for (const statement of statements(engine))
        await (typeof statement === 'string' ? sql.raw(statement).execute(tx) : statement(tx));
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

const knownCount = Object.keys(migrations).length;

/** Refuses to go on if a newer release has migrated the database since this node opened it. */
export async function requireKnownSchema(db: Kysely<Tables>): Promise<void> {
  const { rows } = await sql<{ applied: number }>`
    select count(*) as applied from ${sql.id(DEFAULT_MIGRATION_TABLE)}`.execute(db);
  if ((rows[0]?.applied ?? 0) > knownCount) throw new Refusal('node_outdated');
}

/** None for a database that no marketplace has opened. */
export async function appliedMigrations(db: Kysely<Tables>, engine: Engine): Promise<string[]> {
  const table =
    engine === 'sqlite'
      ? sql`select 1 from sqlite_schema where name = ${DEFAULT_MIGRATION_TABLE}`
      : sql`select 1 where to_regclass(${DEFAULT_MIGRATION_TABLE}) is not null`;
  if ((await table.execute(db)).rows.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from ${sql.id(DEFAULT_MIGRATION_TABLE)}`.execute(
    db,
  );
  return rows.map(({ name }) => name).toSorted();
}
