import { sql } from 'kysely';
import { platform, PLATFORM } from '#server/ledger/accounts.ts';
import { postings, type Check } from '#server/ledger/check.ts';
import { moveMoney, post } from '#server/ledger/ledger.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newReference } from '#server/platform/random.ts';
import { moneyText } from '#shared/money/format.ts';
import { money, type Money } from '#shared/money/money.ts';
import { fill } from '#shared/text.ts';
import { latestCredit, readBankReference } from '../deposits/credits.ts';
import { lockHouse } from './lock.ts';
import type { HouseTables } from './tables.ts';

const refusals = {
  zero: { en: 'The amount must be above zero.', fr: 'Le montant doit être supérieur à zéro.' },
  members: {
    en: '{bankReference} was credited to {email}, so it is not the house’s money.',
    fr: '{bankReference} a été crédité à {email}\u00a0: ce n’est pas l’argent de la maison.',
  },
  recorded: {
    en: '{bankReference} was already recorded as {amount} of the house’s own money. If that was a mistake, use "house reverse".',
    fr: '{bankReference} est déjà enregistré comme un apport de {amount}. Si c’est une erreur, annulez cet apport.',
  },
  unknown: {
    en: 'None of the house’s funds has the bank reference {bankReference}, or it was already reversed.',
    fr: 'Aucun apport ne porte la référence bancaire {bankReference}, ou il a déjà été annulé.',
  },
  reason: { en: 'Give a reason.', fr: 'Indiquez un motif.' },
};

type Fund = HouseTables['house_funds'];

/** The house's money under a bank reference as it is stored, unless it was reversed. */
export function standingFund({ db }: Context, bankReference: string): Promise<Fund | undefined> {
  return db
    .selectFrom('house_funds')
    .selectAll()
    .where('bank_reference', '=', bankReference)
    .where('reversal', 'is', null)
    .executeTakeFirst();
}

/** Newest first. */
export async function listFunds(
  { db }: Context,
  { limit, offset }: { readonly limit: number; readonly offset: number },
): Promise<{ found: Fund[]; total: number }> {
  const funds = db.selectFrom('house_funds');
  const found = await funds
    .selectAll()
    .orderBy('at', 'desc')
    .orderBy('reference')
    .limit(limit)
    .offset(offset)
    .execute();
  const { total } = await funds
    .select((row) => row.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  return { found, total };
}

export function alreadyFunded({ bank_reference, amount, currency }: Fund): OperatorError {
  return new OperatorError(
    fill(refusals.recorded, { bankReference: bank_reference, amount: moneyText(money(amount, currency)) }),
  );
}

/** Records the house's own money, which has reached the bank: once for each bank reference, unless that was reversed. */
export async function fundHouse(
  tx: Transaction,
  { amount, bankReference: typed }: { readonly amount: Money; readonly bankReference: string },
): Promise<{ reference: string; repeated: boolean }> {
  const bankReference = readBankReference(typed);
  const { cents, currency } = amount;
  if (cents <= 0) throw new OperatorError(refusals.zero);
  const credit = await latestCredit(tx, bankReference);
  if (credit?.reversal === null)
    throw new OperatorError(fill(refusals.members, { bankReference, email: credit.email }));

  const reference = newReference(tx.random, 'CAP');
  await tx.db
    .insertInto('house_funds')
    .values({
      reference,
      bank_reference: bankReference,
      amount: cents,
      currency,
      at: tx.clock.now(),
      reversal: null,
      reason: null,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const standing = await standingFund(tx, bankReference);
  if (standing && standing.reference !== reference) {
    if (standing.amount !== cents || standing.currency !== currency) throw alreadyFunded(standing);
    return { reference: standing.reference, repeated: true };
  }
  const transfers = [moveMoney(amount, platform.bank, platform.capital)];
  await post(tx, { reference, step: 'post', kind: 'house-fund', transfers });
  return { reference, repeated: false };
}

/** Takes back money that never reached the bank. If it has been spent, the accounts then show the shortfall. */
export async function reverseFund(
  tx: Transaction,
  typed: string,
  reason: string,
): Promise<{ reference: string; fund: Fund }> {
  const [bankReference, reference] = [readBankReference(typed), newReference(tx.random, 'REV')];
  if (reason === '') throw new OperatorError(refusals.reason);
  await lockHouse(tx);
  const fund = await tx.db
    .updateTable('house_funds')
    .set({ reversal: reference, reason })
    .where('bank_reference', '=', bankReference)
    .where('reversal', 'is', null)
    .returningAll()
    .executeTakeFirst();
  if (!fund) throw new OperatorError(fill(refusals.unknown, { bankReference }));
  const transfers = [moveMoney(money(fund.amount, fund.currency), platform.capital, platform.bank)];
  await post(tx, { reference, step: 'post', kind: 'house-fund-reversal', isFact: true, transfers });
  return { reference, fund };
}

export const fundChecks: readonly Check[] = [
  {
    name: {
      en: 'The house’s funds equal their entries',
      fr: 'Les apports de la maison égalent leurs écritures',
    },
    recorded: sql`
      select reference || ' ' || currency as subject, amount from house_funds
      union all select reversal || ' ' || currency, -amount from house_funds where reversal is not null`,
    expected: sql`
      select reference || ' ' || asset as subject, amount from ${postings} join ledger_entries on id = entry_id
      where owner = ${PLATFORM} and book = ${platform.capital.book} and kind in ('house-fund', 'house-fund-reversal')`,
  },
];
