// One thing that an operator signed, in a form that can be kept as JSON and checked by anybody.
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { malformed, RegisterError } from './bytes.ts';
import { openCheckpoint, type Checkpoint } from './checkpoint.ts';
import { proveConsistency, rootOf, verifyConsistency, type NodeReader } from './merkle.ts';
import { openEntry, type LoggedEntry } from './proof.ts';
import { openList, type SealList } from './seal.ts';
import { count, fieldOf, hash, list, object, oneOf, text, type Shaped } from './shape.ts';
import { extracts, heads, statements, type Extract, type Head, type Statement } from './statement.ts';

const notePiece = object({
  type: oneOf('checkpoint', 'statement', 'extract', 'head'),
  key: text,
  note: text,
});
/** A checkpoint, with the proof that its first `size` entries have this `root`. */
const prefixPiece = object({
  type: oneOf('prefix'),
  key: text,
  note: text,
  size: count,
  root: hash,
  hashes: list(hash),
});
const entryPiece = object({ type: oneOf('entry'), key: text, entry: text, proof: text });
/** A seal's entry, with the list that it names. */
const listPiece = object({ type: oneOf('list'), key: text, entry: text, proof: text, list: text });

export type Piece = Shaped<typeof notePiece | typeof prefixPiece | typeof entryPiece | typeof listPiece>;

export function readPiece(value: unknown): Piece {
  const type = fieldOf(value, 'type');
  if (type === 'prefix') return prefixPiece(value);
  if (type === 'entry') return entryPiece(value);
  return type === 'list' ? listPiece(value) : notePiece(value);
}

/** What a piece commits its signer to. */
export interface Claims {
  readonly log: string;
  readonly trees: readonly Checkpoint[];
  readonly logged?: LoggedEntry;
  readonly list?: SealList;
  readonly statement?: Statement;
  readonly extract?: Extract;
  readonly head?: Head;
}

/** Throws unless all of the piece rests on a signature by its key. */
export function openPiece(piece: Piece): Claims {
  switch (piece.type) {
    case 'checkpoint': {
      const checkpoint = openCheckpoint(piece.note, piece.key);
      return { log: checkpoint.origin, trees: [checkpoint] };
    }
    case 'prefix': {
      const checkpoint = openCheckpoint(piece.note, piece.key);
      const prefix = { origin: checkpoint.origin, size: piece.size, root: hexToBytes(piece.root) };
      const proof = piece.hashes.map((hex) => hexToBytes(hex));
      if (!verifyConsistency(prefix, checkpoint, proof))
        throw new RegisterError('unproved', 'These hashes are not those of the checkpoint');
      return { log: checkpoint.origin, trees: [checkpoint, prefix] };
    }
    case 'entry':
    case 'list': {
      const logged = openEntry(piece, piece.key);
      const claims = { log: logged.checkpoint.origin, trees: [logged.checkpoint], logged };
      if (piece.type === 'entry') return claims;
      return logged.entry.kind === 'seal'
        ? { ...claims, list: openList(piece.list, logged.entry) }
        : malformed('seal');
    }
    case 'statement': {
      const statement = statements.open(piece.note, piece.key);
      return { log: statement.log, trees: [], statement };
    }
    case 'extract': {
      const extract = extracts.open(piece.note, piece.key);
      return { log: extract.log, trees: [], extract };
    }
    case 'head': {
      const head = heads.open(piece.note, piece.key);
      return { log: head.log, trees: [], head };
    }
  }
}

/**
 * What a checkpoint says that its first `size` entries were, from its log's tiles. Judged against an earlier
 * checkpoint of that size, it shows either that the log only grew or that its past changed.
 */
export async function prefixOf(note: string, key: string, size: number, read: NodeReader): Promise<Piece> {
  const hashes = await proveConsistency(size, openCheckpoint(note, key).size, read);
  const root = bytesToHex(await rootOf(size, read));
  return { type: 'prefix', key, note, size, root, hashes: hashes.map((node) => bytesToHex(node)) };
}
