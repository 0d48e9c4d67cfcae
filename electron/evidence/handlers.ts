import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Verdict } from '#shared/evidence/verify.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { SavedEvidence } from '#shared/ipc/evidence.ts';
import { WorkerCalls } from '../books/worker-calls.ts';
import type { Handlers } from '../ipc/handlers.ts';
import { writeChosenFile } from '../storage/files.ts';
import type { Terminal } from '../terminal.ts';
import type { evidenceJobs } from './jobs.ts';
import { gatherClosings, gatherWork, type HeldWork } from './works.ts';

const FILE_NAME = { en: 'Evidence', fr: 'Preuves' };
const VERIFIER_NAME = { en: 'Cimaise verifier.html', fr: 'Vérificateur Cimaise.html' };

type EvidenceWorker = WorkerCalls<typeof evidenceJobs>;

async function inWorker<T>({ platform }: Terminal, work: (worker: EvidenceWorker) => Promise<T>): Promise<T> {
  const worker: EvidenceWorker = new WorkerCalls(platform.workerFile('evidence'), null);
  return work(worker).finally(() => worker.stop());
}

async function save(terminal: Terminal, passphrase: string | undefined): Promise<SavedEvidence | null> {
  const { membership, platform, state } = terminal;
  const account = membership.require();
  const { readRegister } = await import('../register/kept.ts');
  const kept = await readRegister(account.vault);
  if (!kept?.key || !kept.statement) throw new Refusal('no_signed_statement');
  const register = { ...kept, key: kept.key, statement: kept.statement };
  const { language, timeZone } = state.now.preferences;
  const day = new Date().toLocaleDateString('sv', { timeZone: timeZone ?? undefined });
  const file = await platform.askWhereToSave(`${FILE_NAME[language]} ${day}.zip${passphrase ? '.age' : ''}`);
  if (file === undefined) return null;
  return inWorker(terminal, async (worker) => {
    const works: Record<string, HeldWork> = {};
    for (const painting of await worker.call('paintingsIn', register.statement, register.key))
      works[painting] = await gatherWork(terminal, account, painting);
    const verifier = await readFile(platform.verifierFile);
    const books = await account.read((mirror) => Promise.resolve(mirror.location));
    const closings = await gatherClosings(terminal, account, await worker.call('paintingsPaidOut', books));
    return await worker.call(
      'save',
      file,
      { books, register, works, closings, verifier, language },
      passphrase,
    );
  });
}

/** A member's terminal trusts the key that it pinned, whatever the marketplace says now. */
async function isKnownKey({ membership, state }: Terminal, verdict: Verdict): Promise<boolean | null> {
  if (verdict.outcome === 'refused') return null;
  const { readIndex } = await import('../register/kept.ts');
  const pinned = membership.books && (await readIndex(membership.books.vault))?.key;
  const known = pinned ?? state.now.marketplace?.register_key;
  return known ? known === (verdict.outcome === 'intact' ? verdict.proved : verdict).key : null;
}

export function evidenceHandlers(terminal: Terminal): Handlers<'evidence'> {
  const { platform, state } = terminal;
  let chosen: string | undefined;
  return {
    'evidence.save': ({ passphrase }) => save(terminal, passphrase),

    async 'evidence.saveVerifier'() {
      const file = await platform.askWhereToSave(VERIFIER_NAME[state.now.preferences.language]);
      if (file === undefined) return null;
      await writeChosenFile(file, await readFile(platform.verifierFile));
      return { fileName: path.basename(file) };
    },

    async 'evidence.verify'({ passphrase }) {
      const file =
        passphrase !== undefined && chosen
          ? chosen
          : await platform.askForFile('Cimaise', ['zip', 'age', 'txt']);
      if (file === undefined) return null;
      chosen = file;
      const verdict = await inWorker(
        terminal,
        async (worker) => await worker.call('verify', file, passphrase),
      );
      return { fileName: path.basename(file), verdict, isKnownKey: await isKnownKey(terminal, verdict) };
    },
  };
}
