import path from 'node:path';
import { Refusal } from '#shared/failures/failure.ts';
import type { LocalCopy } from '#shared/ipc/copies.ts';
import { loadBenchmarks, saveBenchmarks } from '../benchmarks/store.ts';
import { WorkerCalls } from '../books/worker-calls.ts';
import type { Platform } from '../platform.ts';
import { errorCode, replaceFile } from '../storage/files.ts';
import type { Terminal } from '../terminal.ts';
import { Keyring, newVault } from '../vault/keyring.ts';
import type { backupJobs } from './backup.ts';
import { saveCard } from './card.ts';
import { memberFolder, MIRROR_NAME } from './folders.ts';
import { newScratchFolder, removeFolder } from './scratch.ts';
import { findCopies, shelve } from './shelf.ts';

const EXTENSION = 'cimaise';
const FILE_NAME = { en: 'Books', fr: 'Comptes' };

type Jobs = typeof backupJobs;

async function inWorker<Name extends keyof Jobs>(
  { platform }: Terminal,
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const worker = new WorkerCalls<Jobs>(platform.workerFile('backup'), null);
  return await worker.call(name, ...args).finally(() => worker.stop());
}

function whyNotWritten(error: unknown, file: string): unknown {
  const code = errorCode(error);
  if (/^SQLITE_(?:CORRUPT|NOTADB)/.test(code)) return new Refusal('copy_damaged');
  if (['ENOSPC', 'SQLITE_FULL'].includes(code)) return new Refusal('disk_full');
  return /^(?:E[A-Z]+$|SQLITE_(?:CANTOPEN|IOERR))/.test(code) ? new Refusal('cannot_write', { file }) : error;
}

export async function backUp(terminal: Terminal, passphrase: string): Promise<{ fileName: string } | null> {
  const { membership, platform, media, state } = terminal;
  const books = membership.require();
  const { language, timeZone } = state.now.preferences;
  const day = new Date().toLocaleDateString('sv', { timeZone: timeZone ?? undefined });
  const file = await platform.askWhereToSave(`${FILE_NAME[language]} ${day}.${EXTENSION}`);
  if (file === undefined) return null;
  const fileName = path.basename(file);
  const labels = await books.read((mirror) => mirror.query('paintingLabels'));
  await books.withFiles(async (mirror, card) => {
    const pictures = [];
    for (const name of new Set([
      ...labels.flatMap((each) => [each.cover_thumb, each.cover_img]),
      card.member.img,
    ])) {
      const content = name && (await media.kept(name, books.vault));
      if (name && content) pictures.push({ name, content });
    }
    const benchmarks = await loadBenchmarks(books.vault);
    const register = await (await import('../register/kept.ts')).readRegister(books.vault);
    const source = { mirror, card, pictures, benchmarks, register, version: platform.version };
    return replaceFile(file, (temporary) =>
      inWorker(terminal, 'writeBackup', temporary, source, passphrase),
    ).catch((error: unknown) => Promise.reject(whyNotWritten(error, fileName)));
  });
  return { fileName };
}

export function askForBackup(platform: Platform): Promise<string | undefined> {
  return platform.askForFile('Cimaise', [EXTENSION]);
}

/** Nothing outside a scratch folder is touched until the whole backup has been checked. Its passphrase opens the copy. */
export async function restore(terminal: Terminal, backup: string, passphrase?: string): Promise<LocalCopy> {
  const { membership, platform, media } = terminal;
  const vault = newVault(await newScratchFolder(platform.home));
  try {
    const mirror = { file: vault.pathOf(MIRROR_NAME), key: vault.mirrorKey };
    const { card, pictures, benchmarks, register } = await inWorker(
      terminal,
      'readBackup',
      backup,
      mirror,
      passphrase,
    );
    for (const { name, content } of pictures) await media.add(name, content, vault);
    if (benchmarks.length > 0) await saveBenchmarks(vault, benchmarks);
    if (register) await (await import('../register/kept.ts')).saveRegister(vault, register);
    await saveCard(vault, mirror.file, card);
    const keyring = await Keyring.of(vault.folder, platform.keychain);
    await keyring.hold(vault, passphrase ? { kind: 'passphrase', text: passphrase } : undefined);
    return await membership.inTurn(async () => {
      const folder = await shelve(vault.folder, memberFolder(platform.home, card));
      const copy = (await findCopies(platform)).find((each) => each.folder === folder);
      if (!copy) throw new Refusal('copy_missing');
      // Books that will sync leave their key in the keychain, for their owner's next login.
      if (copy.summary.kind !== 'current') await keyring.release();
      return copy.summary;
    });
  } finally {
    await removeFolder(vault.folder);
  }
}
