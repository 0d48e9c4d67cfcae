import { sql, type RawBuilder } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import type { OfferState } from '#shared/contract/offers.ts';
import type { MoneyState } from '#shared/office/commands/offers.ts';
import { moneyState, offersWithMoney, type OfferWithMoney } from './money.ts';

export interface OfferFilter {
  readonly reference?: string;
  /** Leaves out those whose money was reversed. */
  readonly bankReference?: string;
  readonly paintingId?: string | undefined;
  readonly state?: OfferState;
  readonly money?: MoneyState;
}

function matching({ reference, bankReference, paintingId, state, money }: OfferFilter): RawBuilder<boolean> {
  const conditions = [
    sql`true`,
    reference !== undefined && sql`reference = ${reference}`,
    bankReference && sql`bank_reference = ${bankReference} and reversal is null`,
    paintingId && sql`painting_id = ${paintingId}`,
    state && sql`state = ${state}`,
    money && sql`${moneyState} = ${money}`,
  ];
  return sql`${sql.join(conditions.filter(Boolean), sql` and `)}`;
}

/** Those that stand, then the others, newest first. */
export function listOffers(
  context: Context,
  filter: OfferFilter,
  { limit, offset } = { limit: 1, offset: 0 },
): Promise<OfferWithMoney[]> {
  return offersWithMoney(context)
    .where(matching(filter))
    .orderBy(sql`state in ('OPEN', 'ACCEPTED')`, 'desc')
    .orderBy('opened_at', 'desc')
    .orderBy('reference')
    .limit(limit)
    .offset(offset)
    .execute();
}

export async function countOffers({ db }: Context, filter: OfferFilter): Promise<number> {
  const { total } = await db
    .selectFrom('offers')
    .select((row) => row.fn.countAll<number>().as('total'))
    .where(matching(filter))
    .executeTakeFirstOrThrow();
  return total;
}
