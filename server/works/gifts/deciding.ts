import { available, held } from '#server/ledger/accounts.ts';
import { markOfRow } from '#server/ledger/activity.ts';
import { moveParts, post } from '#server/ledger/ledger.ts';
import { findPainting } from '#server/market/catalogue/paintings.ts';
import { lockGift, releaseGift } from '#server/market/gifts/closing.ts';
import { announce } from '#server/market/gifts/news.ts';
import type { GiftRecord } from '#server/market/gifts/tables.ts';
import { rateNow } from '#server/market/rates/rates.ts';
import { requireTradingIn } from '#server/market/trading/halted.ts';
import { recordMovements } from '#server/market/trading/movements.ts';
import { lockMembers, type Member } from '#server/members/accounts/members.ts';
import { fullName } from '#server/members/identity/names.ts';
import type { Transaction } from '#server/platform/context.ts';
import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import { findOwnGift } from './listing.ts';
import { checkGiver, checkRecipient, inWallet } from './rules.ts';

async function lockPending(
  tx: Transaction,
  member: Member,
  reference: string,
  side: 'giver' | 'recipient',
): Promise<GiftRecord> {
  const found = await findOwnGift(tx, member, reference);
  if ((found.giver_id === member.id) !== (side === 'giver')) throw new Refusal('gift_not_found');
  const gift = await lockGift(tx, found);
  if (gift.state === 'ACCEPTED') throw new Refusal('gift_accepted');
  const tooLate = side === 'recipient' && gift.expires_at <= tx.clock.now();
  if (gift.state !== 'PENDING' || tooLate) throw new Refusal('gift_closed');
  return gift;
}

export async function cancelGift(tx: Transaction, member: Member, reference: string): Promise<GiftRecord> {
  return releaseGift(tx, await lockPending(tx, member, reference, 'giver'), 'CANCELLED');
}

export async function declineGift(tx: Transaction, member: Member, reference: string): Promise<GiftRecord> {
  const gift = await lockPending(tx, member, reference, 'recipient');
  await lockMembers(tx, [gift.giver_id, member.id]);
  return releaseGift(tx, gift, 'DECLINED', member.id);
}

/** The parts leave the giver's books at the mark, and enter the recipient's at their declared value. */
export async function acceptGift(tx: Transaction, member: Member, reference: string): Promise<GiftRecord> {
  const gift = await lockPending(tx, member, reference, 'recipient');
  const { painting_id, parts } = gift;
  const locked = await lockMembers(tx, [gift.giver_id, member.id]);
  const [giver, recipient] = [locked(gift.giver_id), locked(member.id)];
  const painting = await findPainting(tx, painting_id);
  await requireTradingIn(tx, painting_id);
  await checkRecipient(tx, recipient, painting, parts);
  await checkGiver(tx, giver, painting, 0).catch((error: unknown) => {
    // A giver's debt or freeze is no business of the recipient's.
    throw isRefusal(error) && !isRefusal(error, 'stale_rate') ? new Refusal('gift_blocked') : error;
  });

  const mark_value = parts * painting.mark;
  const declared_value = gift.declared_value ?? mark_value;
  const row = { painting_id, rate: await rateNow(tx) };
  await post(tx, {
    reference,
    step: 'close',
    kind: 'gift',
    transfers: [moveParts(painting_id, parts, held(giver.id), available(recipient.id))],
    rows: [
      {
        ...row,
        member_id: giver.id,
        kind: 'GIFT_GIVEN',
        parts_change: -parts,
        total: await inWallet(tx, giver, painting, mark_value),
      },
      {
        ...row,
        member_id: recipient.id,
        kind: 'GIFT_RECEIVED',
        parts_change: parts,
        ...markOfRow(painting),
        total: await inWallet(tx, recipient, painting, declared_value),
      },
    ],
  });
  await recordMovements(tx, [
    { reference, member_id: giver.id, painting_id, parts: -parts },
    { reference, member_id: recipient.id, painting_id, parts },
  ]);
  const accepted = await tx.db
    .updateTable('gifts')
    .set({
      state: 'ACCEPTED',
      recipient_id: recipient.id,
      recipient_name: fullName(recipient),
      mark_value,
      declared_value,
      closed_at: tx.clock.now(),
    })
    .where('id', '=', gift.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await announce(tx, accepted, giver, painting);
  return accepted;
}
