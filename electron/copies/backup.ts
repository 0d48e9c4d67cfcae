import { accessSync, constants, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { wireFile } from '#shared/contract/wire.ts';
import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import { openForReading, openForWriting } from '../books/database.ts';
import { readPaintings } from '../books/prices.ts';
import { queries } from '../books/queries.ts';
import { errorCode, parseJson } from '../storage/files.ts';
import { BACKUP_ID, seal, unseal } from './backup-seal.ts';
import { card, type Card } from './card.ts';

/** Of the two tables below and the seal. The mirror's own tables have their version in `user_version`. */
const FORMAT = 1;

const TABLES = `
  CREATE TABLE backup (
    format INTEGER NOT NULL,
    written_by TEXT NOT NULL,
    written_at TEXT NOT NULL,
    owner TEXT NOT NULL
  ) STRICT;
  CREATE TABLE backup_pictures (name TEXT PRIMARY KEY, content BLOB NOT NULL) STRICT;`;

export interface BackupSource {
  readonly mirror: string;
  readonly card: Card;
  /** The cache of pictures. */
  readonly pictures: string;
  readonly version: string;
}

export interface Unpacked {
  readonly card: Card;
  /** As `files/NAME`. Each has been written beside the mirror, as `NAME`. */
  readonly pictures: readonly string[];
}

function using<Value>(database: Database, work: (database: Database) => Value): Value {
  try {
    return work(database);
  } finally {
    database.close();
  }
}

function writeBackup(file: string, source: BackupSource): void {
  writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
  // One statement, and so one instant of the books, whatever is being written to them.
  using(openForReading(source.mirror), (mirror) => mirror.prepare('VACUUM INTO ?').run(file));
  using(new Sqlite(file), (backup) => {
    // No journal in the member's folder: a failure discards the whole file.
    backup.pragma('journal_mode = MEMORY');
    if (queries.status(backup).syncedAt === null) throw new Refusal('books_not_synced');
    backup.transaction(() => {
      backup.pragma(`application_id = ${BACKUP_ID}`);
      backup.exec(TABLES);
      backup
        .prepare('INSERT INTO backup VALUES (?, ?, ?, ?)')
        .run(
          FORMAT,
          `Cimaise ${source.version}`,
          new Date().toISOString(),
          JSON.stringify(card.encode(source.card)),
        );
      const insert = backup.prepare('INSERT OR IGNORE INTO backup_pictures VALUES (?, ?)');
      const covers = readPaintings(backup).flatMap((each) => [each.cover_thumb, each.cover_img]);
      for (const name of [...covers, source.card.member.img].filter((each) => each !== null)) {
        const picture = path.join(source.pictures, path.posix.basename(name));
        if (existsSync(picture)) insert.run(name, readFileSync(picture));
      }
    })();
  });
  seal(file);
}

/** Takes the backup's own tables out, which leaves a mirror. */
function takeApart(backup: Database, named: { file: string }): Unpacked {
  const format = backup.prepare<[], number>('SELECT format FROM backup').pluck().get() ?? 0;
  if (format > FORMAT) throw new Refusal('backup_newer', named);
  const owner = parseJson(card, backup.prepare<[], string>('SELECT owner FROM backup').pluck().get());
  if (!owner || backup.pragma('quick_check', { simple: true }) !== 'ok')
    throw new Refusal('backup_damaged', named);
  const pictures: string[] = [];
  const rows = backup.prepare<[], { name: string; content: Buffer }>(
    'SELECT name, content FROM backup_pictures',
  );
  for (const { name, content } of rows.iterate()) {
    if (!wireFile.safeParse(name).success) throw new Refusal('backup_damaged', named);
    writeFileSync(path.join(path.dirname(backup.name), path.posix.basename(name)), content);
    pictures.push(name);
  }
  backup.exec('DROP TABLE backup; DROP TABLE backup_pictures; PRAGMA application_id = 0');
  return { card: owner, pictures };
}

function isReadableFile(file: string): boolean {
  try {
    accessSync(file, constants.R_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Writes the books of `backup` as the mirror `file`, of today's schema. */
function readBackup(backup: string, file: string): Unpacked {
  const named = { file: path.basename(backup) };
  if (!isReadableFile(backup)) throw new Refusal('backup_unreadable', named);
  unseal(backup, file, named);
  try {
    const unpacked = using(new Sqlite(file), (database) => takeApart(database, named));
    const { syncedAt } = using(openForWriting(file), (mirror) => queries.status(mirror));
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
