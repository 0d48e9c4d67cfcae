import { platform } from '#server/ledger/accounts.ts';
import { rateNow } from '#server/market/rates/rates.ts';
import { books } from '#server/money/house/books.ts';
import { accountCurrencies, positionsFrom } from '#server/money/house/position.ts';
import { bookDays, bookTotals, type BookTotal, type Period } from '#server/money/house/totals.ts';
import { manualClock } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { money, mulDiv, type Currency } from '#shared/money/money.ts';
import { convertIfPossible, dollarsPerEuro } from '#shared/money/rate.ts';
import type { FeePeriod, FeesRow, PositionRow, TrialBalanceRow } from '#shared/office/commands/reports.ts';
import type { Text } from '#shared/text.ts';
import { utcDay } from '#shared/time.ts';

/** The debits and credits of some books, in cents. */
function sumOf(
  totals: readonly BookTotal[],
  currency: Currency,
  names: readonly string[],
): { debits: number; credits: number } {
  const chosen = totals.filter((total) => total.currency === currency && names.includes(total.book));
  return {
    debits: chosen.reduce((cents, { debits }) => cents + debits, 0),
    credits: chosen.reduce((cents, { credits }) => cents + credits, 0),
  };
}

function creditOf(totals: readonly BookTotal[], currency: Currency, names: readonly string[]): number {
  const { debits, credits } = sumOf(totals, currency, names);
  return credits - debits;
}

export async function trialBalance(
  context: Context,
  from: string | undefined,
  date: string,
): Promise<TrialBalanceRow[]> {
  const closing = await bookTotals(context, { to: date });
  const moved = from === undefined ? closing : await bookTotals(context, { from, to: date });
  return accountCurrencies.flatMap((curr) => {
    const row = (book: string, label: Text, names: readonly string[]): TrialBalanceRow => {
      const { debits, credits } = sumOf(moved, curr, names);
      const balance = 0 - creditOf(closing, curr, names);
      const opening = (balance - debits + credits) / 100;
      return {
        date,
        curr,
        book,
        label,
        opening,
        debits: debits / 100,
        credits: credits / 100,
        balance: balance / 100,
      };
    };
    const used = books.filter(({ name }) =>
      closing.some(({ book, currency }) => book === name && currency === curr),
    );
    if (used.length === 0) return [];
    const total = row(
      'total',
      { en: 'Total', fr: 'Total' },
      used.map(({ name }) => name),
    );
    return [...used.map(({ name, label }) => row(name, label, [name])), total];
  });
}

const periodOf: Record<FeePeriod, (date: string) => string> = {
  month: (date) => date.slice(0, 7),
  quarter: (date) => `${date.slice(0, 4)}-Q${Math.ceil(Number(date.slice(5, 7)) / 3)}`,
  year: (date) => date.slice(0, 4),
};

/** `vat` is in hundredths of a percent. It is worked out on each period's total. */
export async function feesEarned(
  context: Context,
  { period, vat, ...days }: Period & { readonly period: FeePeriod; readonly vat: number },
): Promise<FeesRow[]> {
  const earned = await bookDays(context, [platform.fees.book, platform.commissions.book], days);
  return [...Map.groupBy(earned, ({ day }) => periodOf[period](utcDay(day)))].flatMap(([name, totals]) =>
    accountCurrencies
      .filter((curr) => totals.some(({ currency }) => currency === curr))
      .map((curr) => {
        const fees = creditOf(totals, curr, [platform.fees.book]);
        const commissions = creditOf(totals, curr, [platform.commissions.book]);
        const gross = fees + commissions;
        const net = mulDiv(gross, 100_00, 100_00 + vat);
        return {
          period: name,
          curr,
          fees: fees / 100,
          commissions: commissions / 100,
          gross: gross / 100,
          vat_rate: vat / 100,
          net: net / 100,
          vat: (gross - net) / 100,
        };
      }),
  );
}

export async function openPositions(context: Context, date: string): Promise<PositionRow[]> {
  const totals = await bookTotals(context, { to: date });
  const rate = await rateNow({ ...context, clock: manualClock(Date.parse(date)) });
  const debtBooks = books.filter(({ nature }) => nature === 'debt').map(({ name }) => name);
  return positionsFrom(totals).map(({ currency: curr, cash, house }) => {
    const debts = 0 - creditOf(totals, curr, debtBooks);
    const worth = convertIfPossible(money(house + debts, curr), 'EURO', rate);
    return {
      date,
      curr,
      cash: cash / 100,
      debts: debts / 100,
      owed: (cash - house) / 100,
      position: (house + debts) / 100,
      from_conversions: creditOf(totals, curr, [platform.exchange.book]) / 100,
      usd_per_euro: rate === null ? null : dollarsPerEuro(rate),
      in_euros: worth.currency === 'EURO' ? worth.cents / 100 : null,
    };
  });
}
