import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { Refusal } from '#shared/failures/failure.ts';
import type { LocalCopy } from '#shared/ipc/copies.ts';
import { WorkerCalls } from '../books/worker-calls.ts';
import { errorCode, replaceFile } from '../storage/files.ts';
import type { Terminal } from '../terminal.ts';
import type { backupJobs } from './backup.ts';
import { memberFolder, MIRROR_NAME } from './folders.ts';
import { newScratchFolder, removeFolder } from './scratch.ts';
import { shelve } from './shelf.ts';

const EXTENSION = 'cimaise';
const FILE_NAME = { en: 'Books', fr: 'Comptes' };

type Jobs = typeof backupJobs;

function inWorker<Name extends keyof Jobs>(
  { platform }: Terminal,
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<ReturnType<Jobs[Name]>> {
  const worker = new WorkerCalls<Jobs>(platform.workerFile('backup'), null);
  return worker.call(name, ...args).finally(() => worker.stop());
}

function whyNotWritten(error: unknown, file: string): unknown {
  const code = errorCode(error);
  if (/^SQLITE_(?:CORRUPT|NOTADB)/.test(code)) return new Refusal('copy_damaged');
  if (['ENOSPC', 'SQLITE_FULL'].includes(code)) return new Refusal('disk_full');
  return /^(?:E[A-Z]+$|SQLITE_(?:CANTOPEN|IOERR))/.test(code) ? new Refusal('cannot_write', { file }) : error;
}

export async function backUp(terminal: Terminal): Promise<{ fileName: string } | null> {
  const { membership, platform, media, state } = terminal;
  const books = membership.require();
  const { language, timeZone } = state.now.preferences;
  const day = new Date().toLocaleDateString('sv', { timeZone: timeZone ?? undefined });
  const file = await platform.askWhereToSave(`${FILE_NAME[language]} ${day}.${EXTENSION}`);
  if (file === undefined) return null;
  const fileName = path.basename(file);
  await books.withFiles((mirror, card) => {
    const source = { mirror, card, pictures: media.folder, version: platform.version };
    return replaceFile(file, (temporary) => inWorker(terminal, 'writeBackup', temporary, source)).catch(
      (error: unknown) => Promise.reject(whyNotWritten(error, fileName)),
    );
  });
  return { fileName };
}

/** Nothing outside a scratch folder is touched until the whole backup has been checked. */
export async function restore(terminal: Terminal): Promise<LocalCopy | null> {
  const { membership, platform, media } = terminal;
  const backup = await platform.askForFile('Cimaise', [EXTENSION]);
  if (backup === undefined) return null;
  const folder = await newScratchFolder(platform.home);
  try {
    const mirror = path.join(folder, MIRROR_NAME);
    const { card, pictures } = await inWorker(terminal, 'readBackup', backup, mirror);
    for (const file of pictures) {
      await media.add(file, await readFile(path.join(folder, path.posix.basename(file))));
    }
    const { summary } = await membership.inTurn(() =>
      shelve(platform.home, mirror, card, membership.account?.folder === memberFolder(platform.home, card)),
    );
    return summary;
  } finally {
    await removeFolder(folder);
  }
}
