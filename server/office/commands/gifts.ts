import { lockGift, releaseGift } from '#server/market/gifts/closing.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { listGifts } from '#server/works/gifts/listing.ts';
import { wireInstant, wireMoney } from '#shared/contract/wire.ts';
import { giftStateLabels, giftStates } from '#shared/gifts.ts';
import { formatMoney } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';
import type { giftCommands } from '#shared/office/commands/gifts.ts';
import { symbolOf } from '#shared/parts.ts';
import type { Handlers } from './handler.ts';
import { memberNamed } from './look-up.ts';
import { figures, table, utcTime } from './table.ts';

export const giftHandlers: Handlers<typeof giftCommands> = {
  'gifts list': {
    async run(context, { email, state, ...page }) {
      const { rows, total } = await listGifts(context, {
        ...page,
        member: email === undefined ? undefined : await memberNamed(context, email),
        state: giftStates.find((each) => each.toLowerCase() === state),
      });
      const gifts = rows.map((gift) => ({
        reference: gift.reference,
        t: wireInstant.encode(gift.offered_at),
        symbol: symbolOf(gift.number),
        title: { en: gift.title_en, fr: gift.title_fr },
        parts: gift.parts,
        from: gift.giver_email,
        to: gift.to_email,
        mark_value: wireMoney.encode(money(gift.mark_value, gift.currency)),
        declared_value:
          gift.declared_value === null ? null : wireMoney.encode(money(gift.declared_value, gift.currency)),
        state: gift.state,
        closed_at: gift.closed_at === null ? null : wireInstant.encode(gift.closed_at),
      }));
      return { gifts, total };
    },
    print: ({ gifts }) =>
      table(
        gifts,
        {
          Reference: ({ reference }) => reference,
          'Offered (UTC)': ({ t }) => utcTime(t),
          Painting: ({ symbol }) => symbol,
          Parts: figures(({ parts }) => parts),
          'At the mark': figures(({ mark_value }) => formatMoney(wireMoney.decode(mark_value), 'en')),
          From: ({ from }) => from,
          To: ({ to }) => to,
          State: ({ state }) => giftStateLabels[state].en,
        },
        'No gift.',
      ),
  },

  'gifts cancel': {
    run: (_context, input, { commit }) =>
      commit(async (tx) => {
        const reference = input.reference.trim().toUpperCase();
        const found = await tx.db
          .selectFrom('gifts')
          .selectAll()
          .where('reference', '=', reference)
          .executeTakeFirst();
        const gift = found && (await lockGift(tx, found));
        if (gift?.state !== 'PENDING') {
          throw new OperatorError({
            en: `No gift that waits has the reference ${reference}.`,
            fr: `Aucun don en attente ne porte la référence ${reference}.`,
          });
        }
        await releaseGift(tx, gift, 'CANCELLED');
        return { reference, parts: gift.parts };
      }),
  },
};
