import type { Money } from '#shared/money/money.ts';
import { lockMember } from '../accounts/members.ts';
import { appendActivity } from '../books/activity.ts';
import type { Transaction } from '../platform/context.ts';
import { newReference } from '../platform/random.ts';
import { rateNow } from '../rates/rates.ts';
import { available, type Account } from './accounts.ts';
import { moveMoney, post } from './ledger.ts';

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
  });
  await appendActivity(tx, memberId, {
    kind: 'DEPOSIT',
    reference,
    total: amount.cents,
    wallet_change: amount.cents,
    rate: await rateNow(tx),
  });
  return reference;
}
