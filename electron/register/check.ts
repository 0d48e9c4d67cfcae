import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import type { CheckedWork, Comparison } from '#shared/ipc/register.ts';
import { RegisterError } from '#shared/register/bytes.ts';
import { openCheckpoint } from '#shared/register/checkpoint.ts';
import { parseKey } from '#shared/register/note.ts';
import { checkGrowth, compareCheckpoints, noteOtherKey } from './history.ts';
import { Inquiry } from './inquiry.ts';
import type { KeptRegister, RegisterIndex } from './kept.ts';
import { followRestore } from './restores.ts';
import type { Sources } from './sources.ts';
import { askStatement, checkStatement, openStatement } from './statements.ts';
import { checkWorks } from './works.ts';

interface Findings {
  readonly email: string;
  readonly works: CheckedWork[];
}

/** Only the statements and lists that a job adds are in what it returns. */
function toFill(index: RegisterIndex): KeptRegister {
  return { ...structuredClone(index), statements: [], lists: {} };
}

async function inquire(inquiry: Inquiry, shownKey: string | null | undefined): Promise<Findings | undefined> {
  const { kept, key } = inquiry;
  if (!shownKey) return void inquiry.doubt('withdrawn');
  if (shownKey !== key) return noteOtherKey(inquiry, shownKey).then(() => undefined);
  parseKey(key);
  kept.key = key;

  const growth = await inquiry.step(() => checkGrowth(inquiry));
  if (growth instanceof Object && !(await followRestore(inquiry, growth.replaced))) return undefined;
  // Statements are still worth keeping from a marketplace whose log is broken.
  const previous = kept.statement === null ? undefined : openStatement(inquiry, kept.statement);
  const latest = await askStatement(inquiry);
  await inquiry.step(() => checkStatement(inquiry, latest, previous));
  const isWhole = growth !== undefined && growth !== 'broken';
  return {
    email: latest.says.holder.email,
    works: isWhole ? await checkWorks(inquiry, latest, previous) : [],
  };
}

/** One that is cut short keeps its alarms, and leaves the last outcome as it was. */
async function checkOnce(sources: Sources, kept: KeptRegister): Promise<Inquiry | undefined> {
  const { register_key: shownKey, t: at } = await sources.call('marketplace.info', {});
  const key = kept.key ?? shownKey;
  if (!key) return void (kept.last = { at, trouble: null, email: null, works: [] });
  const inquiry = new Inquiry(kept, sources, key, at);
  const { email = null, works = [] } = (await inquiry.step(() => inquire(inquiry, shownKey))) ?? {};
  if (!inquiry.interrupted) kept.last = { at, trouble: inquiry.trouble, email, works };
  return inquiry;
}

async function check(sources: Sources, index: RegisterIndex): Promise<KeptRegister> {
  const kept = toFill(index);
  const first = await checkOnce(sources, kept);
  // An honest marketplace may seal, or publish a record, between two of its answers.
  if (first?.trouble) await first.step(() => checkOnce(sources, kept));
  return kept;
}

/** `note` is the text of another member's `file`. */
async function compare(
  sources: Sources,
  index: RegisterIndex,
  { note, file, now }: { note: string; file: string; now: number },
): Promise<{ kept: KeptRegister; comparison: Comparison }> {
  const kept = toFill(index);
  const { key, checkpoint } = kept;
  if (key === null || checkpoint === null) throw new Refusal('checkpoint_none');
  try {
    openCheckpoint(note, key);
  } catch (error) {
    if (!(error instanceof RegisterError)) throw error;
    throw new Refusal(error.flaw === 'unsigned' ? 'checkpoint_unsigned' : 'checkpoint_unreadable', { file });
  }
  try {
    return {
      kept,
      comparison: await compareCheckpoints(new Inquiry(kept, sources, key, now), checkpoint, note),
    };
  } catch (error) {
    throw error instanceof RegisterError || isRefusal(error, 'not_found')
      ? new Refusal('checkpoint_unproved')
      : error;
  }
}

/** What the register's worker does. */
export const registerJobs = { check, compare };
