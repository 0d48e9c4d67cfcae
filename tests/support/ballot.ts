import { transact } from '#server/platform/context.ts';
import { openOffer } from '#server/works/offers/opening.ts';
import { money } from '#shared/money/money.ts';

/** Puts 1,000.00 to the vote, of which 900.00 is left after two costs and the resale right. */
export function offerFor(market, paintingId: string) {
  return transact(market.context, (tx) =>
    openOffer(tx, {
      paintingId,
      amount: money(1000_00, 'EURO'),
      buyer: 'Galerie <Nord>',
      bankReference: crypto.randomUUID(),
      costs: [
        { label: 'Transport', cents: 45_00 },
        { label: 'Notaire', cents: 15_00 },
      ],
      resaleRight: true,
    }),
  );
}
