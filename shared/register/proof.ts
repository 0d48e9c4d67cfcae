// c2sp.org/tlog-proof: all that shows, offline, that an entry is in a log.
import { hashFromBase64, malformed, parseCount, RegisterError, toBase64 } from './bytes.ts';
import { openCheckpoint, type Checkpoint } from './checkpoint.ts';
import { entryHash, parseEntry, type Entry } from './entry.ts';
import { verifyInclusion, type Hash } from './merkle.ts';

const TITLE = 'c2sp.org/tlog-proof@v1';
/** Any proof has at most 53 hashes, and its checkpoint 16 signatures. */
const MAX_PROOF_LENGTH = 200_000;

export interface Proof {
  readonly index: number;
  readonly hashes: readonly Hash[];
  /** The signed note. */
  readonly checkpoint: string;
}

/** An entry's text, and the text of its proof. */
export interface ProvedEntry {
  readonly entry: string;
  readonly proof: string;
}

export function formatProof({ index, hashes, checkpoint }: Proof): string {
  return [TITLE, `index ${index}`, ...hashes.map((hash) => toBase64(hash)), '', checkpoint].join('\n');
}

/** The format's optional `extra` line is refused: it is unsigned, and we write none. */
export function parseProof(proof: string): Proof {
  const blank = proof.indexOf('\n\n');
  if (blank < 0 || proof.length > MAX_PROOF_LENGTH) malformed('proof');
  const [title, index = '', ...hashes] = proof.slice(0, blank).split('\n');
  if (title !== TITLE || !index.startsWith('index ')) malformed('proof');
  return {
    index: parseCount(index.slice('index '.length)),
    hashes: hashes.map((hash) => hashFromBase64(hash)),
    checkpoint: proof.slice(blank + 2),
  };
}

export interface LoggedEntry {
  readonly entry: Entry;
  readonly index: number;
  readonly checkpoint: Checkpoint;
}

/** The entry, if it is in a log that the key signed. */
export function openEntry({ entry, proof }: ProvedEntry, key: string): LoggedEntry {
  const { index, hashes, checkpoint: note } = parseProof(proof);
  const checkpoint = openCheckpoint(note, key);
  if (!verifyInclusion(entryHash(entry), index, checkpoint, hashes))
    throw new RegisterError('unproved', `This is not entry ${index} of the log`);
  return { entry: parseEntry(entry), index, checkpoint };
}
