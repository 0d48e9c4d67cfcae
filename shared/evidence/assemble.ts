import { utf8ToBytes } from '@noble/hashes/utils.js';
import { drawnFiles } from './drawn.ts';
import { addsUpTo } from './history.ts';
import { formatSums, names } from './layout.ts';
import { openProofs } from './proofs.ts';
import { Reader } from './reader.ts';
import { pack, type Files } from './zip.ts';

/** Adds the history, the files that follow from the proofs, and the digests of all. */
export function assemble(given: Files, history: string, proved = openProofs(new Reader(given))): Uint8Array {
  const files = new Map(given);
  for (const [name, text] of Object.entries(drawnFiles(proved))) files.set(name, utf8ToBytes(text));
  // Books that disagree with the operator's statement are evidence too, but must not pass for agreeing.
  files.set(
    addsUpTo(history, proved.statement) ? names.history : names.unmatchedHistory,
    utf8ToBytes(history),
  );
  return pack(files.set(names.sums, utf8ToBytes(formatSums(files))));
}
