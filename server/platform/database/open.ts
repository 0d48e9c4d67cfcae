import { Kysely } from 'kysely';
import { migrate } from './migrate.ts';
import { postgresDialect } from './postgres.ts';
import { preparePrivateDatabase } from './private-files.ts';
import { sqliteDialect } from './sqlite.ts';
import type { Tables } from './tables.ts';

export type DatabaseLocation =
  | { readonly engine: 'sqlite'; readonly file: string }
  | { readonly engine: 'postgres'; readonly url: string };

/** The SQLite file's name in a data folder. */
export const DATABASE_FILE = 'marketplace.sqlite';

/** Leaves the schema as it is. */
export function connectDatabase(location: DatabaseLocation): Kysely<Tables> {
  if (location.engine === 'sqlite') preparePrivateDatabase(location.file);
  const dialect = location.engine === 'sqlite' ? sqliteDialect(location.file) : postgresDialect(location.url);
  return new Kysely<Tables>({ dialect });
}

export async function openDatabase(location: DatabaseLocation): Promise<Kysely<Tables>> {
  const db = connectDatabase(location);
  try {
    await migrate(db, location.engine);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
