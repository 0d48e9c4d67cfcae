import type { Context } from '#server/platform/context.ts';
import type { Currency } from '#shared/money/money.ts';
import { bookNamed, books, type Nature } from './books.ts';
import { bookDays, bookTotals, type BookTotal } from './totals.ts';

/** In the order in which the accounts show them. */
export const accountCurrencies: readonly Currency[] = ['EURO', 'USD'];

/** The house's accounts in one currency, in cents. The cash is always `members + consignors + house`. */
export interface Position {
  readonly currency: Currency;
  readonly cash: number;
  readonly members: number;
  readonly consignors: number;
  /** Negative when the cash does not cover what is owed. */
  readonly house: number;
  /** What the house may still spend or take out. */
  readonly free: number;
  readonly shortfall: number;
}

/** A cent that enters one of these books is a cent less for the house to spend, and the other way round. */
export const limitingNatures: readonly Nature[] = ['cash', 'members', 'consignors', 'leaving'];

/** Credits less debits, for each nature of book. */
type Balances = Map<Nature, number>;

function count(balances: Balances, { book, debits, credits }: BookTotal): void {
  const { nature } = bookNamed(book);
  balances.set(nature, (balances.get(nature) ?? 0) + credits - debits);
}

function positionOf(currency: Currency, balances: Balances): Position {
  const of = (nature: Nature): number => balances.get(nature) ?? 0;
  // Money enters the ledger by leaving a book of cash.
  const [cash, members, consignors] = [0 - of('cash'), of('members'), of('consignors')];
  const house = cash - members - consignors;
  return {
    currency,
    cash,
    members,
    consignors,
    house,
    free: house - of('leaving'),
    shortfall: Math.max(0, -house),
  };
}

export function positionsFrom(totals: readonly BookTotal[]): Position[] {
  return accountCurrencies.map((currency) => {
    const balances: Balances = new Map();
    for (const total of totals) if (total.currency === currency) count(balances, total);
    return positionOf(currency, balances);
  });
}

/** Now, or at the end of a UTC day. Call it in a snapshot, or under the house's lock. */
export async function positionsAt(context: Pick<Context, 'db'>, day?: string): Promise<Position[]> {
  return positionsFrom(await bookTotals(context, { to: day }));
}

export interface DatedPosition extends Position {
  /** The first instant of the UTC day that it closes. */
  readonly day: number;
}

/** One for each currency and each day on which its money moved, oldest first. Call it in a snapshot. */
export async function positionHistory(context: Pick<Context, 'db'>, to?: string): Promise<DatedPosition[]> {
  const names = books.filter(({ nature }) => limitingNatures.includes(nature)).map(({ name }) => name);
  const balances: Record<Currency, Balances> = { EURO: new Map(), USD: new Map() };
  const closes = new Map<string, DatedPosition>();
  for (const row of await bookDays(context, names, { to })) {
    const { currency, day } = row;
    count(balances[currency], row);
    closes.set(`${currency} ${day}`, { ...positionOf(currency, balances[currency]), day });
  }
  return [...closes.values()];
}
