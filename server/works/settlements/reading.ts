import { sql } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import type { Settlement } from '#shared/contract/settlements.ts';
import { money } from '#shared/money/money.ts';
import { proceedsOf } from '#shared/offers/split.ts';
import type { SettlementRecord } from './tables.ts';

export function settlementOf({ db }: Context, paintingId: string): Promise<SettlementRecord | undefined> {
  return db.selectFrom('settlements').selectAll().where('painting_id', '=', paintingId).executeTakeFirst();
}

/** Every cost, with the payout that is pending or was made for it, if any. */
export function costsWithPayouts({ db }: Context) {
  return db
    .selectFrom('settlement_costs')
    .innerJoin('settlements', 'settlements.reference', 'settlement')
    .leftJoin('payouts', (join) =>
      join.onRef('cost', '=', 'settlement_costs.id').on('state', '<>', 'REJECTED').on('returned', 'is', null),
    )
    .selectAll('settlement_costs')
    .select(['painting_id', 'settlements.currency', 'payouts.reference as payout', 'state']);
}

export async function countUnpaidCosts(context: Context): Promise<number> {
  const { total } = await costsWithPayouts(context)
    .clearSelect()
    .select(sql<number>`count(*)`.as('total'))
    .where('payouts.reference', 'is', null)
    .executeTakeFirstOrThrow();
  return total;
}

/** As members read it. */
export async function describeSettlement(
  { db }: Context,
  { reference, life, at, amount, currency, reason }: SettlementRecord,
  total_part: number,
): Promise<Settlement> {
  const rows = await db
    .selectFrom('settlement_costs')
    .selectAll()
    .where('settlement', '=', reference)
    .orderBy('id')
    .execute();
  const price = money(amount, currency);
  const costs = rows.map((cost) => ({
    label: { en: cost.label_en, fr: cost.label_fr },
    amount: money(cost.amount, currency),
  }));
  const proceeds = proceedsOf(
    price,
    costs.map((cost) => cost.amount),
  );
  return { reference_id: reference, life, t: at, price, costs, proceeds, total_part, reason };
}
