// What the public log holds. No entry says who the holders are, or how many.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { hashText } from './bytes.ts';
import { leafHash, type Hash } from './merkle.ts';
import { count, fieldOf, hash, id, instant, object, oneOf, text, titled, type Shaped } from './shape.ts';

export const recordKinds = ['title_deed', 'insurance', 'retraction', 'terms', 'vote'] as const;
export type RecordKind = (typeof recordKinds)[number];

/** A `retraction` bears the number of the record that it ends. */
export const isRetractable = (kind: string): boolean => kind === 'title_deed' || kind === 'insurance';

/** `number` counts a painting's entries of one kind in one log, upwards. `hash` is that of the seal's list. */
const sealEntry = object({
  kind: oneOf('seal'),
  at: instant,
  painting: id,
  number: count,
  total: count,
  hash,
});
/** `hash` comes from `recordHash`. */
const recordEntry = object({ kind: oneOf(...recordKinds), at: instant, painting: id, number: count, hash });
/** The first entry after a restore: the old log's last known checkpoint, with its root in hexadecimal. */
const restoreEntry = object({ kind: oneOf('restore'), at: instant, origin: text, size: count, root: hash });

export type SealEntry = Shaped<typeof sealEntry>;
export type RecordEntry = Shaped<typeof recordEntry>;
export type RestoreEntry = Shaped<typeof restoreEntry>;
export type Entry = SealEntry | RecordEntry | RestoreEntry;

const entryText = titled('entry', (value): Entry => {
  const kind = fieldOf(value, 'kind');
  if (kind === 'seal') return sealEntry(value);
  return kind === 'restore' ? restoreEntry(value) : recordEntry(value);
});

export function formatEntry(entry: Entry): string {
  return entryText.format(entry);
}

export function parseEntry(written: string): Entry {
  return entryText.parse(written);
}

/** The leaf of an entry's text. */
export function entryHash(written: string): Hash {
  return leafHash(utf8ToBytes(written));
}

/** What a record says. A file is named by its SHA-256. */
export type Facts = Readonly<Record<string, string | number | null>>;

/** Names are sorted, so the order in which a program lists the facts does not matter. */
export function recordText(facts: Facts): string {
  return `cimaise record v1\n${JSON.stringify(facts, Object.keys(facts).toSorted())}\n`;
}

export function recordHash(facts: Facts): string {
  return hashText(recordText(facts));
}

interface Fraction {
  readonly numerator: number;
  readonly denominator: number;
}

/** Takes a painting's exit terms as the API gives them. */
export function termsFacts(terms: {
  readonly vote_days: number;
  readonly quorum: Fraction;
  readonly majority: Fraction;
  readonly contract: string | null;
}): Facts {
  const { vote_days, quorum, majority, contract } = terms;
  return {
    vote_days,
    quorum: `${quorum.numerator}/${quorum.denominator}`,
    majority: `${majority.numerator}/${majority.denominator}`,
    contract,
  };
}
