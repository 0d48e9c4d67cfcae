import { available, consignorOwner, held, platform, type Account } from '#server/ledger/accounts.ts';
import { moveMoney, post } from '#server/ledger/ledger.ts';
import { lockCatalogue } from '#server/market/catalogue/paintings.ts';
import { addLine } from '#server/market/consignments/earnings.ts';
import type { Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newReference } from '#server/platform/random.ts';
import type { BankRecord } from '#shared/contract/profile.ts';
import { moneyText } from '#shared/money/format.ts';
import { money, type Currency, type Money } from '#shared/money/money.ts';
import { fill } from '#shared/text.ts';
import { consignorNamed } from '../consignors/consignors.ts';
import { gatherTakings } from '../consignors/takings.ts';
import { requirePayoutsReleased } from '../payout-hold.ts';
import type { PayoutRecord } from './tables.ts';
import { amountOf } from './withdrawals.ts';

/** Where a payout's money comes from, and where it waits for the bank. */
function accountsOf({ consignor_id, offer, cost }: PayoutRecord): { source: Account; waiting: Account } {
  if (cost !== null) return { source: platform.costsDue, waiting: platform.costPayouts };
  if (offer !== null) return { source: platform.offers, waiting: platform.offerRefunds };
  if (consignor_id === null) return { source: platform.capital, waiting: platform.housePayouts };
  const owner = consignorOwner(consignor_id);
  return { source: available(owner), waiting: held(owner) };
}

async function addToStatement(
  tx: Transaction,
  { consignor_id, reference, currency, amount }: PayoutRecord,
  kind: 'payout' | 'payout back',
): Promise<void> {
  if (consignor_id === null) return;
  const gross = kind === 'payout' ? -amount : amount;
  await addLine(tx, {
    consignor_id,
    painting_id: null,
    kind,
    reference,
    currency,
    parts: 0,
    gross,
    commission: 0,
  });
}

/** With nothing in `payee`, it is the house's own money. */
export async function openPayout(
  tx: Transaction,
  payee: Partial<Pick<PayoutRecord, 'consignor_id' | 'offer' | 'cost'>>,
  amount: Money,
  { account_owner, iban }: BankRecord,
): Promise<PayoutRecord> {
  await requirePayoutsReleased(tx);
  if (amount.cents <= 0) {
    const text = { en: 'A payout must be at least 0.01.', fr: 'Un versement doit être d’au moins 0,01.' };
    throw new OperatorError(text, { field: 'amount' });
  }
  const payout = await tx.db
    .insertInto('payouts')
    .values({
      reference: newReference(tx.random, 'OUT'),
      ...payee,
      amount: amount.cents,
      currency: amount.currency,
      account_owner,
      iban,
      state: 'PENDING',
      requested_at: tx.clock.now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const { source, waiting } = accountsOf(payout);
  const transfers = [moveMoney(amount, source, waiting)];
  await post(tx, { reference: payout.reference, step: 'hold', kind: 'payout', transfers });
  await addToStatement(tx, payout, 'payout');
  return payout;
}

/** Sets aside what a consignor is owed in a currency, or `cents` of it, for the next batch. */
export async function payConsignor(
  tx: Transaction,
  typed: string,
  currency: Currency,
  cents?: number,
): Promise<PayoutRecord> {
  await lockCatalogue(tx);
  const { id, name, account_owner, iban } = await consignorNamed(tx, typed);
  if (iban === null)
    throw new OperatorError({
      en: `${name} has no IBAN on record.`,
      fr: `${name} n’a pas d’IBAN enregistré.`,
    });
  const owed = await gatherTakings(tx, id, currency);
  if (owed.cents === 0 || (cents ?? 0) > owed.cents) {
    const text = { en: '{name} is owed {owed}, and no more.', fr: 'Il n’est dû que {owed} à {name}.' };
    throw new OperatorError(fill(text, { name, owed: moneyText(owed) }));
  }
  return openPayout(tx, { consignor_id: id }, money(cents ?? owed.cents, currency), {
    account_owner: account_owner ?? name,
    iban,
  });
}

/** Sets aside some of the house's own money. The command's guard on the shortfall refuses more than it has. */
export function payHouse(tx: Transaction, amount: Money, bank: BankRecord): Promise<PayoutRecord> {
  return openPayout(tx, {}, amount, bank);
}

/** Sets aside the money of an offer that failed, which the caller has found to be owed. */
export function payBackOffer(
  tx: Transaction,
  offer: string,
  amount: Money,
  bank: BankRecord,
): Promise<PayoutRecord> {
  return openPayout(tx, { offer }, amount, bank);
}

/** Take it after any member's lock. */
export async function lockPayouts(
  { db }: Transaction,
  references: readonly string[],
): Promise<PayoutRecord[]> {
  if (references.length === 0) return [];
  return db
    .selectFrom('payouts')
    .selectAll()
    .where('reference', 'in', references)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

/** Closes a locked, pending payout: its money leaves for the bank, or goes back to its owner. */
export async function decidePayout(
  tx: Transaction,
  payout: PayoutRecord,
  decision: Pick<PayoutRecord, 'state' | 'reason' | 'returned'>,
): Promise<void> {
  const [{ reference }, { source, waiting }] = [payout, accountsOf(payout)];
  const approved = decision.state === 'APPROVED';
  await tx.db
    .updateTable('payouts')
    .set({ ...decision, decided_at: tx.clock.now() })
    .where('reference', '=', reference)
    .execute();
  const transfers = [moveMoney(amountOf(payout), waiting, approved ? platform.bank : source)];
  await post(tx, { reference, step: 'close', kind: approved ? 'payout' : 'release', transfers });
  if (!approved) await addToStatement(tx, payout, 'payout back');
}

/** The bank sent back a locked payout that was approved. It stays so, and its money is owed again. */
export async function takeBackPayout(tx: Transaction, payout: PayoutRecord, returned: string): Promise<void> {
  const { reference } = payout;
  await tx.db.updateTable('payouts').set({ returned }).where('reference', '=', reference).execute();
  const transfers = [moveMoney(amountOf(payout), platform.bank, accountsOf(payout).source)];
  await post(tx, { reference, step: 'return:1', kind: 'payout-return', transfers });
  await addToStatement(tx, payout, 'payout back');
}
