// What a member keeps of the register. It is in their vault and apart from the mirror, which can be rebuilt.
import { z } from 'zod';
import { troubles } from '#shared/ipc/register.ts';
import type { Contradiction, Pair } from '#shared/register/contradiction.ts';
import { namesIn, parseJson, sha256 } from '../storage/files.ts';
import type { Vault } from '../vault/vault.ts';

export const INDEX_FILE = 'register/index.json';
/** Each file of these two is named by the SHA-256 of its text. */
const LISTS = 'register/lists';
const STATEMENTS = 'register/statements';

const provedEntry = z.object({ entry: z.string(), proof: z.string() });
const title = z.object({ en: z.string(), fr: z.string() });

/** A painting, as of the last check that found nothing wrong with it. */
const work = z.object({
  painting: z.string(),
  /** A signed note: it opens the member's line. */
  extract: z.string(),
  /** Null until its first seal. `list` is the hash of the seal's list. */
  seal: provedEntry.extend({ list: z.string() }).nullable(),
  /** The title deed, insurance, terms and votes in force. */
  records: z.array(provedEntry),
});
export type KeptWork = z.output<typeof work>;

const alarm = z.object({
  foundAt: z.int(),
  found: z.custom<Contradiction>((value) => value instanceof Object && 'kind' in value),
  pair: z.custom<Pair>((value) => Array.isArray(value) && value.length === 2),
  /** One piece is another member's checkpoint. */
  compared: z.boolean(),
});

const change = z.object({ before: z.int(), after: z.int() });

const restore = z.object({
  foundAt: z.int(),
  /** The new log's first entry. Null if it does not say that it follows a restore. */
  declared: provedEntry.nullable(),
  /** What was kept under the old log. */
  checkpoint: z.string(),
  statement: z.string().nullable(),
  works: z.array(work),
  /** From that statement to the first of the new log. */
  parts: z.array(change.extend({ painting: z.string() })),
  cents: change.nullable(),
  read: z.boolean(),
});
export type Restore = z.output<typeof restore>;

/** See `CheckOutcome`. */
const outcome = z.object({
  at: z.int(),
  trouble: z.enum(troubles).nullable(),
  email: z.string().nullable(),
  works: z.array(
    z.object({
      painting: z.string(),
      held: z.int(),
      sealed: z.int(),
      sealedAt: z.int().nullable(),
      dueAt: z.int().nullable(),
    }),
  ),
});

const index = z.object({
  /** The verifier key, pinned at first sight. Null while the marketplace has shown none. */
  key: z.string().nullable(),
  /** The latest, which extends every earlier one of its log. */
  checkpoint: z.string().nullable(),
  /** The latest signed statement. */
  statement: z.string().nullable(),
  /** The years whose closing statement is kept, under the present log. */
  years: z.array(z.int()),
  works: z.array(work),
  /** The last proofs of each painting in which the member no longer has parts or a line. */
  former: z.array(work).default([]),
  /** By painting. */
  titles: z.record(z.string(), title),
  /** Oldest first. None is ever removed. */
  alarms: z.array(alarm),
  restores: z.array(restore),
  last: outcome.nullable(),
});
export type RegisterIndex = z.output<typeof index>;

export const keptRegister = index.extend({
  /** Every signed statement, in no order. */
  statements: z.array(z.string()),
  /** By hash. */
  lists: z.record(z.string(), z.string()),
});
export type KeptRegister = z.output<typeof keptRegister>;

export function emptyIndex(): RegisterIndex {
  const nothing = { key: null, checkpoint: null, statement: null, last: null };
  return { ...nothing, years: [], works: [], former: [], titles: {}, alarms: [], restores: [] };
}

/** Undefined if it is missing or damaged. */
export async function readIndex(vault: Vault): Promise<RegisterIndex | undefined> {
  return parseJson(index, await vault.read(INDEX_FILE));
}

export async function readList(vault: Vault, hash: string): Promise<string | undefined> {
  return (await vault.read(`${LISTS}/${hash}`))?.toString();
}

/** All of it, with no network. Undefined before the first check. */
export async function readRegister(vault: Vault): Promise<KeptRegister | undefined> {
  const kept = await readIndex(vault);
  if (!kept) return undefined;
  const lists = (await vault.readAll(LISTS)).map((list) => [sha256(list), String(list)] as const);
  const statements = (await vault.readAll(STATEMENTS)).map(String);
  return { ...kept, statements, lists: Object.fromEntries(lists) };
}

/** Adds these statements and lists to those already kept, and drops the lists that no kept seal names. */
export async function saveRegister(
  vault: Vault,
  { statements, lists, ...kept }: KeptRegister,
): Promise<void> {
  for (const note of statements) await vault.save(`${STATEMENTS}/${sha256(note)}`, note);
  for (const list of Object.values(lists)) await vault.save(`${LISTS}/${sha256(list)}`, list);
  await vault.save(INDEX_FILE, JSON.stringify(kept));
  const works = [...kept.works, ...kept.former, ...kept.restores.flatMap((each) => each.works)];
  const named = new Set(works.map(({ seal }) => seal?.list));
  for (const hash of await namesIn(vault.pathOf(LISTS)))
    if (!named.has(hash)) await vault.remove(`${LISTS}/${hash}`);
}
