import { toActivityRow } from '#server/ledger/activity.ts';
import { findPainting } from '#server/market/catalogue/paintings.ts';
import type { Member } from '#server/members/accounts/members.ts';
import type { Handlers } from '#server/members/handler.ts';
import type { Context } from '#server/platform/context.ts';
import { Fold, movementOf } from '#shared/books/fold.ts';
import type { CostMethod } from '#shared/books/lots.ts';
import type { settlementRoutes } from '#shared/contract/settlements.ts';
import { money } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';
import { describeSettlement, settlementOf } from './reading.ts';
import type { SettlementRecord } from './tables.ts';

/** From the same fold as the member's own books, in cents of their currency. */
async function gainOn(
  { db }: Context,
  member: Member,
  { painting_id, reference }: SettlementRecord,
  method: CostMethod,
): Promise<number> {
  const records = await db
    .selectFrom('activity')
    .selectAll()
    .where('member_id', '=', member.id)
    .where('painting_id', '=', painting_id)
    .orderBy('seq')
    .execute();
  const fold = new Fold(method);
  for (const record of records) {
    const { gain } = fold.book(movementOf(toActivityRow(record, member.currency)));
    if (record.reference === reference) return gain;
  }
  throw new Error(`${reference} has no row in the books of ${member.id}`);
}

export const settlementHandlers: Handlers<typeof settlementRoutes> = {
  async 'settlement.show'(context, { painting_id }) {
    const { id, total_parts } = await findPainting(context, painting_id);
    const record = await settlementOf(context, id);
    return { settlement: record ? await describeSettlement(context, record, total_parts) : null };
  },

  async 'settlement.statement'(context, { painting_id, method }, { member }) {
    const painting = await findPainting(context, painting_id);
    const record = await settlementOf(context, painting.id);
    if (!record) return { statement: null };
    const share = await context.db
      .selectFrom('settlement_shares')
      .selectAll()
      .where('settlement', '=', record.reference)
      .where('member_id', '=', member.id)
      .executeTakeFirst();
    if (!share) return { statement: null };
    const artist = await context.db
      .selectFrom('artists')
      .select('name')
      .where('id', '=', painting.artist_id)
      .executeTakeFirstOrThrow();
    const gain = await gainOn(context, member, record, method);
    return {
      statement: {
        ...(await describeSettlement(context, record, painting.total_parts)),
        symbol: symbolOf(painting.number),
        title: { en: painting.title_en, fr: painting.title_fr },
        artist: artist.name,
        holder: `${member.first_name} ${member.last_name}`.trim(),
        parts: share.parts,
        amount: money(share.amount, record.currency),
        paid: money(share.paid, member.currency),
        rate: record.rate,
        cost: money(share.paid - gain, member.currency),
        gain: money(gain, member.currency),
      },
    };
  },
};
