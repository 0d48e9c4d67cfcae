// The one verifier, for the terminal and for the page that works from disk.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { Decrypter } from 'age-encryption';
import type { Contradiction } from '../register/contradiction.ts';
import { languages, type Text } from '../text.ts';
import { openCertificates, type Certified } from './certificates.ts';
import { drawnFiles, needsFonts } from './drawn.ts';
import { Fault, type FaultCode } from './fault.ts';
import { addsUpTo } from './history.ts';
import { digestOf, names, parseSums } from './layout.ts';
import { MAX_ARCHIVE_BYTES } from './limits.ts';
import { openPair, openProofs, type Proved } from './proofs.ts';
import { Reader, type Standing } from './reader.ts';
import { requirePackedAsSaved, unpack } from './zip.ts';

export type Verdict =
  | { outcome: 'refused'; code: FaultCode; file: string; reason: Text }
  | { outcome: 'intact'; proved: Proved; certificates: Certified[]; files: [name: string, Standing][] }
  /** The file is not an archive, but two signed pieces that a terminal saved. */
  | { outcome: 'contradiction'; key: string; found: Contradiction };

/** The files of a work's folder for which nothing signed vouches. */
const UNLOGGED = /\/(dossier\.txt|[a-z_]{1,40}-[\da-f]{12}\.(pdf|jpg|png|webp))$/;

function requireListed(reader: Reader): void {
  const sums = reader.text(names.sums, 'listed', parseSums);
  for (const [name, content] of reader.files) {
    if (name === names.sums) continue;
    if (!sums.has(name)) throw new Fault('added', name);
    if (sums.get(name) !== digestOf(content)) throw new Fault('changed', name);
  }
  for (const name of sums.keys()) if (!reader.files.has(name)) throw new Fault('missing', name);
}

function verifyArchive(archive: Uint8Array): Verdict {
  const files = unpack(archive);
  const reader = new Reader(files);
  if (files.size === 0) throw new Fault('not_an_archive');
  // Anybody can write the digests again, so they only name what changed. All that follows rests on the key.
  requireListed(reader);
  const proved = openProofs(reader);
  for (const folder of new Set(proved.works.map(({ symbol }) => names.work(symbol))))
    for (const name of reader.in(folder)) if (UNLOGGED.test(name)) reader.bytes(name, 'listed');
  for (const name of reader.in('closing-statements')) if (name.endsWith('.pdf')) reader.bytes(name, 'listed');
  for (const [name, drawn] of Object.entries(drawnFiles(proved)))
    reader.text(name, 'redrawn', (text) => text === drawn || undefined);
  if (needsFonts(proved))
    for (const language of languages) reader.bytes(names.statementPdf(language), 'listed');
  if (files.has(names.unmatchedHistory)) reader.bytes(names.unmatchedHistory, 'listed');
  else reader.text(names.history, 'totals', (csv) => addsUpTo(csv, proved.statement) || undefined);
  reader.bytes(names.verifier, 'listed');
  const certificates = openCertificates(reader, proved.statement.operator.certificateKey);
  for (const name of files.keys()) if (!reader.standings.has(name)) throw new Fault('added', name);
  requirePackedAsSaved(archive, files);
  const standings = [...reader.standings].toSorted(([a], [b]) => (a < b ? -1 : 1));
  return { outcome: 'intact', proved, certificates, files: standings };
}

async function decrypted(file: Uint8Array, passphrase: string | undefined): Promise<Uint8Array> {
  if (passphrase === undefined) throw new Fault('locked');
  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase);
  return decrypter.decrypt(file).catch((error: unknown) => {
    throw new Fault(String(error).includes('no identity matched') ? 'wrong_passphrase' : 'undecipherable');
  });
}

export const refused = ({ code, file, text }: Fault): Verdict => ({
  outcome: 'refused',
  code,
  file,
  reason: text,
});

/** Judges the bytes of a file called `name`. Bad input never throws. */
export async function verifyEvidence(name: string, file: Uint8Array, passphrase?: string): Promise<Verdict> {
  const startsWith = (title: string): boolean => utf8ToBytes(title).every((byte, at) => file[at] === byte);
  try {
    if (file.length > MAX_ARCHIVE_BYTES) throw new Fault('too_large');
    if (startsWith('cimaise contradiction v1\n'))
      return {
        outcome: 'contradiction',
        ...new Reader(new Map([[name, file]])).text(name, 'signed', openPair),
      };
    return verifyArchive(startsWith('age-encryption.org/v1\n') ? await decrypted(file, passphrase) : file);
  } catch (error) {
    if (error instanceof Fault) return refused(error);
    throw error;
  }
}
