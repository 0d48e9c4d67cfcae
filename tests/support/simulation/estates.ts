import { clearFromMarket } from '#server/market/trading/restrictions.ts';
import { recordDeath } from '#server/works/estates/deaths.ts';
import { shareEstate } from '#server/works/estates/sharing.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';

/** A member with nothing under way dies, and leaves all to another. `estates.test.ts` has the obstacles. */
export function estateOperations({ market, model, count, pick, write, open }) {
  const isIdle = (member) =>
    member.held === 0 &&
    member.owed === 0 &&
    ![...open.orders, ...open.withdrawals, ...model.reservations].some((each) => each.member === member) &&
    model.paintings.every((painting) => model.holding(member, painting) === member.parts[painting.id]);

  return {
    async inherit() {
      const owner = (member) => Object.values(member.parts).some((parts) => parts > 0);
      const deceased = pick(model.members.filter((member) => isIdle(member) && owner(member)));
      const heir = pick(
        model.members.filter(
          (each) => each !== deceased && each.currency === deceased?.currency && each.owed === 0,
        ),
      );
      if (!heir) return;
      const yesterday = market.clock.now() - DAY_MS;
      await market.context.db
        .updateTable('members')
        .set({ created_at: yesterday })
        .where('id', '=', deceased.id)
        .execute();
      await market.context.db
        .insertInto('rates')
        .values({ day: utcDay(yesterday), usd_per_euro: model.rate, made_up: 0 })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await write((tx) => recordDeath(tx, deceased.id, utcDay(yesterday)));
      await clearFromMarket(market.context, deceased.id);
      await write((tx) => shareEstate(tx, deceased.id, [{ heir_id: heir.id, weight: 1 }]));
      heir.wallet += deceased.wallet;
      for (const { id } of model.paintings) heir.parts[id] += deceased.parts[id];
      model.members = model.members.filter((each) => each !== deceased);
      count('inheritance');
    },
  };
}
