// That the log only grew, under the key first seen.
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Comparison } from '#shared/ipc/register.ts';
import { openCheckpoint } from '#shared/register/checkpoint.ts';
import { contradiction, type Pair } from '#shared/register/contradiction.ts';
import { prefixOf } from '#shared/register/piece.ts';
import { heads } from '#shared/register/statement.ts';
import { tilePath, tileReader } from '#shared/register/tiles.ts';
import { opened, unproved, type Inquiry } from './inquiry.ts';

const NOTHING_SEEN = '0'.repeat(64);

function rootIn(note: string | null, key: string): string {
  return note === null ? NOTHING_SEEN : bytesToHex(openCheckpoint(note, key).root);
}

/** Whether the longer of two checkpoints of one log begins with the shorter. */
async function shareHistory(
  inquiry: Inquiry,
  one: string,
  other: string,
  compared = false,
): Promise<boolean> {
  const { key, sources } = inquiry;
  const sizeOf = (note: string): number => openCheckpoint(note, key).size;
  const [shorter, longer] = sizeOf(one) <= sizeOf(other) ? [one, other] : [other, one];
  const [from, to] = [sizeOf(shorter), sizeOf(longer)];
  const read = tileReader(to, (tile) => sources.tile(tilePath(tile)));
  const later =
    from === 0 || from === to
      ? inquiry.open('checkpoint', longer)
      : opened(await prefixOf(longer, key, from, read));
  return inquiry.agree(inquiry.open('checkpoint', shorter), later, compared);
}

/** Whether it is of the kept log and agrees with it. If so, and it is the longer, it is kept. */
export async function follow(inquiry: Inquiry, note: string): Promise<boolean> {
  const { kept, key } = inquiry;
  const known = kept.checkpoint ?? note;
  const [before, next] = [openCheckpoint(known, key), openCheckpoint(note, key)];
  if (before.origin !== next.origin) unproved('This checkpoint is of another log');
  if (known !== note && !(await shareHistory(inquiry, known, note))) return false;
  if (next.size < before.size) return inquiry.doubt('went_back');
  kept.checkpoint = note;
  return true;
}

/** The latest checkpoint, and whether the marketplace still has as many entries as `seen`. */
async function askHead(
  inquiry: Inquiry,
  seen: string | null,
  compared = false,
): Promise<{ checkpoint: string; uncut: boolean }> {
  const { key, sources } = inquiry;
  const root = rootIn(seen, key);
  const { checkpoint, head } = await sources.call('register.head', { seen: root });
  if (heads.open(head, key).seen !== root) unproved('This head answers another request');
  const uncut =
    seen === null || inquiry.agree(inquiry.open('checkpoint', seen), inquiry.open('head', head), compared);
  return { checkpoint, uncut };
}

/** The pinned key stays: nothing that `shown` signs is kept, but as a piece against it. */
export async function noteOtherKey(inquiry: Inquiry, shown: string): Promise<void> {
  const { kept, key, sources } = inquiry;
  const { checkpoint } = await sources.call('register.head', { seen: NOTHING_SEEN });
  const pair: Pair = [
    { type: 'checkpoint', key, note: kept.checkpoint ?? unproved('Another key') },
    { type: 'checkpoint', key: shown, note: checkpoint },
  ];
  inquiry.raise(contradiction(pair) ?? unproved('The key of another marketplace'), pair);
}

/** `replaced` gives the checkpoint of a new log, which is not yet kept. */
export type Growth = 'grew' | 'broken' | { readonly replaced: string };

export async function checkGrowth(inquiry: Inquiry): Promise<Growth> {
  const { kept, key } = inquiry;
  const { checkpoint, uncut } = await askHead(inquiry, kept.checkpoint);
  if (!uncut) return 'broken';
  const logOf = (note: string): string => openCheckpoint(note, key).origin;
  if (logOf(kept.checkpoint ?? checkpoint) !== logOf(checkpoint)) return { replaced: checkpoint };
  return (await follow(inquiry, checkpoint)) ? 'grew' : 'broken';
}

/** Holds another member's checkpoint against the kept one. Two of one size need no network. */
export async function compareCheckpoints(
  inquiry: Inquiry,
  ours: string,
  theirs: string,
): Promise<Comparison> {
  const { kept, key } = inquiry;
  const [own, other] = [openCheckpoint(ours, key), openCheckpoint(theirs, key)];
  if (own.origin !== other.origin) {
    const statement = kept.statement === null ? undefined : inquiry.open('statement', kept.statement);
    const wentOn = statement && !inquiry.agree(statement, inquiry.open('checkpoint', theirs), true);
    return wentOn ? 'contradicts' : 'other_log';
  }
  if (other.size <= own.size)
    return (await shareHistory(inquiry, ours, theirs, true)) ? 'same' : 'contradicts';
  // Theirs is the longer, so both are held against the log that this member is shown now.
  const { checkpoint, uncut } = await askHead(inquiry, theirs, true);
  if (openCheckpoint(checkpoint, key).origin !== own.origin) return 'other_log';
  const same = uncut && (await shareHistory(inquiry, theirs, checkpoint, true));
  if (!same) return 'contradicts';
  if (openCheckpoint(checkpoint, key).size < other.size) unproved('This checkpoint is not the latest');
  return (await shareHistory(inquiry, ours, checkpoint)) ? 'same' : 'contradicts';
}
