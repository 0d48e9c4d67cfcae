import path from 'node:path';
import type { Database } from 'better-sqlite3';
import { wireFile } from '#shared/contract/wire.ts';
import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import type { Benchmark } from '#shared/ipc/returns.ts';
import { storedBenchmarks } from '../benchmarks/store.ts';
import {
  copyEncrypted,
  copyTables,
  openClear,
  openForReading,
  openForWriting,
  using,
  type BooksFile,
} from '../books/database.ts';
import { queries } from '../books/queries.ts';
import { keptRegister, type KeptRegister } from '../register/kept.ts';
import { errorCode, parseJson } from '../storage/files.ts';
import { BACKUP_ID, readBackupFile, writeBackupFile } from './backup-file.ts';
import { card, type Card } from './card.ts';

/** Of the four tables below. The mirror's own tables have their version in `user_version`. */
const FORMAT = 1;

const TABLES = `
  CREATE TABLE backup (
    format INTEGER NOT NULL,
    written_by TEXT NOT NULL,
    written_at TEXT NOT NULL,
    owner TEXT NOT NULL
  ) STRICT;
  CREATE TABLE backup_pictures (name TEXT PRIMARY KEY, content BLOB NOT NULL) STRICT;`;

/** A backup of release 0.1.0 lacks these two. */
const SERIES_TABLE = 'CREATE TABLE IF NOT EXISTS backup_series (content TEXT NOT NULL) STRICT';
const REGISTER_TABLE = 'CREATE TABLE IF NOT EXISTS backup_register (content TEXT NOT NULL) STRICT';

export interface BackupSource {
  readonly mirror: BooksFile;
  readonly card: Card;
  /** The covers of the member's paintings, and their own picture. */
  readonly pictures: Unpacked['pictures'];
  readonly benchmarks: readonly Benchmark[];
  readonly register: KeptRegister | undefined;
  readonly version: string;
}

export interface Unpacked {
  readonly card: Card;
  /** Each is named `files/NAME`. */
  readonly pictures: readonly { readonly name: string; readonly content: Uint8Array }[];
  readonly benchmarks: readonly Benchmark[];
  readonly register: KeptRegister | undefined;
}

function fill(backup: Database, source: BackupSource): void {
  const { mirror, card: owner, pictures, benchmarks, register, version } = source;
  using(openForReading(mirror), (books) => copyTables(books, backup));
  if (queries.status(backup).syncedAt === null) throw new Refusal('books_not_synced');
  backup.pragma(`application_id = ${BACKUP_ID}`);
  backup.exec(TABLES).exec(SERIES_TABLE).exec(REGISTER_TABLE);
  backup
    .prepare('INSERT INTO backup VALUES (?, ?, ?, ?)')
    .run(FORMAT, `Cimaise ${version}`, new Date().toISOString(), JSON.stringify(card.encode(owner)));
  const insert = backup.prepare('INSERT OR IGNORE INTO backup_pictures VALUES (?, ?)');
  for (const { name, content } of pictures) insert.run(name, content);
  for (const series of benchmarks)
    backup.prepare('INSERT INTO backup_series VALUES (?)').run(JSON.stringify(series));
  if (register) backup.prepare('INSERT INTO backup_register VALUES (?)').run(JSON.stringify(register));
}

/** It is put together in memory, so that nothing reaches a disk in clear. */
function writeBackup(file: string, source: BackupSource, passphrase: string): Promise<void> {
  const database = using(openClear(), (backup) => {
    fill(backup, source);
    return backup.serialize();
  });
  return writeBackupFile(file, database, passphrase);
}

/** Takes the backup's own tables out, which leaves a mirror. */
function takeApart(backup: Database, named: { file: string }): Unpacked {
  const format = backup.prepare<[], number>('SELECT format FROM backup').pluck().get() ?? 0;
  if (format > FORMAT) throw new Refusal('backup_newer', named);
  const owner = parseJson(card, backup.prepare<[], string>('SELECT owner FROM backup').pluck().get());
  if (!owner || backup.pragma('quick_check', { simple: true }) !== 'ok')
    throw new Refusal('backup_damaged', named);
  const pictures = backup
    .prepare<[], Unpacked['pictures'][number]>('SELECT name, content FROM backup_pictures')
    .all();
  if (pictures.some(({ name }) => !wireFile.safeParse(name).success))
    throw new Refusal('backup_damaged', named);
  const series = backup.exec(SERIES_TABLE).prepare<[], string>('SELECT content FROM backup_series').pluck();
  const benchmarks = parseJson(storedBenchmarks, `[${series.all().join()}]`);
  if (!benchmarks) throw new Refusal('backup_damaged', named);
  const kept = backup
    .exec(REGISTER_TABLE)
    .prepare<[], string>('SELECT content FROM backup_register')
    .pluck()
    .get();
  const register = parseJson(keptRegister, kept);
  if (kept !== undefined && !register) throw new Refusal('backup_damaged', named);
  backup.exec(
    'DROP TABLE backup; DROP TABLE backup_pictures; DROP TABLE backup_series; DROP TABLE backup_register',
  );
  return { card: owner, pictures, benchmarks, register };
}

/** Writes the books of `backup` as a new mirror, of today's schema. */
async function readBackup(
  backup: string,
  mirror: BooksFile,
  passphrase: string | undefined,
): Promise<Unpacked> {
  const named = { file: path.basename(backup) };
  const content = await readBackupFile(backup, passphrase);
  try {
    const unpacked = using(openClear(content), (database) => {
      const parts = takeApart(database, named);
      copyEncrypted(database, mirror);
      return parts;
    });
    const { syncedAt } = using(openForWriting(mirror), (books) => queries.status(books));
    if (syncedAt === null) throw new Refusal('backup_damaged', named);
    return unpacked;
  } catch (error) {
    if (isRefusal(error, 'books_newer')) throw new Refusal('backup_newer', named);
    throw /^SQLITE_(?:CORRUPT|NOTADB|ERROR)/.test(errorCode(error))
      ? new Refusal('backup_damaged', named)
      : error;
  }
}

/** What the backup's worker does. */
export const backupJobs = { writeBackup, readBackup, close: (): void => undefined };
