// Whether two signed pieces can both be true. The terminal and a stranger's verifier ask the same function.
import { bytesToHex } from '@noble/hashes/utils.js';
import { malformed, sameBytes } from './bytes.ts';
import { parseOrigin } from './checkpoint.ts';
import type { RecordKind } from './entry.ts';
import { parseKey } from './note.ts';
import { openPiece, readPiece, type Claims, type Piece } from './piece.ts';
import { holderId, partsIn, sumOf } from './seal.ts';
import { list, titled } from './shape.ts';
import type { Statement } from './statement.ts';

/** How far two machines' clocks may differ, around a restore, before `two_logs` is found. */
const CLOCK_MARGIN_MS = 24 * 60 * 60 * 1000;

export type Contradiction =
  /** One marketplace's name, two keys. Anybody can make a key: this does not show who made the second. */
  | { kind: 'other_key' }
  /** The log has two roots at one size: its past was changed, or two members were shown different ones. */
  | { kind: 'two_histories'; size: number }
  | { kind: 'log_cut'; was: number; now: number }
  /** A log went on after a restore had replaced it. */
  | { kind: 'two_logs' }
  /** Two different seals or records bear the same number. */
  | { kind: 'two_entries'; painting: string; entry: 'seal' | RecordKind; number: number }
  /** Two statements count the same rows of one member, and give other parts or other cash. */
  | { kind: 'two_statements'; rows: number }
  | { kind: 'wrong_total'; painting: string; seal: number; total: number; sum: number }
  /** `sealed` is 0 if the line is missing. */
  | { kind: 'wrong_line'; painting: string; seal: number; owned: number; sealed: number }
  | { kind: 'record_swapped'; painting: string; record: RecordKind };

export type Pair = readonly [Piece, Piece];

type Rule = (one: Claims, other: Claims) => Contradiction | undefined;

const twoHistories: Rule = (one, other) => {
  const forked = one.trees.find((tree) =>
    other.trees.some(({ size, root }) => size === tree.size && !sameBytes(root, tree.root)),
  );
  return forked && { kind: 'two_histories', size: forked.size };
};

const entryChanged: Rule = ({ logged: one }, { logged: other }) => {
  if (!one || one.index !== other?.index) return undefined;
  const isSame = JSON.stringify(one.entry) === JSON.stringify(other.entry);
  return isSame ? undefined : { kind: 'two_histories', size: one.index + 1 };
};

const logCut: Rule = ({ trees }, { head }) => {
  const seen = trees.find(({ root }) => bytesToHex(root) === head?.seen);
  return seen && head && head.size < seen.size
    ? { kind: 'log_cut', was: seen.size, now: head.size }
    : undefined;
};

const twoEntries: Rule = (one, other) => {
  const [first, second] = [one.logged?.entry, other.logged?.entry];
  if (!first || first.kind === 'restore' || first.kind !== second?.kind) return undefined;
  const { kind, painting, number, hash } = first;
  const clash = painting === second.painting && number === second.number && hash !== second.hash;
  return clash ? { kind: 'two_entries', painting, entry: kind, number } : undefined;
};

function summaryOf({ cash, holdings }: Statement): string {
  return [cash.cents, ...holdings.map(({ painting, parts }) => `${painting} ${parts}`).toSorted()].join();
}

const twoStatements: Rule = ({ statement: one }, { statement: other }) => {
  if (!one || one.rows !== other?.rows || holderId(one.holder) !== holderId(other.holder)) return undefined;
  return summaryOf(one) === summaryOf(other) ? undefined : { kind: 'two_statements', rows: one.rows };
};

/** A list, against the total in its own entry or in a statement. A total may change until a part is sold. */
const wrongTotal: Rule = (one, other) => {
  const seal = one.logged?.entry;
  if (!one.list || seal?.kind !== 'seal') return undefined;
  const { painting } = seal;
  const stated = one.list.lines.length > 0 ? other.statement?.holdings : undefined;
  const total =
    other.logged && other.logged.index === one.logged?.index
      ? seal.total
      : stated?.find((holding) => holding.painting === painting)?.total;
  const sum = sumOf(one.list);
  if (total === undefined || total === sum) return undefined;
  return { kind: 'wrong_total', painting, seal: seal.number, total, sum };
};

