import Database from 'better-sqlite3';
import { migrations } from '#server/platform/database/migrations/index.ts';
import type { Migration } from '#server/platform/database/migrations/migration.ts';

export interface Table {
  readonly name: string;
  readonly columns: readonly string[];
  readonly holdsFiles: boolean;
}

/** The first migrations of this release, if `names` are theirs. */
export function migrationsNamed(names: readonly string[]): Record<string, Migration> | undefined {
  const first = Object.entries(migrations)
    .toSorted(([a], [b]) => a.localeCompare(b))
    .slice(0, names.length);
  return first.length === names.length && first.every(([name]) => names.includes(name))
    ? Object.fromEntries(first)
    : undefined;
}

/**
 * The tables that these migrations make, each after those that it refers to. They are found by applying the migrations
 * in memory, so no list has to be kept, and both engines get the same answer.
 */
export function tablesAfter(applied: Readonly<Record<string, Migration>>): Table[] {
  const model = new Database(':memory:');
  const names = (query: string, ...values: string[]): string[] =>
    model
      .prepare<string[], string>(query)
      .pluck()
      .all(...values);
  const seen = new Set<string>();
  const tables: Table[] = [];
  function visit(name: string): void {
    if (seen.has(name)) return;
    seen.add(name);
    for (const parent of names('select "table" from pragma_foreign_key_list(?)', name)) visit(parent);
    tables.push({
      name,
      columns: names('select name from pragma_table_info(?) order by cid', name),
      holdsFiles: names(`select name from pragma_table_info(?) where type = 'BLOB'`, name).length > 0,
    });
  }
  try {
    for (const statement of Object.values(applied).flatMap((step) => step('sqlite')))
      if (typeof statement === 'string') model.exec(statement);
    for (const name of names(
      `select name from sqlite_schema where type = 'table' and name not glob 'sqlite_*' order by name`,
    ))
      visit(name);
    return tables;
  } finally {
    model.close();
  }
}
