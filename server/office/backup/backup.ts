import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { open, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql, type Kysely } from 'kysely';
import stubborn from 'stubborn-fs';
import { systemClock } from '#server/platform/clock.ts';
import { appliedMigrations } from '#server/platform/database/migrate.ts';
import type { Engine } from '#server/platform/database/migrations/migration.ts';
import { connectDatabase, type DatabaseLocation } from '#server/platform/database/open.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import { readIdentity } from '#server/platform/marketplace.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { encrypting, isBackupForRecipients, openBackup, type Encryption } from './encryption.ts';
import { encode, FORMAT, readHeader, VERSION, type Batch, type Header, type Value } from './format.ts';
import { migrationsNamed, tablesAfter, type Table } from './schema.ts';

const BATCH_ROWS = 1000;
/** Most of the time goes in compressing, and higher levels save little. */
const GZIP_LEVEL = 3;
/** Whoever read them could sign in as a member. */
const NEVER_BACKED_UP = new Set<string>([
  'token_secret',
  'sessions',
  'staff_sessions',
  'staff_requests',
] satisfies (keyof Tables)[]);
/** On Windows, a rename fails while an antivirus reads the new file. */
const RENAME_RETRY_MS = 60_000;

export interface Contents extends Pick<Header, 'marketplace' | 'taken_at'> {
  readonly rows: number;
}

export interface BackupOptions {
  /** Without it, the file is in clear. */
  readonly encryption?: Encryption | undefined;
  readonly signal?: AbortSignal;
}

type Row = Record<string, Value>;

async function* rowsOf(db: Kysely<Tables>, engine: Engine, table: Table): AsyncGenerator<Row[]> {
  const size = table.holdsFiles ? 1 : BATCH_ROWS;
  const all = db.$pickTables<never>().$extendTables<Record<string, Row>>().selectFrom(table.name).selectAll();
  if (engine === 'postgres') {
    const cursor = sql.id(`all_${table.name}`);
    await sql`declare ${cursor} no scroll cursor for ${all}`.execute(db);
    for (;;) {
      const { rows } = await sql<Row>`fetch ${sql.lit(size)} from ${cursor}`.execute(db);
      if (rows.length === 0) return;
      yield rows;
    }
  }
  let rows: Row[] = [];
  for await (const row of all.stream()) {
    if (rows.push(row) < size) continue;
    yield rows;
    rows = [];
  }
  if (rows.length > 0) yield rows;
}

async function isBackup(file: string, encryption: Encryption | undefined): Promise<boolean> {
  if (await isBackupForRecipients(file)) return true;
  const keys = encryption && 'passphrase' in encryption ? encryption : {};
  return openBackup(file, keys)
    .then(readHeader)
    .then(Boolean, () => false);
}

/** A mistyped name must not cost another file, least of all the database. */
async function checkTarget(file: string, encryption: Encryption | undefined): Promise<void> {
  if (!existsSync(dirname(file))) throw new OperatorError(`The folder ${dirname(file)} does not exist.`);
  if (!existsSync(file)) return;
  const existing = await stat(file);
  if (existing.isFile() && (existing.size === 0 || (await isBackup(file, encryption)))) return;
  throw new OperatorError(
    `${file} exists and is not a backup, or has another passphrase, so it was left alone. Choose another name.`,
  );
}

async function writeWhole(
  file: string,
  content: AsyncIterable<Buffer>,
  { encryption, signal }: BackupOptions,
): Promise<void> {
  const encrypt = encryption ? encrypting(encryption) : new PassThrough();
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    const out = createWriteStream(partial, { flags: 'wx', mode: 0o600, flush: true });
    await pipeline(content, createGzip({ level: GZIP_LEVEL }), encrypt, out, signal ? { signal } : {});
    await stubborn.retry.rename({ timeout: RENAME_RETRY_MS })(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
  // The new name is durable only once its folder is, which Windows cannot be asked for.
  if (process.platform === 'win32') return;
  const folder = await open(dirname(file));
  await folder.sync().finally(() => folder.close());
}

/** Writes the database as it is at one instant, without holding up its writers and without upgrading it. */
export async function backUp(
  location: DatabaseLocation,
  file: string,
  options: BackupOptions = {},
): Promise<Contents & { bytes: number }> {
  await checkTarget(file, options.encryption);
  const connection = connectDatabase(location);
  const snapshot = connection.transaction().setAccessMode('read only').setIsolationLevel('repeatable read');
  try {
    return await snapshot.execute(async (db) => {
      const taken_at = new Date(systemClock.now()).toISOString();
      const migrations = await appliedMigrations(db, location.engine);
      if (migrations.length === 0) throw new OperatorError('There is no marketplace in this database.');
      const applied = migrationsNamed(migrations);
      if (!applied)
        throw new OperatorError(
          'This database belongs to a newer release of Cimaise. Back it up with that one.',
        );
      const tables = tablesAfter(applied).filter(({ name }) => !NEVER_BACKED_UP.has(name));
      const contents = { marketplace: (await readIdentity({ db })).id, taken_at };
      let count = 0;
      async function* batches(): AsyncGenerator<Batch> {
        for (const table of tables) {
          const { name, columns } = table;
          for await (const rows of rowsOf(db, location.engine, table)) {
            count += rows.length;
            yield { table: name, columns, rows: rows.map((row) => columns.map((each) => row[each] ?? null)) };
          }
        }
      }
      await writeWhole(
        file,
        encode({ format: FORMAT, version: VERSION, ...contents, migrations }, batches()),
        options,
      );
      return { ...contents, rows: count, bytes: (await stat(file)).size };
    });
  } finally {
    await connection.destroy();
  }
}
