import { sql } from 'kysely';
import { lockUnerased, reservationsOf } from '#server/market/trading/restrictions.ts';
import { updateMember, type Member } from '#server/members/accounts/members.ts';
import type { Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { findEstate } from '#server/works/estates/deaths.ts';
import { moneyState } from '#server/works/offers/money.ts';
import { Market } from '#shared/parts.ts';
import { fill, type Text } from '#shared/text.ts';
import { erasers } from './erasers.ts';
import { personOf } from './person.ts';

const refusal = {
  en: 'The data of {email} cannot be erased: {obstacle}.',
  fr: 'Les données de {email} ne peuvent pas être effacées\u00a0: {obstacle}.',
};

async function obstacleTo(tx: Transaction, member: Member): Promise<Text | undefined> {
  if (member.disabled_at === null)
    return { en: 'the account is not disabled', fr: 'le compte n’est pas désactivé' };
  const isShared = Boolean((await findEstate(tx, member.id))?.shared_at);
  if (member.frozen_reason !== null && !isShared)
    return { en: 'the account is frozen', fr: 'le compte est gelé' };
  if (member.owed > 0) return { en: 'the member is in debt', fr: 'le membre a une dette' };
  const held = await tx.db
    .selectFrom('balances')
    .select('asset')
    .where('owner', '=', member.id)
    .where((row) => row.or([row('available', '>', 0), row('held', '>', 0)]))
    .execute();
  if (held.some(({ asset }) => asset !== member.currency))
    return { en: 'the account still holds parts', fr: 'le compte détient encore des parts' };
  if (held.length > 0)
    return { en: 'the account still holds money', fr: 'le compte contient encore de l’argent' };
  const unsettled = await tx.db
    .selectFrom('payments')
    .innerJoin('purchases', 'reference', 'purchase')
    .select('purchase')
    .where('member_id', '=', member.id)
    .where('payments.state', 'in', ['WAITING', 'PENDING', 'REFUNDING'])
    .execute();
  if (unsettled.length > 0 || (await reservationsOf(tx, member.id)).length > 0)
    return { en: 'a payment or a refund is under way', fr: 'un paiement ou un remboursement est en cours' };
  const offers = await tx.db
    .selectFrom('offers')
    .select('reference')
    .where('buyer_id', '=', member.id)
    .where(moneyState, 'in', ['held', 'owed', 'returning'])
    .execute();
  if (offers.length > 0)
    return { en: 'the money of their offer is still here', fr: 'l’argent de son offre est encore ici' };
  const refundable = await tx.db
    .selectFrom('purchases')
    .innerJoin('paintings', 'paintings.id', 'painting_id')
    .leftJoin('chargebacks', 'purchase', 'reference')
    .select('reference')
    .where('member_id', '=', member.id)
    .where('state', '=', 'COMPLETED')
    .where('paintings.market', '=', Market.primary)
    .where('life', '=', 'active')
    .where(sql<boolean>`purchases.parts > coalesce(chargebacks.parts, 0)`)
    .executeTakeFirst();
  if (refundable) {
    return {
      en: 'the member bought in a sale that may still be refunded',
      fr: 'le membre a acheté dans une vente qui peut encore être remboursée',
    };
  }
  return undefined;
}

/** Leaves of a closed account only its id, its currency and the figures of its books. */
export async function eraseMember(tx: Transaction, memberId: string): Promise<void> {
  const member = await lockUnerased(tx, memberId);
  const obstacle = await obstacleTo(tx, member);
  if (obstacle) throw new OperatorError(fill(refusal, { email: member.email, obstacle }));
  const person = await personOf(tx, member);
  await updateMember(tx, memberId, {
    erased_at: tx.clock.now(),
    email: person.anonymous,
    first_name: '',
    last_name: '',
    country: null,
    verified_name: null,
    birth_date: null,
    phone_code: null,
    phone_number: null,
    phone_slug: null,
    picture: null,
    paypal_email: null,
    password_hash: null,
    temporary_password_until: null,
    temporary_password_used_at: null,
    email_verified_at: null,
    phone_verified_at: null,
    activity_mail: 0,
    mail_due: 0,
  });
  // Last of all, since the log's line for this very command names the member.
  tx.beforeCommit.add(async () => {
    await tx.db.insertInto('erasing').values({ member_id: memberId }).execute();
    for (const erase of Object.values(erasers)) await erase(tx, person);
    await tx.db.deleteFrom('erasing').execute();
  });
}
