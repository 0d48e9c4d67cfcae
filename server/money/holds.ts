import type { Handlers } from '#server/members/handler.ts';
import type { holdRoutes } from '#shared/contract/holds.ts';
import { money } from '#shared/money/money.ts';
import { maskIban } from '#shared/rules/withdrawal.ts';

export const holdHandlers: Handlers<typeof holdRoutes> = {
  async 'wallet.holds'({ db }, _input, { member }) {
    const reservations = await db
      .selectFrom('purchases')
      .innerJoin('paintings', 'paintings.id', 'purchases.painting_id')
      .selectAll('purchases')
      .select(['title_en', 'title_fr'])
      .where('member_id', '=', member.id)
      .where('purchases.state', '=', 'RESERVED')
      .orderBy('purchases.created_at')
      .orderBy('purchases.reference')
      .execute();
    const bids = await db
      .selectFrom('orders')
      .innerJoin('paintings', 'paintings.id', 'orders.painting_id')
      .selectAll('orders')
      .select(['title_en', 'title_fr', 'paintings.currency'])
      .where('member_id', '=', member.id)
      .where('orders.state', '=', 'OPEN')
      .where('side', '=', 'BID')
      .orderBy('orders.id')
      .execute();
    const withdrawals = await db
      .selectFrom('withdrawals')
      .selectAll()
      .where('member_id', '=', member.id)
      .where('state', '=', 'PENDING')
      .orderBy('id')
      .execute();

    const describe = (row: (typeof reservations)[number] | (typeof bids)[number]) => ({
      reference_id: row.reference,
      t: row.created_at,
      painting_id: row.painting_id,
      painting_title: { en: row.title_en, fr: row.title_fr },
    });
    return {
      reservations: reservations.map((row) => ({
        ...describe(row),
        held: money(row.payment_method === 'smart_amount' ? row.total : 0, member.currency),
        total_part: row.parts,
        payment_method: row.payment_method,
        expires_at: row.expires_at,
      })),
      bids: bids.map((row) => ({
        ...describe(row),
        held: money(row.funds, member.currency),
        total_part: row.open_parts,
        price: money(row.price, row.currency),
      })),
      withdrawals: withdrawals.map((row) => ({
        reference_id: row.reference,
        t: row.requested_at,
        held: money(row.amount, row.currency),
        account: maskIban(row.iban),
      })),
    };
  },
};
