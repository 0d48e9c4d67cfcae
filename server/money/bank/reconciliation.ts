import { sql, type RawBuilder } from 'kysely';
import { platform } from '#server/ledger/accounts.ts';
import type { Context } from '#server/platform/context.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { currencies, money, type Currency } from '#shared/money/money.ts';
import type { BankBalance, Reconciliation, StatementGap } from '#shared/office/bank-lines.ts';
import { bookTotals } from '../house/totals.ts';
import type { StatementRecord } from './tables.ts';

async function sumOfLines({ db }: Context, currency: Currency, which: RawBuilder<unknown>): Promise<number> {
  const { rows } = await sql<{ cents: number }>`
    select cast(coalesce(sum(amount), 0) as bigint) as cents from bank_lines
    where currency = ${currency} and ${which}
    and not exists (select 1 from bank_matches where line_id = id and kind = 'duplicate')`.execute(db);
  return rows[0]?.cents ?? 0;
}

/** Among statements that end on the same day, the last: no other continues from it. */
function lastOf(statements: readonly StatementRecord[]): StatementRecord | undefined {
  const day = statements.reduce((latest, { last_day }) => (last_day > latest ? last_day : latest), '');
  const ofDay = statements.filter(({ last_day }) => last_day === day).toSorted((a, b) => b.id - a.id);
  const isContinued = (one: StatementRecord): boolean =>
    ofDay.some(
      (other) => other.first_day === day && other.opening === one.closing && other.closing !== one.closing,
    );
  return ofDay.find((each) => !isContinued(each)) ?? ofDay[0];
}

/** `statements` are in one currency, have a closing balance, and come in the order of their first days. */
async function gapsIn(context: Context, statements: readonly StatementRecord[]): Promise<StatementGap[]> {
  const gaps: StatementGap[] = [];
  let previous: StatementRecord[] = [];
  for (const statement of statements) {
    const { first_day, opening, currency } = statement;
    const last = lastOf(previous);
    previous = [...previous.filter(({ last_day }) => last_day === last?.last_day), statement];
    if (!last || last.last_day >= first_day || opening === null) continue;
    const openings = statements.filter((each) => each.first_day === first_day).map((each) => each.opening);
    if (openings.includes(last.closing)) continue;
    // A file without balances may have filled it.
    const between = await sumOfLines(context, currency, sql`day > ${last.last_day} and day < ${first_day}`);
    const missing = opening - (last.closing ?? 0) - between;
    if (missing !== 0)
      gaps.push({
        after: last.last_day,
        before: first_day,
        missing: wireMoney.encode(money(missing, currency)),
      });
  }
  return gaps;
}

/** Compares the bank's latest closing balances with the ledger's, and finds the gaps between statements. */
export async function reconcile(context: Context): Promise<Reconciliation> {
  const all = await context.db
    .selectFrom('bank_statements')
    .selectAll()
    .where('closing', 'is not', null)
    .orderBy('first_day')
    .orderBy('id')
    .execute();
  const totals = all.length === 0 ? [] : await bookTotals(context, {});
  const [balances, gaps]: [BankBalance[], StatementGap[]] = [[], []];
  for (const currency of currencies) {
    const statements = all.filter((each) => each.currency === currency);
    const last = lastOf(statements);
    if (!last) continue;
    const book = totals.find((each) => each.book === platform.bank.book && each.currency === currency);
    const [closing, ledger] = [last.closing ?? 0, (book?.debits ?? 0) - (book?.credits ?? 0)];
    const waiting = await sumOfLines(context, currency, sql`waits is not null`);
    const since = await sumOfLines(context, currency, sql`day > ${last.last_day}`);
    const wire = (cents: number): BankBalance['ledger'] => wireMoney.encode(money(cents, currency));
    balances.push({
      day: last.last_day,
      statement: wire(closing),
      ledger: wire(ledger),
      waiting: wire(waiting),
      unexplained: wire(closing + since - ledger - waiting),
    });
    gaps.push(...(await gapsIn(context, statements)));
  }
  return { balances, gaps };
}
