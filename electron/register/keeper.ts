// The register's operations in the main process. It loads after the first paint.
import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { Refusal } from '#shared/failures/failure.ts';
import type { Comparison, RegisterView } from '#shared/ipc/register.ts';
import { pairFile } from '#shared/register/contradiction.ts';
import { fingerprint } from '#shared/register/note.ts';
import { fill, type Text } from '#shared/text.ts';
import type { Account } from '../account/account.ts';
import { Serial } from '../background.ts';
import { setAside, writeChosenFile } from '../storage/files.ts';
import type { Terminal } from '../terminal.ts';
import { inWorker } from './in-worker.ts';
import {
  emptyIndex,
  INDEX_FILE,
  readIndex,
  saveRegister,
  type KeptRegister,
  type RegisterIndex,
} from './kept.ts';

const MAX_CHECKPOINT_BYTES = 16_384;
const CHECKPOINT_NAME = { en: 'Checkpoint', fr: 'Point de contrôle' };
const PAIR_NAME = { en: 'Contradiction', fr: 'Contradiction' };
const DAMAGED = {
  en: 'What this computer knew of the register was damaged, so the check starts afresh. Compare the key’s fingerprint with one that you kept. The file is kept as {file}.',
  fr: 'Ce que cet ordinateur savait du registre était endommagé\u00a0: la vérification repart de zéro. Comparez l’empreinte de la clé avec celle que vous avez gardée. Le fichier est conservé sous {file}.',
};

const turns = new WeakMap<Account, Serial>();

/** Changes what a member keeps, one job at a time. */
function change<Done extends { kept: KeptRegister }>(
  { state, membership }: Terminal,
  account: Account,
  job: (index: RegisterIndex) => Promise<Done>,
): Promise<Done> {
  const { vault } = account;
  const turn = turns.get(account) ?? new Serial();
  turns.set(account, turn);
  return turn.run(async () => {
    const index = await readIndex(vault);
    if (membership.account !== account) throw new Refusal('signed_out');
    if (!index && existsSync(vault.pathOf(INDEX_FILE)))
      state.warn(fill(DAMAGED, { file: setAside(vault.pathOf(INDEX_FILE)) }));
    const done = await job(index ?? emptyIndex());
    await saveRegister(vault, done.kept);
    state.update({ registerRevision: state.own.registerRevision + 1 });
    return done;
  });
}

async function indexOnScreen({ membership }: Terminal): Promise<RegisterIndex> {
  return (await readIndex(membership.require().vault)) ?? emptyIndex();
}

export async function view(terminal: Terminal): Promise<RegisterView> {
  const { key, last, years, titles, alarms, restores } = await indexOnScreen(terminal);
  return {
    fingerprint: key === null ? null : fingerprint(key),
    last,
    years,
    titles,
    alarms: alarms.map(({ foundAt, found, compared }) => ({ foundAt, found, compared })),
    restores: restores.map(({ foundAt, declared, parts, cents, read }) => ({
      foundAt,
      declared: declared !== null,
      parts,
      cents,
      read,
    })),
  };
}

export async function check(terminal: Terminal, account: Account): Promise<RegisterIndex> {
  const job = async (index: RegisterIndex): Promise<{ kept: KeptRegister }> => ({
    kept: await inWorker(terminal, account, 'check', index),
  });
  return (await change(terminal, account, job)).kept;
}

export async function markRestoresRead(terminal: Terminal): Promise<null> {
  await change(terminal, terminal.membership.requireAccount(), (index) => {
    for (const restore of index.restores) restore.read = true;
    return Promise.resolve({ kept: { ...index, statements: [], lists: {} } });
  });
  return null;
}

async function save(
  { state, platform }: Terminal,
  name: Text,
  text: string,
): Promise<{ fileName: string } | null> {
  const { language, timeZone } = state.now.preferences;
  const day = new Date().toLocaleDateString('sv', { timeZone: timeZone ?? undefined });
  const file = await platform.askWhereToSave(`${name[language]} ${day}.txt`);
  if (file === undefined) return null;
  await writeChosenFile(file, Buffer.from(text));
  return { fileName: path.basename(file) };
}

export async function savePair(terminal: Terminal, place: number): Promise<{ fileName: string } | null> {
  const alarm = (await indexOnScreen(terminal)).alarms[place];
  if (!alarm) throw new Refusal('not_found');
  return save(terminal, PAIR_NAME, pairFile.format(alarm.pair));
}

export async function saveCheckpoint(terminal: Terminal): Promise<{ fileName: string } | null> {
  const { checkpoint } = await indexOnScreen(terminal);
  if (checkpoint === null) throw new Refusal('checkpoint_none');
  return save(terminal, CHECKPOINT_NAME, checkpoint);
}

/** Mail programs and editors change the ends of lines, and may add a byte order mark. */
async function readCheckpoint(file: string): Promise<string> {
  const unreadable = new Refusal('checkpoint_unreadable', { file: path.basename(file) });
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile() || found.size > MAX_CHECKPOINT_BYTES) throw unreadable;
  const text = await readFile(file, 'utf8').catch(() => Promise.reject(unreadable));
  return `${text.replaceAll('\r\n', '\n').trim()}\n`;
}

export async function compare(terminal: Terminal): Promise<Comparison | null> {
  const { membership, platform, state } = terminal;
  const account = membership.requireAccount();
  const file = await platform.askForFile(CHECKPOINT_NAME[state.now.preferences.language], ['txt']);
  if (file === undefined) return null;
  const now = Math.round(Date.now() + state.own.clockOffsetMs);
  const given = { note: await readCheckpoint(file), file: path.basename(file), now };
  return (await change(terminal, account, (index) => inWorker(terminal, account, 'compare', index, given)))
    .comparison;
}
