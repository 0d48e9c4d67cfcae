import { sql, type SelectQueryBuilder } from 'kysely';
import { platform } from '#server/ledger/accounts.ts';
import { moveMoney, post } from '#server/ledger/ledger.ts';
import { lockPainting } from '#server/market/catalogue/paintings.ts';
import { payBackOffer } from '#server/money/withdrawals/payouts.ts';
import type { PayoutRecord } from '#server/money/withdrawals/tables.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newReference } from '#server/platform/random.ts';
import type { BankRecord } from '#shared/contract/profile.ts';
import { money } from '#shared/money/money.ts';
import { moneyStates, type MoneyState } from '#shared/office/commands/offers.ts';
import { fill, inEachLanguage } from '#shared/text.ts';
import { standingOffer } from './closing.ts';
import type { OfferRecord } from './tables.ts';

/** Where the money of a row of `offers` is. A refund that was rejected or returned leaves it owed. */
export const moneyState = sql<MoneyState>`case
  when offers.reversal is not null then 'reversed'
  when offers.state in ('OPEN', 'ACCEPTED') then 'held'
  when offers.state = 'SETTLED' then 'paid'
  else coalesce((
    select case payouts.state when 'PENDING' then 'returning' else 'returned' end from payouts
    where payouts.offer = offers.reference and payouts.state <> 'REJECTED' and returned is null), 'owed') end`;

export type OfferWithMoney = OfferRecord & { readonly money: MoneyState };

export function offersWithMoney({ db }: Context): SelectQueryBuilder<Tables, 'offers', OfferWithMoney> {
  return db.selectFrom('offers').selectAll('offers').select(moneyState.as('money'));
}

/** Locks an offer's painting, closes a vote that is due, and reads the offer again. */
export async function lockOffer(
  tx: Transaction,
  { reference, painting_id }: Pick<OfferRecord, 'reference' | 'painting_id'>,
): Promise<OfferWithMoney> {
  await standingOffer(tx, await lockPainting(tx, painting_id));
  return offersWithMoney(tx).where('reference', '=', reference).executeTakeFirstOrThrow();
}

const notOwed = {
  en: 'The money of {reference} is not owed back: {where}.',
  fr: 'L’argent de {reference} n’est pas à rendre\u00a0: {where}.',
};

function requireOwed({ reference, money: state }: OfferWithMoney): void {
  if (state === 'owed') return;
  const where = inEachLanguage((language) => moneyStates[state][language].toLowerCase());
  throw new OperatorError(fill(notOwed, { reference, where }));
}

/** Sets a locked offer's money aside for the next batch, once it was refused or withdrawn. */
export function refundOffer(tx: Transaction, offer: OfferWithMoney, bank: BankRecord): Promise<PayoutRecord> {
  requireOwed(offer);
  return payBackOffer(tx, offer.reference, money(offer.amount, offer.currency), bank);
}

/** Takes a locked offer's money out of the books, as if it had not been recorded. Its bank reference is then free. */
export async function reverseOffer(tx: Transaction, offer: OfferWithMoney): Promise<string> {
  requireOwed(offer);
  const reversal = newReference(tx.random, 'REV');
  await tx.db.updateTable('offers').set({ reversal }).where('reference', '=', offer.reference).execute();
  const source = offer.bank_reference === null ? platform.practice : platform.bank;
  const transfers = [moveMoney(money(offer.amount, offer.currency), platform.offers, source)];
  await post(tx, { reference: reversal, step: 'post', kind: 'offer-reversal', transfers });
  return reversal;
}
