import { sql } from 'kysely';
import { PLATFORM } from '#server/ledger/accounts.ts';
import { postings } from '#server/ledger/check.ts';
import { paymentsInTrouble } from '#server/money/payments/troubles.ts';
import { Fold, movementOf } from '#shared/books/fold.ts';

/** A member's parts, their wallet less their debt, and what the terminal's fold makes of their rows. */
export async function standingOf({ context: { db } }, member) {
  const { owed } = await db
    .selectFrom('members')
    .select('owed')
    .where('id', '=', member.id)
    .executeTakeFirstOrThrow();
  const fold = new Fold('average');
  for (const row of (await member.call('books.activity')).rows) fold.book(movementOf(row));
  const [{ cost = 0, realised = 0 } = {}] = fold.holdings.values();
  const { quantity: parts } = await member.call('books.portfolio');
  return { parts, cash: (await member.wallet()) - owed, cost, realised };
}

/** The standing of somebody who keeps `parts` that cost 25.00 each, and has gained nothing. */
export const keeping = (parts, cash) => ({ parts, cash, cost: parts * 25_00, realised: 0 });

/** What the ledger says that the house has paid to providers. */
export async function feesPaid({ context: { db } }) {
  const { rows } = await sql<{ amount: number }>`
    select amount from ${postings} where owner = ${PLATFORM} and book = 'provider_fees'`.execute(db);
  return rows.reduce((cents, { amount }) => cents - Number(amount), 0);
}

export async function problemsOf({ context }) {
  return (await paymentsInTrouble(context)).map(({ problem }) => problem);
}
