// What the operator signs for one member, outside the log. Each names the `log` that it was signed under.
import { requireLogOf } from './checkpoint.ts';
import { recordKinds } from './entry.ts';
import { openNote, type Signer } from './note.ts';
import {
  count,
  flag,
  hash,
  id,
  instant,
  integer,
  list,
  nullable,
  object,
  oneOf,
  salt,
  text,
  titled,
  type Shape,
  type Shaped,
} from './shape.ts';

const holding = object({
  painting: id,
  symbol: text,
  title: object({ en: text, fr: text }),
  artist: text,
  /** Those on offer and those given but not yet accepted included. */
  parts: count,
  /** All the painting's parts. */
  total: count,
  /** The last of the member's rows, up to `rows`, that moved parts of this painting. */
  row: count,
  /** The number of the painting's latest seal when this was signed, or 0. Any later seal counts `row`. */
  seal: count,
});

const statement = object({
  log: text,
  /** When it was signed. */
  at: instant,
  /** The year at whose end, in UTC, it stands. Otherwise null. */
  year: nullable(count),
  /** `certificateKey` is the API's `certificate_key`, so that one fingerprint vouches for certificates too. */
  operator: object({ name: text, legalName: text, address: text, practice: flag, certificateKey: text }),
  /** `holderId` of this is what the member's lines rest on. `email` is their address when that id was made. */
  holder: object({ name: text, email: text, salt }),
  /** It counts the member's activity rows from 1 to this one. */
  rows: count,
  /** `currency` is an ISO 4217 code. Money set aside is included. */
  cash: object({ cents: integer, currency: text }),
  holdings: list(holding),
});

const opening = object({
  /** The seal's number. */
  seal: count,
  /** The seal counts the member's rows of this painting up to this one, and none after it. 0 if it counts none. */
  row: count,
  /** 0 if the member has no line. */
  parts: count,
  salt,
});

const extract = object({
  log: text,
  painting: id,
  /** From `holderId`. */
  holder: hash,
  /** Of the painting's latest seal. Null if it has none yet. */
  opening: nullable(opening),
  /** Each record in force: the number of its entry, and the hash of what the marketplace shows now. */
  records: list(object({ kind: oneOf(...recordKinds), number: count, hash })),
});

const head = object({
  log: text,
  /** Of the latest checkpoint, read after the request came. */
  size: count,
  /** A root that the caller sent, in hexadecimal. It shows, without any clock, that this was signed after that root. */
  seen: hash,
});

export type Holding = Shaped<typeof holding>;
/** A member's parts and cash. */
export type Statement = Shaped<typeof statement>;
export type Opening = Shaped<typeof opening>;
/** What the register says of one painting to one member. */
export type Extract = Shaped<typeof extract>;
/** How long the log is now. An old checkpoint is still a true one, so only this can show that a log was cut short. */
export type Head = Shaped<typeof head>;

export interface SignedText<T> {
  sign(value: T, signer: Signer): string;
  /** What the note says, if that key signed it. */
  open(note: string, key: string): T;
}

function signed<T extends { log: string }>(name: string, shape: Shape<T>): SignedText<T> {
  const written = titled(name, shape);
  return {
    sign(value, signer) {
      requireLogOf(signer.key, value.log);
      return signer.sign(written.format(value));
    },
    open(note, key) {
      const value = written.parse(openNote(note, key));
      requireLogOf(key, value.log);
      return value;
    },
  };
}

export const statements = signed('statement', statement);
export const extracts = signed('extract', extract);
export const heads = signed('head', head);
