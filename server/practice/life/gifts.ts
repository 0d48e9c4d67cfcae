import { lockMember } from '#server/members/accounts/members.ts';
import { readSettings } from '#server/platform/settings.ts';
import { acceptGift } from '#server/works/gifts/deciding.ts';
import { checkGift, offerGift } from '#server/works/gifts/giving.ts';
import { isRefusal } from '#shared/failures/failure.ts';
import { Market } from '#shared/parts.ts';
import type { PracticeStep } from './step.ts';

const PARTS = 3;

/** One gift between simulated collectors, and one that waits for the sample collector. */
export const sampleGifts: PracticeStep = {
  name: 'gifts',
  async run(tx) {
    const { simulation, sample_collector } = await readSettings(tx);
    if (simulation === null || sample_collector === null) return;
    const holding = await tx.db
      .selectFrom('balances')
      .innerJoin('paintings', 'paintings.id', 'balances.asset')
      .select(['owner', 'asset'])
      .where('owner', 'in', simulation.traders)
      .where('available', '>=', 2 * PARTS)
      .where('market', '=', Market.resale)
      .where('halt_reason', 'is', null)
      .orderBy('number')
      .orderBy('available', 'desc')
      .executeTakeFirst();
    const friendId = simulation.traders.find((id) => id !== holding?.owner);
    if (!holding || !friendId) return;
    const offer = async (to: string, message: string) =>
      offerGift(
        tx,
        await checkGift(tx, holding.owner, { painting_id: holding.asset, total_part: PARTS, to, message }),
      );
    try {
      await offer((await lockMember(tx, sample_collector)).email, 'Bienvenue · Welcome');
      const friend = await lockMember(tx, friendId);
      await acceptGift(tx, friend, (await offer(friend.email, '')).reference);
    } catch (error) {
      // Its user may have halted the market or frozen a collector. Every refusal comes before any write.
      if (!isRefusal(error)) throw error;
    }
  },
};
