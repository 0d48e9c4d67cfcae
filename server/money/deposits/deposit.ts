import { available, type Account } from '#server/ledger/accounts.ts';
import { moveMoney, post } from '#server/ledger/ledger.ts';
import { rateNow } from '#server/market/rates/rates.ts';
import { lockMember } from '#server/members/accounts/members.ts';
import type { Transaction } from '#server/platform/context.ts';
import { newReference } from '#server/platform/random.ts';
import type { Money } from '#shared/money/money.ts';

/** Credits a wallet in its own currency, and returns the deposit's reference. */
export async function deposit(
  tx: Transaction,
  memberId: string,
  amount: Money,
  source: Account,
): Promise<string> {
  const member = await lockMember(tx, memberId);
  if (amount.currency !== member.currency) throw new TypeError(`This wallet is in ${member.currency}`);
  const reference = newReference(tx.random, 'DEP');
  await post(tx, {
    reference,
    step: 'post',
    kind: 'deposit',
    transfers: [moveMoney(amount, source, available(memberId))],
    rows: [
      {
        member_id: memberId,
        kind: 'DEPOSIT',
        total: amount.cents,
        wallet_change: amount.cents,
        rate: await rateNow(tx),
      },
    ],
  });
  return reference;
}
