import { sql } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import type { Currency } from '#shared/money/money.ts';

/** What parts were bought for. `total` is in their buyer's `currency`; `amount` and `fee` are in the listing currency. */
export interface Paid {
  readonly currency: Currency;
  readonly parts: number;
  readonly amount: number;
  readonly fee: number;
  readonly total: number;
}

/** A chargeback pays for the parts that it takes at their share of the whole, with half a cent rounded up. */
function kept(column: 'amount' | 'fee' | 'total') {
  const whole = sql.ref(`purchases.${column}`);
  return sql`${whole} - (2 * ${whole} * coalesce(chargebacks.parts, 0) + purchases.parts) / (2 * purchases.parts)`;
}

/** Each purchase in a primary sale, less the parts that chargebacks took: `Paid`, with its painting, buyer and reference. */
export const primaryPayments = sql`(
  select trades.painting_id, member_id, reference, currency, purchases.parts - coalesce(chargebacks.parts, 0) as parts,
    ${kept('amount')} as amount, ${kept('fee')} as fee, ${kept('total')} as total
  from trades join purchases on reference = trades.purchase left join chargebacks on chargebacks.purchase = reference
  where ask is null
) as payments`;

/** Those whose money is, or was, held for their buyers, each with its row of `paintings`. */
export const heldPayments = sql`paintings join ${primaryPayments} on painting_id = paintings.id and proceeds_held = 1`;

/** All that a painting's buyers have paid, for each of their currencies. */
export async function paidByCurrency({ db }: Context, paintingId: string): Promise<Paid[]> {
  const { rows } = await sql<Paid>`
    select currency, sum(parts) as parts, sum(amount) as amount, sum(fee) as fee, sum(total) as total
    from ${primaryPayments} where painting_id = ${paintingId} and parts > 0
    group by currency order by currency`.execute(db);
  return rows;
}

/** The members who hold parts of a painting in its primary sale, or who paid for some and passed them on. */
export async function membersConcerned({ db }: Context, paintingId: string): Promise<string[]> {
  const { rows } = await sql<{ member_id: string }>`
    select member_id from ${primaryPayments} where painting_id = ${paintingId} and parts > 0
    union select owner from balances join members on members.id = owner
    where asset = ${paintingId} and available + held > 0
    order by member_id`.execute(db);
  return rows.map(({ member_id }) => member_id);
}
