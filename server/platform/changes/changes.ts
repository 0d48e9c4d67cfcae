import { sql, type SelectQueryBuilder } from 'kysely';
import type { Context } from '../context.ts';
import type { Tables } from '../database/tables.ts';
import { newId } from '../random.ts';
import { refuseWrites, watchWrites } from './writes.ts';

/** Who is named for a change that a timed job makes. */
export const THE_SERVER = 'the server';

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
  /** The name or address of whoever acted or approved. */
  readonly operator?: string | undefined;
  readonly search?: string | undefined;
  readonly since?: number | undefined;
}

const people = ['operator', 'staff_email', 'approved_by', 'approver_email'] as const;

function changesMatching(
  { db }: Context,
  { operator, search, since = 0 }: ChangeFilter,
): SelectQueryBuilder<Tables, 'operator_changes', object> {
  let query = db.selectFrom('operator_changes').where('at', '>=', since);
  if (operator !== undefined) {
    query = query.where((row) =>
      row.or(people.map((column) => sql<boolean>`lower(${sql.ref(column)}) = lower(${operator})`)),
    );
  }
  for (const word of search?.split(/\s+/, 10) ?? []) {
    const pattern = `%${word.replaceAll(/[!%_]/g, '!$&')}%`;
    const holds = (column: string) =>
      sql<boolean>`lower(${sql.ref(column)}) like lower(${pattern}) escape '!'`;
    query = query.where((row) => row.or([...people, 'command', 'arguments'].map(holds)));
  }
  return query;
}

export async function countChanges(context: Context, filter: ChangeFilter): Promise<number> {
  const { count } = await changesMatching(context, filter)
    .select((row) => row.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

/** Newest first. */
export async function listChanges(
  context: Context,
  { limit, offset = 0, ...filter }: ChangeFilter & { readonly limit: number; readonly offset?: number },
): Promise<(Change & { id: number; at: number })[]> {
  const rows = await changesMatching(context, filter)
    .selectAll()
    .orderBy('id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map(({ approved_by: name, approver_email: email, ...row }) => ({
    id: row.id,
    at: row.at,
    by: row.operator,
    staffEmail: row.staff_email ?? undefined,
    approver: name !== null && email !== null ? { name, email } : undefined,
    command: row.command,
    arguments: JSON.parse(row.arguments) as string[],
  }));
}
