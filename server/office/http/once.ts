import { sign, type Context } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { Refusal, type Failure } from '#shared/failures/failure.ts';
import type { CommandAnswer } from '#shared/office/api.ts';

const UNFINISHED: Failure = {
  status: 409,
  code: 'unfinished',
  error: {
    en: 'This request is still under way, or was cut short. Look in the log before you make it again.',
    fr: 'Cette demande est encore en cours, ou a été interrompue. Consultez le journal avant de la refaire.',
  },
};

/**
 * Runs a request at most once for its key, and gives a retry the first answer. A command may take several
 * transactions, so the key is taken before them all. A refusal gives it back; after any other failure nobody knows what
 * was done, and it stays taken.
 */
export async function once(
  context: Context,
  { staffId, key, request }: { staffId: string; key: string; request: unknown },
  run: () => Promise<CommandAnswer>,
): Promise<CommandAnswer> {
  const { db, clock } = context;
  const [own, fingerprint] = [{ staff_id: staffId, key }, sign(context, 'staff request', request)];
  const taken = await db
    .insertInto('staff_requests')
    .values({ ...own, fingerprint, created_at: clock.now() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('key')
    .executeTakeFirst();
  if (!taken) {
    const earlier = await db
      .selectFrom('staff_requests')
      .selectAll()
      .where((row) => row.and(own))
      .executeTakeFirst();
    if (earlier && earlier.fingerprint !== fingerprint) throw new Refusal('key_reused');
    if (!earlier?.answer) throw new Refusal(UNFINISHED);
    return JSON.parse(earlier.answer) as CommandAnswer;
  }

  const answer = await run().catch(async (error: unknown) => {
    if (error instanceof OperatorError || error instanceof Refusal)
      await db
        .deleteFrom('staff_requests')
        .where((row) => row.and(own))
        .execute();
    throw error;
  });
  await db
    .updateTable('staff_requests')
    .set({ answer: JSON.stringify(answer) })
    .where((row) => row.and(own))
    .execute();
  return answer;
}
