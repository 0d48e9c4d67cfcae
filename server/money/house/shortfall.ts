import type { Account } from '#server/ledger/accounts.ts';
import type { Entry } from '#server/ledger/ledger.ts';
import { rateNow } from '#server/market/rates/rates.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { majorUnits, wireMoney } from '#shared/contract/wire.ts';
import { moneyText } from '#shared/money/format.ts';
import { money, type Currency } from '#shared/money/money.ts';
import { convert } from '#shared/money/rate.ts';
import type { Shortfall } from '#shared/office/commands/house.ts';
import { fill } from '#shared/text.ts';
import { bookOf } from './books.ts';
import { lockHouse } from './lock.ts';
import { accountCurrencies, limitingNatures, positionsAt } from './position.ts';

const refusal = {
  en: 'This would raise the shortfall: it takes {spent} of the house’s own money, and {missing} is missing. Nothing changed. First record the money coming in, with "house fund".',
  fr: 'Cette opération creuserait l’insuffisance de trésorerie\u00a0: elle prend {spent} sur l’argent de la maison, et il manque {missing}. Rien n’a changé. Enregistrez d’abord un apport de la maison.',
};

/** How much of the house's free money these entries take. It is negative if they add to it. */
function spentBy(entries: readonly Entry[], currency: Currency): number {
  const limits = (account: Account): number => Number(limitingNatures.includes(bookOf(account).nature));
  return entries
    .flatMap(({ transfers }) => transfers)
    .filter(({ asset }) => asset === currency)
    .reduce((cents, { amount, from, to }) => cents + amount * (limits(to) - limits(from)), 0);
}

/**
 * Does an operator's work, and refuses it if its entries spend money that the house does not have. Entries that record
 * a fact are never refused. Work that spends nothing takes no lock and reads nothing.
 */
export async function withoutNewShortfall<T>(
  tx: Transaction,
  work: (tx: Transaction) => Promise<T>,
): Promise<T> {
  const posted: Entry[] = [];
  const result = await work({ ...tx, posted });
  const chosen = posted.filter(({ isFact }) => !isFact);
  if (accountCurrencies.every((currency) => spentBy(chosen, currency) <= 0)) return result;

  // It is held until the commit, so the second of two commands sees what the first has spent.
  await lockHouse(tx);
  for (const { currency, free } of await positionsAt(tx)) {
    const spent = spentBy(chosen, currency);
    if (spent <= 0 || free >= 0) continue;
    const missing = money(-free, currency);
    throw new OperatorError(
      fill(refusal, { spent: moneyText(money(spent, currency)), missing: moneyText(missing) }),
      { missing: wireMoney.encode(missing) },
    );
  }
  return result;
}

/** The currencies whose cash does not cover what is owed. Call it in a snapshot. */
export async function currentShortfalls(context: Context): Promise<Shortfall[]> {
  const positions = await positionsAt(context);
  const short = positions.filter(({ shortfall }) => shortfall > 0);
  const rate = short.length > 0 ? await rateNow(context) : null;
  return short.map(({ currency, shortfall }) => ({
    curr: currency,
    value: majorUnits(money(shortfall, currency)),
    covered: positions.some(
      (other) =>
        rate !== null &&
        other.free > 0 &&
        convert(money(other.free, other.currency), currency, rate).cents >= shortfall,
    ),
  }));
}

/** What to tell the operator on the command line. */
export function shortfallNotice({ curr, value, covered }: Shortfall): string {
  const cause = covered ? ' The house’s money in the other currency would cover it, once changed.' : '';
  const amount = moneyText(wireMoney.decode({ value, curr })).en;
  return `Shortfall: ${amount} more is owed than is held.${cause} Pay it into the bank, then run "house fund --amount ${value.toFixed(2)} --currency ${curr} --bank-reference ID".`;
}
