import type { Transaction } from '#server/platform/context.ts';
import type { PartMovement } from './tables.ts';

/** Call it beside each entry that gives a member parts, or takes them, without a trade: `audit` counts on it. */
export async function recordMovements(
  { db }: Transaction,
  movements: readonly PartMovement[],
): Promise<void> {
  const moved = movements.filter(({ parts }) => parts !== 0);
  if (moved.length > 0) await db.insertInto('part_movements').values(moved).execute();
}
