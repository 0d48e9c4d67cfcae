import { DAY_MS } from '#shared/time.ts';
import { transact, type Context, type Transaction } from '../context.ts';
import { stepsOf, transactAndRest, type TaskKind } from './tasks.ts';

/** For items too bulky for `startTask`: stores them over several transactions. Nothing is applied until `startDraft`. */
export async function draftTask<Item>(
  context: Context,
  kind: TaskKind<Item>,
  reference: string,
  items: readonly Item[],
): Promise<void> {
  await transact(context, ({ db, clock }) =>
    db
      .insertInto('tasks')
      .values({ reference, kind: kind.name, created_at: clock.now(), started_at: null })
      .execute(),
  );
  for (const steps of stepsOf(kind, reference, items))
    await transactAndRest(context, ({ db }) => db.insertInto('task_steps').values(steps).execute());
}

export async function startDraft({ db, clock }: Transaction, reference: string): Promise<void> {
  await db
    .updateTable('tasks')
    .set({ started_at: clock.now() })
    .where('reference', '=', reference)
    .returning('reference')
    .executeTakeFirstOrThrow();
}

/** Leaves a task that has started. */
export function discardDraft(context: Context, reference: string): Promise<void> {
  return transact(context, async ({ db }) => {
    const draft = db.selectFrom('tasks').select('reference').where('reference', '=', reference);
    if (!(await draft.where('started_at', 'is', null).forUpdate().executeTakeFirst())) return;
    await db.deleteFrom('task_steps').where('task', '=', reference).execute();
    await db.deleteFrom('tasks').where('reference', '=', reference).execute();
  });
}

/** Deletes the drafts that a killed command left behind. */
export async function forgetOldDrafts(context: Context): Promise<void> {
  const drafts = await context.db
    .selectFrom('tasks')
    .select('reference')
    .where('started_at', 'is', null)
    .where('created_at', '<=', context.clock.now() - DAY_MS)
    .execute();
  for (const { reference } of drafts) await discardDraft(context, reference);
}
