import type { Context } from '../context.ts';
import { newId } from '../random.ts';
import { refuseWrites, watchWrites } from './writes.ts';

/** One run of an operator's command. */
export interface Change {
  readonly by: string;
  /** Only for somebody who signed in to the back office. Otherwise `by` is a name that was typed. */
  readonly staffEmail?: string | undefined;
  /** The second person, under four eyes. */
  readonly approver?: { readonly name: string; readonly email: string } | undefined;
  readonly command: string;
  readonly arguments: readonly string[];
}

/** Logs a change that `recording` cannot see, such as the replacement of the whole database. */
export async function recordChange(
  { db, clock, random }: Pick<Context, 'db' | 'clock' | 'random'>,
  change: Change,
  run = newId(random),
): Promise<void> {
  await db
    .insertInto('operator_changes')
    .values({
      run,
      at: clock.now(),
      operator: change.by,
      staff_email: change.staffEmail ?? null,
      approved_by: change.approver?.name ?? null,
      approver_email: change.approver?.email ?? null,
      command: change.command,
      arguments: JSON.stringify(change.arguments),
    })
    .onConflict((conflict) => conflict.column('run').doNothing())
    .execute();
}

/**
 * A context in which nothing changes unlogged. A transaction that touches a row logs `change` before it commits,
 * so one that is rolled back logs nothing; a write outside `transact` is refused.
 */
export function recording(context: Context, change: Change): Context {
  const run = newId(context.random);
  return {
    ...context,
    db: context.db.withPlugin(refuseWrites(`"${change.command}" must write through transact, to be logged`)),
    async logChanges(tx, work) {
      const watcher = watchWrites();
      const db = tx.db.withoutPlugins().withPlugin(watcher);
      const result = await work({ ...tx, db });
      if (watcher.wrote()) await recordChange({ ...tx, db }, change, run);
      return result;
    },
  };
}

export function readOnly(context: Context): Context {
  return { ...context, db: context.db.withPlugin(refuseWrites('A reading command must not write')) };
}

export interface ChangeFilter {
  readonly limit: number;
  readonly operator?: string | undefined;
  readonly since?: number | undefined;
}

/** Newest first. */
export async function listChanges(
  { db }: Context,
  { limit, operator, since = 0 }: ChangeFilter,
): Promise<(Change & { at: number })[]> {
  let query = db.selectFrom('operator_changes').selectAll().where('at', '>=', since);
  if (operator !== undefined)
    query = query.where(({ eb, fn }) => eb(fn('lower', ['operator']), '=', fn('lower', [eb.val(operator)])));
  const rows = await query.orderBy('id', 'desc').limit(limit).execute();
  return rows.map((row) => ({
    at: row.at,
    by: row.operator,
    command: row.command,
    arguments: JSON.parse(row.arguments) as string[],
  }));
}
