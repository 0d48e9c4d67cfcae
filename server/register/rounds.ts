import { sql } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import { DAY_MS, MINUTE_MS } from '#shared/time.ts';
import { openLog } from './log.ts';
import { dueSeals, lastSealedAt } from './occasions.ts';
import { logRecords } from './records.ts';
import { sealPainting } from './sealing.ts';
import type { Log } from './tables.ts';

const PRACTICE_PERIOD_MS = 3 * MINUTE_MS;
/** Bounds one run of the job, which a server that is stopping waits for. */
const ITEMS_PER_RUN = 250;

export interface Round {
  readonly seals: number;
  readonly records: number;
}

/** Those with a seal to finish or to begin, or that were never sealed, or that have changed and either ended or had no seal `since`. */
export async function paintingsToSeal(context: Context, log: Log, since: number): Promise<string[]> {
  const { rows } = await sql<{ painting_id: string }>`
    select painting_id from seals where log = ${log.number} and total is null
    union all
    select painting_id from (select id as painting_id from paintings) as painting where ${lastSealedAt(log)} is null
    union all
    select painting_id from unsealed_paintings as painting
    where ${lastSealedAt(log)} < ${since} or painting_id in (select id from paintings where life <> 'active')`.execute(
    context.db,
  );
  const due = await dueSeals(context, log, context.clock.now());
  return [...new Set([...due, ...rows].map(({ painting_id }) => painting_id))];
}

/** A painting that fails holds up no other. */
async function sealRound(context: Context, since: number, limit: number): Promise<Round> {
  const log = await openLog(context);
  let [seals, records] = [0, 0];
  const failures: Error[] = [];
  for (const id of (await paintingsToSeal(context, log, since)).slice(0, limit)) {
    try {
      seals += await sealPainting(context, log, id, since);
    } catch (cause) {
      failures.push(new Error(`Painting ${id} could not be sealed`, { cause }));
    }
  }
  while (records < limit) {
    const logged = await logRecords(context, log);
    if (logged === 0) break;
    records += logged;
  }
  if (failures[0]) throw failures[0];
  return { seals, records };
}

/** Seals every painting that has changed, however lately it was sealed, and logs every new record. */
export function sealRegister(context: Context): Promise<Round> {
  return sealRound(context, Number.MAX_SAFE_INTEGER, Infinity);
}

/** The job. A painting's changes get one seal a day, in UTC, or one every few minutes on the practice market. */
export function sealWhatIsDue(context: Context): Promise<Round> {
  const now = context.clock.now();
  const period = context.config.practice ? PRACTICE_PERIOD_MS : DAY_MS;
  return sealRound(context, now - (now % period), ITEMS_PER_RUN);
}
