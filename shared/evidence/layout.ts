// The names of an archive's files, and the list of their digests.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { hashText } from '../register/bytes.ts';
import type { RecordKind } from '../register/entry.ts';
import type { Language } from '../text.ts';
import { Fault } from './fault.ts';
import { ARCHIVE_LIMITS } from './limits.ts';
import type { Files } from './zip.ts';

/** Safe as part of a file's name on any system. */
const plainName = (name: string): string => name.replaceAll(/[^\w-]/g, '_').slice(0, 64) || '_';

export const names = {
  sums: 'SHA256SUMS',
  verifier: 'verifier.html',
  key: 'proofs/key.txt',
  statement: 'proofs/statement.note',
  statementPdf: (language: Language) => `statement-${language}.pdf`,
  history: 'history.csv',
  unmatchedHistory: 'history-unmatched.csv',
  codes: 'certificates/codes.txt',
  certificate: (reference: string) => `certificates/${plainName(reference)}.pdf`,
  year: (year: number) => `proofs/years/${year}.note`,
  /** An earlier statement, which lists a painting that the latest does not. */
  former: (painting: string) => `proofs/former/${painting}.note`,
  closing: (reference: string) => `closing-statements/${plainName(reference)}.pdf`,
  contradiction: (number: number) => `proofs/contradictions/${number}.txt`,
  extract: (painting: string) => `proofs/works/${painting}/extract.note`,
  /** These two are followed by `.entry` and `.tlog-proof`, and by `.list` or `.record`. */
  seal: (painting: string) => `proofs/works/${painting}/seal`,
  record: (painting: string, kind: RecordKind, number: number) =>
    `proofs/works/${painting}/${kind}-${number}`,
  work: (symbol: string) => `works/${plainName(symbol)}`,
  logged: (symbol: string, kind: RecordKind, digest: string) =>
    `works/${plainName(symbol)}/logged/${kind}-${digest.slice(0, 12)}.pdf`,
};

export const digestOf = (content: Uint8Array): string => bytesToHex(sha256(content));

/** As `sha256sum` writes it. The last line, a comment, tells damage to the list from damage to a file. */
export function formatSums(files: Files): string {
  const listed = [...files].filter(([name]) => name !== names.sums).toSorted(([a], [b]) => (a < b ? -1 : 1));
  const lines = listed.map(([name, content]) => `${digestOf(content)}  ${name}\n`).join('');
  return `${lines}# ${hashText(lines)}\n`;
}

/** Each file's digest, by its name. */
export function parseSums(sums: string): Map<string, string> {
  const lines = sums.slice(0, sums.lastIndexOf('# '));
  if (sums !== `${lines}# ${hashText(lines)}\n`) throw new Fault('unreadable', names.sums);
  return new Map(
    lines
      .slice(0, -1)
      .split('\n', ARCHIVE_LIMITS.files + 1)
      .map((line) => {
        const [, digest, name] = /^([\da-f]{64}) {2}([\w./-]{1,200})$/.exec(line) ?? [];
        if (!digest || !name) throw new Fault('unreadable', names.sums);
        return [name, digest];
      }),
  );
}
