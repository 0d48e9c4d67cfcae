import { requireNotFrozen } from '#server/members/accounts/frozen.ts';
import type { Member } from '#server/members/accounts/members.ts';
import { requireCompleteProfile } from '#server/members/profile/completeness.ts';
import type { Context } from '#server/platform/context.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { moneyText } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';

/** What every order and withdrawal asks of its member. Check it again once the member is locked. */
export function requireGoodStanding(member: Member): void {
  if (member.disabled_at !== null) throw new Refusal('account_deactivated');
  requireNotFrozen(member);
  requireCompleteProfile(member);
  if (member.owed > 0)
    throw new Refusal('in_debt', { amount: moneyText(money(member.owed, member.currency)) });
}

/** Buying from the issuer, on either market, opens resale to a member for good. */
export async function hasBoughtPrimary({ db }: Context, memberId: string): Promise<boolean> {
  const trade = await db
    .selectFrom('trades')
    .select('seq')
    .where('buyer_id', '=', memberId)
    .where('seller_id', 'is', null)
    .limit(1)
    .executeTakeFirst();
  return trade !== undefined;
}
