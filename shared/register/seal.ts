// A seal's list, which only the painting's holders read, and a member's line in it.
import { hashText, malformed, parseCount, RegisterError } from './bytes.ts';
import type { SealEntry } from './entry.ts';

const MAX_LINES = 1_000_000;

/**
 * Whom a line belongs to. It rests on an e-mail address, which its owner knows to be theirs alone: an operator
 * could give one member number to two people. Once `salt` is erased, the id says nothing about anybody.
 */
export function holderId({ email, salt }: { readonly email: string; readonly salt: string }): string {
  return hashText(`cimaise holder v1\n${JSON.stringify([email, salt])}\n`);
}

/** What opens a line. `salt` is fresh for each holder in each seal, so no line can be linked to another. */
export interface LineSecret {
  readonly painting: string;
  readonly seal: number;
  /** From `holderId`. */
  readonly holder: string;
  readonly salt: string;
}

export function lineHash({ painting, seal, holder, salt }: LineSecret): string {
  return hashText(`cimaise line v1\n${JSON.stringify([painting, seal, holder, salt])}\n`);
}

export interface Line {
  readonly hash: string;
  readonly parts: number;
}

export interface SealList {
  /** Parts that the issuer has not sold, or has taken back. */
  readonly issuer: number;
  /** Parts cancelled when the painting was sold, lost or refunded. */
  readonly retired: number;
  /** One for each member who holds parts. */
  readonly lines: readonly Line[];
}

/** It sorts the lines. The entry's `hash` is `hashText` of the result. */
export function formatList({ issuer, retired, lines }: SealList): string {
  const written = lines.map(({ hash, parts }) => `${hash} ${parts}\n`).toSorted();
  return `cimaise seal v1\nissuer ${issuer}\nretired ${retired}\n${written.join('')}`;
}

/** No count is negative and no hash comes twice. Whether it adds up is for the caller to judge. */
export function parseList(list: string): SealList {
  const [heading, issuer = '', retired = ''] =
    /^cimaise seal v1\nissuer (\d+)\nretired (\d+)\n/.exec(list) ?? malformed('list');
  const written = list.slice(heading.length).split('\n', MAX_LINES + 2);
  if (written.pop() !== '' || written.length > MAX_LINES) malformed('list');
  let previous = '';
  const lines = written.map((line) => {
    const [, hash = '', parts = ''] = /^([\da-f]{64}) ([1-9]\d*)$/.exec(line) ?? malformed('line');
    if (hash <= previous) malformed('order of lines');
    previous = hash;
    return { hash, parts: parseCount(parts) };
  });
  return { issuer: parseCount(issuer), retired: parseCount(retired), lines };
}

/** The list, if it is the one that the entry names. */
export function openList(list: string, entry: SealEntry): SealList {
  if (hashText(list) !== entry.hash)
    throw new RegisterError('unproved', `This is not the list of seal ${entry.number}`);
  return parseList(list);
}

/** A sum too large to be exact is larger than any total, so it never passes for one. */
export function sumOf({ issuer, retired, lines }: SealList): number {
  return lines.reduce((sum, { parts }) => sum + parts, issuer + retired);
}

/** 0 if the list has no such line. */
export function partsIn({ lines }: SealList, secret: LineSecret): number {
  const wanted = lineHash(secret);
  return lines.find(({ hash }) => hash === wanted)?.parts ?? 0;
}
