import type { Member } from '#server/members/accounts/members.ts';
import type { Context } from '#server/platform/context.ts';
import { isInheritance } from '#shared/estates/reference.ts';
import { isGift } from '#shared/gifts.ts';
import { signStatement } from './signing.ts';
import { statementOf, type Acquisition } from './statements.ts';

/** The completed purchase, accepted gift or inheritance that has this reference. */
export async function findAcquisition({ db }: Context, reference: string): Promise<Acquisition | undefined> {
  if (isInheritance(reference)) {
    return db
      .selectFrom('inherited_parts')
      .innerJoin('members', 'members.id', 'member_id')
      .select(['reference', 'painting_id', 'parts', 'member_id', 'currency', 'holder'])
      .where('reference', '=', reference)
      .executeTakeFirst();
  }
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

/** The table that keeps the code beside its own record. A purchase's is in `certificates`. */
function keeperOf(reference: string): 'gifts' | 'inherited_parts' | undefined {
  if (isGift(reference)) return 'gifts';
  return isInheritance(reference) ? 'inherited_parts' : undefined;
}

async function storedCode({ db }: Context, reference: string): Promise<string | undefined> {
  const keeper = keeperOf(reference);
  const stored = keeper
    ? db.selectFrom(keeper).select('certificate as code').where('reference', '=', reference)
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
  const keeper = keeperOf(reference);
  const store = keeper
    ? db
        .updateTable(keeper)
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
