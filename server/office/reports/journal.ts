import { sql } from 'kysely';
import { bookNamed, natures } from '#server/money/house/books.ts';
import { bookTotals, movements, within } from '#server/money/house/totals.ts';
import type { Context } from '#server/platform/context.ts';
import { quoted } from '#shared/exports/beancount.ts';
import { writeDecimal } from '#shared/money/decimal.ts';
import { isoCode, type Currency } from '#shared/money/money.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';

interface Movement {
  readonly day: number;
  /** 0 for a day's trades. */
  readonly entry: number;
  readonly reference: string;
  readonly kind: string;
  readonly from_name: string;
  readonly to_name: string;
  readonly currency: Currency;
  readonly amount: number;
}

/** `provider_fees` is `Expenses:ProviderFees`. */
function accountOf(book: string): string {
  const name = book.replaceAll(/(?:^|_)(\w)/g, (_, letter: string) => letter.toUpperCase());
  return `${natures[bookNamed(book).nature]}:${name}`;
}

function transactionOf({ day, entry, reference, kind }: Movement, moved: readonly Movement[]): string {
  const postings = moved.flatMap(({ from_name, to_name, amount, currency }) => [
    `${accountOf(from_name)}  ${writeDecimal(amount, 2)} ${isoCode(currency)}`,
    `${accountOf(to_name)}  ${writeDecimal(-amount, 2)} ${isoCode(currency)}`,
  ]);
  const heading = entry === 0 ? [`"the day’s trades"`] : [quoted(kind), `reference: ${quoted(reference)}`];
  return `${utcDay(day)} * ${[...heading, ...postings].join('\n  ')}`;
}

/**
 * The house's books for Beancount, to the end of a UTC day. Members share one account, and each day's trades are one
 * transaction. The closing balances are those of the trial balance, which Beancount checks against the transactions.
 */
export async function houseJournal(
  context: Context,
  date: string,
): Promise<{ text: string; transactions: number }> {
  const { rows } = await sql<Movement>`
    select day, case kind when 'purchase' then 0 else entry_id end as entry, min(reference) as reference, kind,
      from_name, to_name, currency, sum(amount) as amount
    from (${movements(sql`true`)}) as movements where ${within({ to: date })}
    group by day, entry, kind, from_name, to_name, currency
    order by day, entry, currency, from_name, to_name`.execute(context.db);
  const transactions = [...Map.groupBy(rows, ({ day, entry }) => `${day} ${entry}`).values()].flatMap(
    (moved) => (moved[0] ? [transactionOf(moved[0], moved)] : []),
  );
  const totals = await bookTotals(context, { to: date });
  const [first, after] = [utcDay(rows[0]?.day ?? 0), utcDay((rows.at(-1)?.day ?? 0) + DAY_MS)];
  const openings = [...new Set(totals.map(({ book }) => book))].map(
    (book) => `${first} open ${accountOf(book)}\n  name: ${quoted(bookNamed(book).label.en)}`,
  );
  const balances = totals.map(
    ({ book, currency, debits, credits }) =>
      `${after} balance ${accountOf(book)}  ${writeDecimal(debits - credits, 2)} ~ 0 ${isoCode(currency)}`,
  );
  const head = `; The house's books to the end of ${date}. Dates are in UTC.
option "operating_currency" "EUR"
option "operating_currency" "USD"`;
  const blocks = [head, openings.toSorted().join('\n'), ...transactions, balances.toSorted().join('\n')];
  return { text: `${blocks.join('\n\n')}\n`, transactions: transactions.length };
}
