import { lockMember, lockMembers, type Member } from '#server/members/accounts/members.ts';
import { addCheck, markVerified } from '#server/members/identity/checks.ts';
import { isVerified } from '#server/members/identity/threshold.ts';
import { clearFlag, findNewFlags, openFlagsOf, storeFlags } from '#server/money/flags/flags.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';

/** Its check digits are right, but no bank has the code 00000. */
const sharedBank = { account_owner: 'Invented Holdings Ltd', iban: 'FR7600000000000000000000485' };

const standIn = { by: 'Practice market', note: 'Cleared without review: the money is not real.' };

/** Two collectors share a company's bank account, which gives the back office flags to show. */
export async function addSampleFlags(tx: Transaction, collectors: readonly Member[]): Promise<void> {
  await tx.db
    .insertInto('bank_records')
    .values(
      collectors.slice(0, 2).map(({ id }) => ({ member_id: id, ...sharedBank, saved_at: tx.clock.now() })),
    )
    .execute();
}

/** The sample collector and the simulated ones must keep trading, whatever they move and whatever the threshold. */
export async function verifyCollectors(context: Context): Promise<void> {
  const { sample_collector, simulation } = await readSettings(context);
  const ids = [sample_collector ?? [], simulation?.traders ?? []].flat();
  await transact(context, async (tx) => {
    const locked = await lockMembers(tx, ids);
    for (const member of ids.map(locked).filter((each) => !isVerified(each))) {
      await addCheck(tx, { member_id: member.id, method: 'practice', state: 'VERIFIED' });
      await markVerified(tx, member);
    }
  });
}

/** What an operator would do before approving a withdrawal. */
export async function clearPracticeFlags(tx: Transaction, memberId: string): Promise<void> {
  await lockMember(tx, memberId);
  await storeFlags(tx, await findNewFlags(tx, { memberId }));
  for (const id of await openFlagsOf(tx, memberId)) await clearFlag(tx, id, standIn);
}
