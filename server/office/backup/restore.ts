import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { CompiledQuery, sql, type Kysely, type Transaction } from 'kysely';
import { recordChange, type Change } from '#server/platform/changes/changes.ts';
import { systemClock } from '#server/platform/clock.ts';
import { appliedMigrations, migrate } from '#server/platform/database/migrate.ts';
import type { Engine, Migration } from '#server/platform/database/migrations/migration.ts';
import { connectDatabase, type DatabaseLocation } from '#server/platform/database/open.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { systemRandom } from '#server/platform/random.ts';
import type { AuditReport } from '#shared/office/commands/audit.ts';
import { auditSnapshot } from '../audit.ts';
import type { Contents } from './backup.ts';
import { openBackup, type Keys } from './encryption.ts';
import { Damaged, readBatches, readHeader, tooNew, verify, type BackupFile, type Batch } from './format.ts';
import { prepareToReopen, type Reopening } from './reopening.ts';
import { migrationsNamed, tablesAfter } from './schema.ts';

/** SQLite takes 32,766 in a statement. */
const MAX_PARAMETERS = 30_000;

export interface RestoreOptions extends Keys {
  /** Keeps books that were already wrong when they were backed up. */
  readonly despiteAudit?: boolean | undefined;
  /** For the restored marketplace's log. */
  readonly change?: Change;
}

export interface Restored extends Contents, Reopening {
  readonly audit: AuditReport;
}

/** Written as text: the query builder would take longer than the database. */
async function insert(db: Kysely<Tables>, engine: Engine, { table, columns, rows }: Batch): Promise<void> {
  const atOnce = Math.floor(MAX_PARAMETERS / columns.length);
  for (let from = 0; from < rows.length; from += atOnce) {
    const some = rows.slice(from, from + atOnce);
    let count = 0;
    const place = (): string => (engine === 'sqlite' ? '?' : `$${(count += 1)}`);
    const values = some.map((row) => `(${row.map(place).join()})`).join();
    const statement = `insert into "${table}" ("${columns.join('","')}") values ${values}`;
    await db.executeQuery(CompiledQuery.raw(statement, some.flat()));
  }
}

/** SQLite numbers a new row from the largest id, and needs none of this. */
async function resetSequences(db: Kysely<Tables>, tables: readonly string[]): Promise<void> {
  const { rows } = await sql<{ table_name: string; column_name: string }>`
    select table_name, column_name from information_schema.columns
    where table_schema = current_schema() and is_identity = 'YES' and table_name = any(${tables})`.execute(
    db,
  );
  for (const { table_name, column_name } of rows) {
    await sql`select setval(pg_get_serial_sequence(${table_name}, ${column_name}), max(${sql.id(column_name)}))
      from ${sql.id(table_name)}`.execute(db);
  }
}

/** Builds the schema that the file was taken from, and fills it. Returns the number of rows. */
async function load(
  db: Transaction<Tables>,
  engine: Engine,
  backup: BackupFile,
  applied: Readonly<Record<string, Migration>>,
): Promise<number> {
  await migrate(db, engine, applied);
  const tables = tablesAfter(applied);
  // Some migrations write a first row.
  for (const { name } of tables.toReversed()) await sql`delete from ${sql.id(name)}`.execute(db);
  let count = 0;
  for await (const batch of readBatches(backup)) {
    const columns = tables.find(({ name }) => name === batch.table)?.columns;
    if (!columns || JSON.stringify(columns) !== JSON.stringify(batch.columns))
      throw new Damaged(backup.file, `its table ${batch.table} does not fit this release`);
    await insert(db, engine, batch).catch((error: Error) => {
      throw new OperatorError(`${batch.table} could not be filled (${error.message}). Nothing was restored.`);
    });
    count += batch.rows.length;
  }
  const names = tables.map(({ name }) => name);
  if (engine === 'postgres') {
    await resetSequences(db, names);
    // Without statistics, the audit and the first requests would be planned as for empty tables.
    await sql`analyze ${sql.join(names.map((name) => sql.id(name)))}`.execute(db);
  }
  return count;
}

function failedAudit({ differences: [first] }: AuditReport): OperatorError {
  return new OperatorError(
    `The backup's books fail the audit (${first?.check}: ${first?.subject} is ${first?.recorded}, but should be ${first?.expected}). Nothing was restored; --despite-audit restores them as they are.`,
  );
}

/** Fills an empty database of either engine, upgrades it to this release and audits it, all in one transaction. */
export async function restore(
  location: DatabaseLocation,
  file: string,
  options: RestoreOptions = {},
): Promise<Restored> {
  const backup = await openBackup(file, options);
  const { marketplace, taken_at, migrations } = await readHeader(backup);
  const applied = migrationsNamed(migrations);
  if (!applied) throw tooNew(file);
  await verify(backup);

  const { engine } = location;
  let created = engine === 'sqlite' && !existsSync(location.file) ? location.file : undefined;
  const connection = connectDatabase(location);
  try {
    const restored = await connection.transaction().execute(async (db) => {
      if ((await appliedMigrations(db, engine)).length > 0) {
        created = undefined;
        throw new OperatorError(
          'This database already holds a marketplace, and was left untouched. Restore into a new folder or a new database, before any server starts on it.',
        );
      }
      const rows = await load(db, engine, backup, applied);
      await migrate(db, engine);
      const reopening = await prepareToReopen({ db }, Date.parse(taken_at));
      if (options.change)
        await recordChange({ db, clock: systemClock, random: systemRandom }, options.change);
      const audit = await auditSnapshot({ db });
      if (!audit.ok && !options.despiteAudit) throw failedAudit(audit);
      return { marketplace, taken_at, rows, audit, ...reopening };
    });
    created = undefined;
    return restored;
  } finally {
    await connection.destroy();
    // Left there, the empty file would pass for a new marketplace.
    if (created) await rm(created, { force: true });
  }
}
