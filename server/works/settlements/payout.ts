import { available, platform } from '#server/ledger/accounts.ts';
import type { NewActivity } from '#server/ledger/activity.ts';
import { moveMoney, moveParts, post } from '#server/ledger/ledger.ts';
import { lockPainting } from '#server/market/catalogue/paintings.ts';
import { recordMovements } from '#server/market/trading/movements.ts';
import { lockMembers } from '#server/members/accounts/members.ts';
import { collectDebt } from '#server/money/debts.ts';
import { enqueueAll } from '#server/platform/messaging/outbox.ts';
import type { TaskKind } from '#server/platform/tasks/tasks.ts';
import { money, share } from '#shared/money/money.ts';
import { cancelOrdersOf } from '../life/ending.ts';
import type { ShareRecord } from '../shares.ts';
import { closingMails } from './mail.ts';
import { describeSettlement } from './reading.ts';

/** Cancels each member's orders, retires their parts and pays their share. One who only had bids has no parts. */
export const settlementPayout: TaskKind<ShareRecord> = {
  name: 'settlement',
  amountOf: ({ amount }) => amount,
  async apply(tx, items, { reference, position }) {
    const record = await tx.db
      .selectFrom('settlements')
      .selectAll()
      .where('reference', '=', reference)
      .executeTakeFirstOrThrow();
    const { painting_id, currency, rate } = record;
    const painting = await lockPainting(tx, painting_id);
    const settlement = await describeSettlement(tx, record, painting.total_parts);
    const ids = items.map(({ member_id }) => member_id);
    const member = await lockMembers(tx, ids);
    const orders = Map.groupBy(await cancelOrdersOf(tx, painting_id, ids), (order) => order.member_id);

    const shares = items.filter(({ parts }) => parts > 0);
    if (shares.length > 0) {
      await tx.db
        .insertInto('settlement_shares')
        .values(shares.map((each) => ({ ...each, settlement: reference })))
        .execute();
      const transfers = shares.flatMap(({ member_id, parts, paid }) => [
        moveParts(painting_id, parts, available(member_id), platform.retired),
        moveMoney(money(paid, member(member_id).currency), platform.settlementsDue, available(member_id)),
      ]);
      const rows = shares.map(({ member_id, parts, paid }): NewActivity => ({
        member_id,
        kind: record.life === 'sold' ? 'WORK_SOLD' : 'WORK_LOST',
        painting_id,
        part_price: share(settlement.proceeds, 1, painting.total_parts).cents,
        listing_currency: currency,
        total: paid,
        parts_change: -parts,
        wallet_change: paid,
        rate,
      }));
      await post(tx, { reference, step: `holders:${position}`, kind: 'settlement', transfers, rows });
      await recordMovements(
        tx,
        shares.map(({ member_id, parts }) => ({ reference, member_id, painting_id, parts: -parts })),
      );
    }
    for (const id of ids) if (member(id).owed > 0) await collectDebt(tx, id);

    const mailFor = closingMails(painting, settlement);
    await enqueueAll(
      tx,
      items
        .filter(({ member_id, parts }) => parts > 0 || orders.has(member_id))
        .map(({ member_id, parts, amount, paid }) => {
          const { language, email, currency: wallet } = member(member_id);
          const mail = mailFor(
            { parts, amount: money(amount, currency), paid: money(paid, wallet), rate },
            (orders.get(member_id) ?? []).map((order) => order.reference),
          );
          return [language, { channel: 'email', to: email, ...mail }] as const;
        }),
    );
  },
};
