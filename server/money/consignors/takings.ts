import { available, consignorOwner, platform } from '#server/ledger/accounts.ts';
import { balanceOf, moveMoney, post, type Transfer } from '#server/ledger/ledger.ts';
import { lockPainting } from '#server/market/catalogue/paintings.ts';
import { consignmentOf, setOverpaid, takingsOwner } from '#server/market/consignments/earnings.ts';
import type { Consignment } from '#server/market/consignments/tables.ts';
import type { Transaction } from '#server/platform/context.ts';
import { newReference } from '#server/platform/random.ts';
import { money, type Currency, type Money } from '#shared/money/money.ts';

/**
 * Brings the takings of a consignor's paintings into their own account, repays from it what they were overpaid, and
 * gives what is left. The caller has locked the catalogue, which lets it lock several paintings.
 */
export async function gatherTakings(
  tx: Transaction,
  consignorId: string,
  currency: Currency,
): Promise<Money> {
  const paintings = await tx.db
    .selectFrom('consignments')
    .innerJoin('paintings', 'id', 'painting_id')
    .select('id')
    .where('consignor_id', '=', consignorId)
    .where('currency', '=', currency)
    .orderBy('id')
    .execute();
  const own = available(consignorOwner(consignorId));
  let cents = 0;
  const [transfers, consignments]: [Transfer[], Consignment[]] = [[], []];
  for (const { id } of paintings) {
    await lockPainting(tx, id);
    const consignment = await consignmentOf(tx, id);
    if (!consignment) continue;
    const takings = available(takingsOwner(consignment));
    const taken = (await balanceOf(tx, takings.owner, currency)).available;
    transfers.push(moveMoney(money(taken, currency), takings, own));
    consignments.push(consignment);
    cents += taken;
  }
  // Read last: while its paintings are locked, nothing else takes from it.
  cents += (await balanceOf(tx, own.owner, currency)).available;
  for (const consignment of consignments) {
    const repaid = Math.min(consignment.overpaid, cents);
    if (repaid === 0) continue;
    await setOverpaid(tx, consignment, consignment.overpaid - repaid);
    transfers.push(moveMoney(money(repaid, currency), own, platform.consigned));
    cents -= repaid;
  }
  if (transfers.some(({ amount }) => amount > 0))
    await post(tx, { reference: newReference(tx.random, 'TAK'), step: 'post', kind: 'takings', transfers });
  return money(cents, currency);
}
