import type { Member } from '#server/members/accounts/members.ts';
import type { Context } from '#server/platform/context.ts';
import { isGift } from '#shared/gifts.ts';
import { signStatement } from './signing.ts';
import { statementOf, type Acquisition } from './statements.ts';

/** The completed purchase or the accepted gift that has this reference. */
export async function findAcquisition({ db }: Context, reference: string): Promise<Acquisition | undefined> {
  if (!isGift(reference)) {
    return db
      .selectFrom('purchases')
      .selectAll()
      .where('reference', '=', reference)
      .where('state', '=', 'COMPLETED')
      .executeTakeFirst();
  }
  return db
    .selectFrom('gifts')
    .innerJoin('members', 'members.id', 'gifts.recipient_id')
    .select(['reference', 'painting_id', 'parts', 'members.id as member_id', 'currency'])
    .select('recipient_name as holder')
    .where('reference', '=', reference)
    .where('state', '=', 'ACCEPTED')
    .executeTakeFirst();
}

async function storedCode({ db }: Context, reference: string): Promise<string | undefined> {
  const stored = isGift(reference)
    ? db.selectFrom('gifts').select('certificate as code').where('reference', '=', reference)
    : db.selectFrom('certificates').select('code').where('purchase', '=', reference);
  return (await stored.executeTakeFirst())?.code ?? undefined;
}

/** The code of a certificate: the first one signed stands for good. */
export async function issueCertificate(
  context: Context,
  member: Member,
  acquired: Acquisition,
): Promise<string> {
  const { db } = context;
  const { reference } = acquired;
  const earlier = await storedCode(context, reference);
  if (earlier) return earlier;
  const code = signStatement(context, await statementOf(context, member, acquired));
  const store = isGift(reference)
    ? db
        .updateTable('gifts')
        .set({ certificate: code })
        .where('reference', '=', reference)
        .where('certificate', 'is', null)
    : db
        .insertInto('certificates')
        .values({ purchase: reference, code })
        .onConflict((conflict) => conflict.doNothing());
  await store.execute();
  return (await storedCode(context, reference)) ?? code;
}
