import { sql } from 'kysely';
import { Refusal } from '#shared/failures/failure.ts';
import { formatWait } from '#shared/time.ts';
import type { Context } from './context.ts';

export interface Allowance {
  readonly times: number;
  readonly perMs: number;
}

/** One counted use: the `count`th of the window that ends at `resets_at`. */
export interface Use {
  readonly key: string;
  readonly count: number;
  readonly resets_at: number;
}

export function throttled(waitMs: number): Refusal {
  return new Refusal('throttled', { wait: formatWait(waitMs) });
}

/** Counts one use of `key` and refuses it past the allowance. Inside a transaction, only committed uses count. */
export async function throttle({ db, clock }: Context, key: string, allowance: Allowance): Promise<Use> {
  const now = clock.now();
  // A window whose uses were all refunded leaves no trace, not even in when the next one ends.
  const over = sql`throttles.resets_at <= ${now} or throttles.count = 0`;
  const { count, resets_at } = await db
    .insertInto('throttles')
    .values({ key, count: 1, resets_at: now + allowance.perMs })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        count: sql`case when ${over} then 1 else throttles.count + 1 end`,
        resets_at: sql`case when ${over} then excluded.resets_at else throttles.resets_at end`,
      }),
    )
    .returning(['count', 'resets_at'])
    .executeTakeFirstOrThrow();
  if (count > allowance.times) throw throttled(resets_at - now);
  return { key, count, resets_at };
}

/** Takes back a use, unless its window has been replaced. */
export async function refund({ db }: Context, { key, resets_at }: Use): Promise<void> {
  await db
    .updateTable('throttles')
    .set({ count: sql`throttles.count - 1` })
    .where('key', '=', key)
    .where('resets_at', '=', resets_at)
    .where('count', '>', 0)
    .execute();
}

export async function forgetOldThrottles({ db, clock }: Context): Promise<void> {
  await db.deleteFrom('throttles').where('resets_at', '<=', clock.now()).execute();
}
