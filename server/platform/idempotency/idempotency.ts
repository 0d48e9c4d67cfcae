import { Refusal } from '#shared/failures/failure.ts';
import { CountedRefusal, sign, type Context, type Transaction } from '../context.ts';
import type { OperationTables } from './tables.ts';

type Operation = OperationTables['operations'];

/**
 * Takes a key and returns undefined, or returns the operation that has it. A rival that is still running blocks
 * the insert until it commits or rolls back, so this is also the first of a command's locks.
 */
export async function claimKey(
  { db, clock }: Context,
  claim: Omit<Operation, 'created_at' | 'result'>,
): Promise<Operation | undefined> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('operations')
    .values({ ...claim, created_at: clock.now() })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (numInsertedOrUpdatedRows === 1n) return undefined;
  return db
    .selectFrom('operations')
    .selectAll()
    .where('member_id', '=', claim.member_id)
    .where('key', '=', claim.key)
    .executeTakeFirstOrThrow();
}

export interface Command {
  readonly memberId: string;
  readonly key: string;
  readonly route: string;
  readonly input: unknown;
}

/** Runs a command once for its key, and stores its JSON result in the same transaction. A failure uses up no key. */
export async function runOnce(
  tx: Transaction,
  command: Command,
  run: () => Promise<unknown>,
): Promise<unknown> {
  const { memberId, key, route } = command;
  const fingerprint = sign(tx, 'operation', route, command.input);
  const earlier = await claimKey(tx, { member_id: memberId, key, route, fingerprint });
  if (earlier) {
    if (earlier.result === null) throw new Refusal('key_voided');
    if (earlier.fingerprint !== fingerprint) throw new Refusal('key_reused');
    return JSON.parse(earlier.result);
  }
  try {
    const result = await run();
    await tx.db
      .updateTable('operations')
      .set({ result: JSON.stringify(result) })
      .where('member_id', '=', memberId)
      .where('key', '=', key)
      .execute();
    return result;
  } catch (error) {
    if (error instanceof CountedRefusal) {
      await tx.db.deleteFrom('operations').where('member_id', '=', memberId).where('key', '=', key).execute();
    }
    throw error;
  }
}
