import { setTimeout as sleep } from 'node:timers/promises';
import { transact, type Context, type Transaction } from '../context.ts';
import type { TaskTables } from './tables.ts';

/** Few enough that a step holds its locks for some tens of milliseconds. */
export const ITEMS_PER_STEP = 50;
const STEPS_PER_INSERT = 20;
/** Bounds one run of the job, which a server that is stopping waits for. */
const STEPS_PER_RUN = 50;
const SHORTEST_REST_MS = 5;

export interface Step {
  /** That of its task. */
  readonly reference: string;
  /** From 0. */
  readonly position: number;
}

/**
 * Work too large for one transaction. Its outcome is fixed beforehand as a list of items, which are stored as JSON and
 * applied in order, a few at a time. Name each kind in `server/jobs.ts`, so that the server resumes it after a crash.
 */
export interface TaskKind<Item = unknown> {
  readonly name: string;
  /** The market has moved since the items were fixed, so it must do what it can with them rather than refuse. */
  apply(tx: Transaction, items: readonly Item[], step: Step): Promise<void>;
  /** In cents. */
  amountOf?(item: Item): number;
}

function inGroupsOf<T>(size: number, list: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(list.length / size) }, (_, at) =>
    list.slice(at * size, (at + 1) * size),
  );
}

/** The rows of a task's steps, in groups that one statement inserts quickly. */
export function stepsOf<Item>(
  kind: TaskKind<Item>,
  task: string,
  items: readonly Item[],
): TaskTables['task_steps'][][] {
  const steps = inGroupsOf(ITEMS_PER_STEP, items).map((some, position) => ({
    task,
    position,
    amount: some.reduce((cents, item) => cents + (kind.amountOf?.(item) ?? 0), 0),
    items: JSON.stringify(some),
  }));
  return inGroupsOf(STEPS_PER_INSERT, steps);
}

/** Once this commits, every item will be applied, once. */
export async function startTask<Item>(
  { db, clock }: Transaction,
  kind: TaskKind<Item>,
  reference: string,
  items: readonly Item[],
): Promise<void> {
  const now = clock.now();
  await db
    .insertInto('tasks')
    .values({ reference, kind: kind.name, created_at: now, started_at: now })
    .execute();
  for (const steps of stepsOf(kind, reference, items))
    await db.insertInto('task_steps').values(steps).execute();
}

/**
 * Applies a task's next step, and says whether there was one. The step is deleted in the same transaction, and its row
 * lock makes a second process wait and then take the one after.
 */
export async function takeStep(tx: Transaction, kind: TaskKind, reference: string): Promise<boolean> {
  const step = await tx.db
    .selectFrom('task_steps')
    .select(['position', 'items'])
    .where('task', '=', reference)
    .orderBy('position')
    .limit(1)
    .forUpdate()
    .executeTakeFirst();
  if (!step) return false;
  const { position } = step;
  await kind.apply(tx, JSON.parse(step.items) as unknown[], { reference, position });
  await tx.db
    .deleteFrom('task_steps')
    .where('task', '=', reference)
    .where('position', '=', position)
    .execute();
  return true;
}

/** One of a long series of transactions. It then rests for half as long as it took, to let other writers in. */
export async function transactAndRest<T>(
  context: Context,
  work: (tx: Transaction) => Promise<T>,
): Promise<T> {
  let began = 0;
  const result = await transact(context, (tx) => {
    began = performance.now();
    return work(tx);
  });
  await sleep(Math.max(SHORTEST_REST_MS, (performance.now() - began) / 2));
  return result;
}

/** Applies the steps that are left of a started task. Any number of processes may do so at once. */
export async function runTask(
  context: Context,
  kind: TaskKind,
  reference: string,
  maxSteps = Infinity,
): Promise<void> {
  for (let taken = 0; taken < maxSteps; taken += 1)
    if (!(await transactAndRest(context, (tx) => takeStep(tx, kind, reference)))) return;
}

/** The references of the started tasks of one kind that have steps left, oldest first. */
export async function unfinishedTasks({ db }: Context, kind: TaskKind): Promise<string[]> {
  const tasks = await db
    .selectFrom('tasks')
    .select('reference')
    .where('reference', 'in', db.selectFrom('task_steps').select('task'))
    .where('kind', '=', kind.name)
    .where('started_at', 'is not', null)
    .orderBy('started_at')
    .execute();
  return tasks.map(({ reference }) => reference);
}

/** The job that advances the tasks of one kind. One that fails holds up no other. */
export async function resumeTasks(context: Context, kind: TaskKind): Promise<void> {
  const failures: Error[] = [];
  for (const reference of await unfinishedTasks(context, kind)) {
    await runTask(context, kind, reference, STEPS_PER_RUN).catch((cause: unknown) => {
      failures.push(new Error(`A step of ${reference} failed`, { cause }));
    });
  }
  if (failures[0]) throw failures[0];
}
