import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { Encrypter } from 'age-encryption';
import { Fault } from '#shared/evidence/fault.ts';
import { MAX_ARCHIVE_BYTES } from '#shared/evidence/limits.ts';
import { refused, verifyEvidence, type Verdict } from '#shared/evidence/verify.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { SavedEvidence } from '#shared/ipc/evidence.ts';
import { statements } from '#shared/register/statement.ts';
import { writeChosenFile } from '../storage/files.ts';
import type { Sources } from './make-archive.ts';

/** What the evidence worker does. */
export const evidenceJobs = {
  /** The ids of the paintings that a statement gives parts of. */
  paintingsIn: (note: string, key: string): string[] =>
    statements.open(note, key).holdings.map(({ painting }) => painting),

  /** The ids of the sold or lost paintings for which the member was paid. */
  async paintingsPaidOut(books: Sources['books']): Promise<string[]> {
    return (await import('./make-archive.ts')).paintingsPaidOut(books);
  },

  /** Nothing is written unless the verifier accepts it, and with a passphrase nothing is written in clear. */
  async save(file: string, sources: Sources, passphrase: string | undefined): Promise<SavedEvidence> {
    const fileName = path.basename(file);
    const { makeArchive } = await import('./make-archive.ts');
    const { archive, ...made } = await makeArchive(sources).catch((error: unknown) => {
      throw error instanceof Fault ? new Refusal('evidence_unverifiable', { reason: error.text }) : error;
    });
    const verdict = await verifyEvidence(fileName, archive);
    if (verdict.outcome === 'refused') throw new Refusal('evidence_unverifiable', { reason: verdict.reason });
    const encrypter = new Encrypter();
    if (passphrase) encrypter.setPassphrase(passphrase);
    await writeChosenFile(file, passphrase ? await encrypter.encrypt(archive) : archive);
    return { fileName, ...made };
  },

  async verify(file: string, passphrase: string | undefined): Promise<Verdict> {
    const name = path.basename(file);
    const unreadable = (): Promise<never> => Promise.reject(new Refusal('cannot_read', { file: name }));
    const about = await stat(file).catch(unreadable);
    if (!about.isFile()) return unreadable();
    if (about.size > MAX_ARCHIVE_BYTES) return refused(new Fault('too_large'));
    return verifyEvidence(name, await readFile(file).catch(unreadable), passphrase);
  },

  close(): void {},
};
