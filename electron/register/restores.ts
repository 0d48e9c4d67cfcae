import { openCheckpoint } from '#shared/register/checkpoint.ts';
import { openEntry } from '#shared/register/proof.ts';
import type { Statement } from '#shared/register/statement.ts';
import { unproved, type Inquiry } from './inquiry.ts';
import type { Restore } from './kept.ts';
import { askStatement, openStatement, partsOf } from './statements.ts';

function changesBetween(old: Statement, now: Statement): Pick<Restore, 'parts' | 'cents'> {
  const [before, after] = [partsOf(old), partsOf(now)];
  const parts = Object.keys({ ...before, ...after })
    .map((painting) => ({ painting, before: before[painting] ?? 0, after: after[painting] ?? 0 }))
    .filter((change) => change.before !== change.after);
  const cents = old.cash.cents === now.cash.cents ? null : { before: old.cash.cents, after: now.cash.cents };
  return { parts, cents };
}

/**
 * Moves to the new log of `checkpoint`, and keeps all that the old one had signed. False if it is no restore: the
 * two logs ran side by side, or this one had been left before.
 */
export async function followRestore(inquiry: Inquiry, checkpoint: string): Promise<boolean> {
  const { kept, key, sources } = inquiry;
  const logOf = (note: string): string => openCheckpoint(note, key).origin;
  const old = kept.checkpoint ?? unproved('No log came before');
  const latest = await askStatement(inquiry, {}, checkpoint);
  const previous = kept.statement === null ? undefined : openStatement(inquiry, kept.statement);
  if (!inquiry.agree(previous ?? inquiry.open('checkpoint', old), latest)) return false;
  if (kept.restores.some((restore) => logOf(restore.checkpoint) === logOf(checkpoint)))
    return inquiry.doubt('went_back');

  const { restore } = await sources.call('register.extracts', { painting_ids: [] });
  const first = restore && openEntry(restore, key);
  if (
    first &&
    (first.index !== 0 || first.entry.kind !== 'restore' || first.checkpoint.origin !== logOf(checkpoint))
  )
    unproved('This is not the first entry of the new log');
  kept.restores.push({
    foundAt: inquiry.now,
    declared: restore,
    checkpoint: old,
    statement: kept.statement,
    works: kept.works,
    ...changesBetween((previous ?? latest).says, latest.says),
    read: false,
  });
  Object.assign(kept, { checkpoint, statement: null, works: [], years: [] });
  return true;
}