/** An opening, against the list that it claims to open. */
const lineNotInList: Rule = ({ extract }, other) => {
  const seal = other.logged?.entry;
  if (!extract?.opening || !other.list || seal?.kind !== 'seal') return undefined;
  const { painting, holder, opening } = extract;
  if (seal.painting !== painting || seal.number !== opening.seal) return undefined;
  const sealed = partsIn(other.list, { painting, holder, seal: seal.number, salt: opening.salt });
  if (sealed === opening.parts) return undefined;
  return { kind: 'wrong_line', painting, seal: seal.number, owned: opening.parts, sealed };
};

/** An opening, against a statement that counts the same rows, or rows that the seal came after and left out. */
const lineNotAsStated: Rule = ({ extract }, { statement }) => {
  if (!extract?.opening || !statement || extract.holder !== holderId(statement.holder)) return undefined;
  const { painting, opening } = extract;
  const holding = statement.holdings.find((held) => held.painting === painting);
  const owned = holding?.parts ?? 0;
  // A statement omits a painting of which nothing is held, and so does not say since which row.
  const row = holding?.row ?? statement.rows;
  const countsSameRows = row <= opening.row && opening.row <= statement.rows;
  const leavesRowsOut = holding !== undefined && opening.seal > holding.seal && opening.row < row;
  if (owned === opening.parts || !(countsSameRows || leavesRowsOut)) return undefined;
  return { kind: 'wrong_line', painting, seal: opening.seal, owned, sealed: opening.parts };
};

const recordSwapped: Rule = ({ extract }, { logged }) => {
  const entry = logged?.entry;
  if (!extract || !entry || entry.kind === 'restore' || entry.painting !== extract.painting) return undefined;
  const swapped = extract.records.find(
    ({ kind, number, hash }) => kind === entry.kind && number === entry.number && hash !== entry.hash,
  );
  return swapped && { kind: 'record_swapped', painting: entry.painting, record: swapped.kind };
};

const twoLogs: Rule = (older, newer) => {
  const replacedAt = parseOrigin(newer.log).startedAt;
  const signedAt = older.logged?.entry.at ?? older.statement?.at ?? 0;
  const wentOn = parseOrigin(older.log).startedAt <= replacedAt && signedAt > replacedAt + CLOCK_MARGIN_MS;
  return wentOn ? { kind: 'two_logs' } : undefined;
};

const withinOneLog = [
  twoHistories,
  entryChanged,
  logCut,
  twoEntries,
  twoStatements,
  wrongTotal,
  lineNotInList,
  lineNotAsStated,
  recordSwapped,
];

/**
 * What the two pieces, in either order, prove against their signer; undefined if both can be true.
 * Throws a `RegisterError` if either is not what its key signed. A restore may lose anything, so nothing
 * that one log says is held against another.
 */
export function contradiction([first, second]: Pair): Contradiction | undefined {
  const [one, other] = [openPiece(first), openPiece(second)];
  if (first.key !== second.key)
    return parseKey(first.key).name === parseKey(second.key).name ? { kind: 'other_key' } : undefined;
  return contradictionBetween(one, other);
}

/** Like `contradiction`, for two pieces of one key that are already open. */
export function contradictionBetween(one: Claims, other: Claims): Contradiction | undefined {
  const rules = one.log === other.log ? withinOneLog : [twoLogs];
  return rules.map((rule) => rule(one, other) ?? rule(other, one)).find((found) => found !== undefined);
}

/** The file in which a member saves two pieces. It holds no verdict: its reader works that out. */
export const pairFile = titled('contradiction', (value): Pair => {
  const [first, second, third] = list(readPiece)(value);
  return first && second && !third ? [first, second] : malformed('contradiction');
});
