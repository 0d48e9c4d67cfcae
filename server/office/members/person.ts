import type { Member } from '#server/members/accounts/members.ts';
import type { Context } from '#server/platform/context.ts';

export const ERASED = '[erased]';

/** What marks a row or a text as a member's. Their name does not, since others may have it. */
export interface Person {
  readonly id: string;
  /** The address that stands for theirs from now on. */
  readonly anonymous: string;
  /** Former ones too, unless another member has taken them since. */
  readonly emails: readonly string[];
  /** In E.164. */
  readonly phone: string | null;
  readonly picture: string | null;
  /** The accounts that this person was paid on. */
  readonly ibans: readonly string[];
  /** Of their transfers, deposits, withdrawals, corrections and offers, which the books keep. */
  readonly references: readonly string[];
}

export async function personOf({ db }: Context, member: Member): Promise<Person> {
  const { id } = member;
  const former = await db
    .selectFrom('former_emails')
    .select('email')
    .where('member_id', '=', id)
    .where('email', 'not in', db.selectFrom('members').select('email'))
    .execute();
  const offers = db.selectFrom('offers').select('reference').where('buyer_id', '=', id);
  const refunds = await db
    .selectFrom('payouts')
    .select(['reference', 'iban'])
    .where('offer', 'in', offers)
    .execute();
  const references = await db
    .selectFrom('transfer_references')
    .select('reference')
    .where('member_id', '=', id)
    .union(db.selectFrom('withdrawals').select('reference').where('member_id', '=', id))
    .union(db.selectFrom('corrections').select('reference').where('member_id', '=', id))
    .union(offers)
    .union(db.selectFrom('bank_credits').select('reference').where('member_id', '=', id))
    .union(db.selectFrom('bank_credits').select('bank_reference as reference').where('member_id', '=', id))
    .execute();
  const paid = await db
    .selectFrom('withdrawals')
    .select('iban')
    .distinct()
    .where('member_id', '=', id)
    .execute();
  return {
    id,
    ibans: [...paid, ...refunds].map(({ iban }) => iban),
    anonymous: `${id}@erased.invalid`,
    emails: [member.email, ...former.map(({ email }) => email)],
    phone: member.phone_number && `${member.phone_code}${member.phone_number}`,
    picture: member.picture,
    // A refund that names its offer by the painting has nothing else of theirs than the IBAN.
    references: [
      ...references.map(({ reference }) => reference),
      ...refunds.flatMap(({ reference, iban }) => [reference, iban]),
    ],
  };
}
