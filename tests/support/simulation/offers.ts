import { runTask } from '#server/platform/tasks/tasks.ts';
import { closeDueOffers } from '#server/works/offers/closing.ts';
import { settlementPayout } from '#server/works/settlements/payout.ts';
import { settleOffer } from '#server/works/settlements/settle.ts';
import { voteOnOffer } from '../settlements.ts';
import { compareMembers } from './compare.ts';
import { markOf, received } from './prices.ts';

/** An offer for a whole painting, which its holders all refuse, or all accept. */
export function offerOperations({ market, model, dice, count, pick, write }) {
  let offers = 0;
  return {
    async offer() {
      const painting = pick(model.paintings.filter(({ resale, halted }) => resale && !halted));
      if (!painting || model.stale) return;
      const holders = model.members.filter((member) => model.holding(member, painting) > 0);
      if (holders.length === 0) return;
      // Two paintings always stay, for the other operations.
      const accept = (offers += 1) % 2 === 0 && model.paintings.length > 2;
      // A whole number of cents a part leaves no remainder, so the model needs no tie-break.
      const [perPart, cost] = [markOf(painting) + dice.below(500), 1 + dice.below(100_00)];
      const costs = [{ label: 'Transport', cents: cost }];
      await voteOnOffer(market, painting, holders, { cents: perPart * painting.parts + cost, costs, accept });
      painting.halted = true;
      model.resume(painting);
      if (!accept) {
        await closeDueOffers(market.context);
        count('offer refused');
        return;
      }
      const { record } = await write((tx) => settleOffer(tx, painting.id));
      await runTask(market.context, settlementPayout, record.reference);
      for (const member of holders) {
        model.credit(member, received(member, painting, member.parts[painting.id] * perPart, model.rate));
        member.parts[painting.id] = 0;
      }
      await compareMembers(model);
      model.paintings = model.paintings.filter((each) => each !== painting);
      count('painting sold');
    },
  };
}
