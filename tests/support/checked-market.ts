import { randomUUID } from 'node:crypto';
import { creditTransfer } from '#server/money/deposits/bank-transfers.ts';
import { transferReferenceOf } from '#server/money/deposits/transfer-reference.ts';
import { transact } from '#server/platform/context.ts';
import { money } from '#shared/money/money.ts';
import { startMarket } from './market.ts';

/** A market with the product's own threshold and flags, at the time on which the command line runs. */
export const startCheckedMarket = (options = {}) =>
  startMarket({ checksMembers: true, now: Date.now(), ...options });

/** Credits a bank transfer of that many euros, and gives its bank reference. */
export async function transferIn({ context }, member, euros) {
  const bankReference = randomUUID().slice(0, 18);
  const transferReference = await transferReferenceOf(context, member.id);
  const amount = money(Math.round(euros * 100), 'EURO');
  await transact(context, (tx) => creditTransfer(tx, { transferReference, bankReference, amount }));
  return bankReference;
}
