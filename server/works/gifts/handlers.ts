import { findPainting } from '#server/market/catalogue/paintings.ts';
import type { GiftRecord } from '#server/market/gifts/tables.ts';
import type { Handlers } from '#server/members/handler.ts';
import { transact } from '#server/platform/context.ts';
import { readIdentity } from '#server/platform/marketplace.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { GiftReceipt, giftRoutes } from '#shared/contract/gifts.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { money } from '#shared/money/money.ts';
import { symbolOf } from '#shared/parts.ts';
import { acceptGift, cancelGift, declineGift } from './deciding.ts';
import { give, sendGiftCode } from './giving.ts';
import { findOwnGift, listGifts } from './listing.ts';

function toReceipt(gift: GiftRecord): GiftReceipt {
  const { reference, painting_id, parts, state, offered_at, expires_at } = gift;
  return { reference_id: reference, painting_id, total_part: parts, state, t: offered_at, expires_at };
}

export const giftHandlers: Handlers<typeof giftRoutes> = {
  'gifts.code': (context, order, { member }) => transact(context, (tx) => sendGiftCode(tx, member.id, order)),

  'gifts.give': (_context, { code, ...order }, { member, once }) =>
    once(async (tx) => toReceipt(await give(tx, member.id, order, code))),

  'gifts.accept': (_context, { reference_id }, { member, once }) =>
    once(async (tx) => toReceipt(await acceptGift(tx, member, reference_id))),

  'gifts.decline': (_context, { reference_id }, { member, once }) =>
    once(async (tx) => toReceipt(await declineGift(tx, member, reference_id))),

  'gifts.cancel': (_context, { reference_id }, { member, once }) =>
    once(async (tx) => toReceipt(await cancelGift(tx, member, reference_id))),

  async 'gifts.list'(context, filter, { member }) {
    const { rows, total } = await listGifts(context, { ...filter, member });
    const gifts = rows.map((gift) => ({
      ...toReceipt(gift),
      outgoing: gift.giver_id === member.id,
      painting_title: { en: gift.title_en, fr: gift.title_fr },
      from: gift.giver_name,
      to: gift.to_email,
      message: gift.message,
      declared_value: gift.declared_value === null ? null : money(gift.declared_value, gift.currency),
    }));
    return { gifts, total };
  },

  async 'gifts.deed'(context, { reference_id }, { member }) {
    const gift = await findOwnGift(context, member, reference_id);
    const { recipient_name, declared_value, closed_at } = gift;
    if (recipient_name === null || declared_value === null || closed_at === null)
      throw new Refusal('no_deed');
    const painting = await findPainting(context, gift.painting_id);
    const artist = await context.db
      .selectFrom('artists')
      .select('name')
      .where('id', '=', painting.artist_id)
      .executeTakeFirstOrThrow();
    return {
      reference_id,
      marketplace: (await readSettings(context)).name,
      practice: context.config.practice || (await readIdentity(context)).play_money === 1,
      giver: gift.giver_name,
      recipient: recipient_name,
      symbol: symbolOf(painting.number),
      painting_title: { en: painting.title_en, fr: painting.title_fr },
      artist: artist.name,
      total_part: gift.parts,
      out_of: painting.total_parts,
      declared_value: money(declared_value, painting.currency),
      mark_value: money(gift.mark_value, painting.currency),
      message: gift.message,
      offered_at: gift.offered_at,
      accepted_at: closed_at,
    };
  },
};
