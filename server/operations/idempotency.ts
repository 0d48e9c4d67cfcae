import { Refusal } from '#shared/failures/failure.ts';
import { preparedCount, preparedWrite } from '../database/prepared.ts';
import { CountedRefusal, sign, type Context, type Transaction } from '../platform/context.ts';
import type { OperationTables } from './tables.ts';

type Operation = OperationTables['operations'];

const insertKey = preparedCount((db, operation: Omit<Operation, 'result'>) =>
  db
    .insertInto('operations')
    .values(operation)
    .onConflict((conflict) => conflict.doNothing()),
);

const storeResult = preparedWrite(
  (db, { member_id, key, result }: Pick<Operation, 'member_id' | 'key' | 'result'>) =>
    db.updateTable('operations').set({ result }).where('member_id', '=', member_id).where('key', '=', key),
);

/**
 * Takes a key and returns undefined, or returns the operation that has it. A rival that is still running blocks
 * the insert until it commits or rolls back, so this is also the first of a command's locks.
 */
export async function claimKey(
  { db, clock }: Context,
  claim: Omit<Operation, 'created_at' | 'result'>,
): Promise<Operation | undefined> {
  if ((await insertKey(db, { ...claim, created_at: clock.now() })) === 1) return undefined;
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
    await storeResult(tx.db, { member_id: memberId, key, result: JSON.stringify(result) });
    return result;
  } catch (error) {
    if (error instanceof CountedRefusal) {
      await tx.db.deleteFrom('operations').where('member_id', '=', memberId).where('key', '=', key).execute();
    }
    throw error;
  }
}
