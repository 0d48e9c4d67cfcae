import { isDeepStrictEqual } from 'node:util';
import { resumeAfterOffers } from '#server/market/trading/halting.ts';
import { recordByHand, reverseByHand } from '#server/money/bank/by-hand.ts';
import { readBankReference } from '#server/money/deposits/credits.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { withdrawOffer } from '#server/works/offers/closing.ts';
import { countOffers, listOffers } from '#server/works/offers/listing.ts';
import { lockOffer, refundOffer, reverseOffer, type OfferWithMoney } from '#server/works/offers/money.ts';
import { describeOffers } from '#server/works/offers/offers.ts';
import { openOffer, type NewOffer } from '#server/works/offers/opening.ts';
import { offer as wireOffer } from '#shared/contract/offers.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { formatCount } from '#shared/money/format.ts';
import { money } from '#shared/money/money.ts';
import { shownAmount } from '#shared/office/command.ts';
import type { CommandInput } from '#shared/office/commands.ts';
import {
  describeOfferRow,
  moneyStates,
  offerStates,
  type offerCommands,
  type OfferRow,
} from '#shared/office/commands/offers.ts';
import { fill, fold } from '#shared/text.ts';
import type { Handlers } from './handler.ts';
import { memberNamed, paintingNamed } from './look-up.ts';
import { figures, harmless, table, utcTime } from './table.ts';
import { transferNamed } from './withdrawals.ts';

const refusals = {
  unknown: { en: 'There is no offer for {name}.', fr: 'Il n’y a pas d’offre pour {name}.' },
  namesake: {
    en: '{email} holds parts, and seems to be the buyer. If so, give that member account, so that those parts do not count. If not, say that it is somebody else (--namesake).',
    fr: '{email} détient des parts, et semble être l’acheteur. Si c’est le cas, indiquez ce compte de membre, pour que ces parts ne comptent pas. Sinon, précisez qu’il s’agit d’une autre personne.',
  },
  recorded: {
    en: '{bankReference} is already the money of the offer {reference}. To use it again, withdraw that offer if it stands, and reverse its money.',
    fr: '{bankReference} est déjà l’argent de l’offre {reference}. Pour qu’il resserve, retirez cette offre si elle est en cours, puis annulez sa saisie.',
  },
};

async function offerNamed(context: Context, name: string): Promise<OfferWithMoney> {
  const filter = /^OFR-/i.test(name)
    ? { reference: name.toUpperCase() }
    : { paintingId: (await paintingNamed(context, name)).id };
  const [offer] = await listOffers(context, filter);
  if (!offer) throw new OperatorError(fill(refusals.unknown, { name }));
  return offer;
}

async function rowsOf(context: Context, offers: readonly OfferWithMoney[]): Promise<OfferRow[]> {
  const buyerIds = offers.flatMap(({ buyer_id }) => buyer_id ?? []);
  const buyers = await context.db
    .selectFrom('members')
    .select(['id', 'email'])
    .where('id', 'in', buyerIds)
    .execute();
  return (await describeOffers(context, offers)).map(([described, offer]) => ({
    ...wireOffer.encode(described),
    state: offer.state,
    buyer_email: buyers.find(({ id }) => id === offer.buyer_id)?.email ?? null,
    bank_reference: offer.bank_reference,
    money: offer.money,
  }));
}

async function rowNamed(context: Context, name: string): Promise<OfferRow> {
  const [row] = await rowsOf(context, [await offerNamed(context, name)]);
  if (!row) throw new Error(`${name} was not described`);
  return row;
}

/** A buyer who votes on their own offer could force the others out, so a holder of that name is never passed over. */
async function buyerAccount(
  context: Context,
  paintingId: string,
  { buyer, member, namesake }: CommandInput<'offers open'>,
): Promise<string | undefined> {
  if (member !== undefined) return (await memberNamed(context, member)).id;
  if (namesake) return undefined;
  const holders = await context.db
    .selectFrom('balances')
    .innerJoin('members', 'members.id', 'owner')
    .select(['email', 'first_name', 'last_name'])
    .where('asset', '=', paintingId)
    .where((row) => row.or([row('available', '>', 0), row('held', '>', 0)]))
    .execute();
  const name = fold(buyer);
  const alike = holders.find(({ email, first_name: first, last_name: last }) =>
    [email, `${first} ${last}`, `${last} ${first}`].some((each) => fold(each) === name),
  );
  if (alike) throw new OperatorError(fill(refusals.namesake, { email: alike.email }), { field: 'member' });
  return undefined;
}

/** The same command, run again while its offer stands, changes nothing. */
async function openOnce(
  tx: Transaction,
  given: NewOffer & { readonly bankReference: string },
): Promise<{ reference: string; repeated: boolean }> {
  const { bankReference } = given;
  const [earlier] = await listOffers(tx, { bankReference });
  if (!earlier) return { reference: (await openOffer(tx, given)).reference, repeated: false };
  const { reference, painting_id, amount, currency, buyer, buyer_id } = earlier;
  const { costs } = await rowNamed(tx, reference);
  const stated = costs.map(({ label, amount: cost }) => ({ label, cents: wireMoney.decode(cost).cents }));
  const recorded = [painting_id, money(amount, currency), buyer, buyer_id, stated];
  const isSame =
    earlier.money === 'held' &&
    (given.resaleRight || earlier.resale_right === 0) &&
    isDeepStrictEqual(recorded, [
      given.paintingId,
      given.amount,
      given.buyer,
      given.buyerId ?? null,
      given.costs,
    ]);
  if (isSame) return { reference, repeated: true };
  throw new OperatorError(fill(refusals.recorded, { bankReference, reference }), { field: 'bankReference' });
}

export const offerHandlers: Handlers<typeof offerCommands> = {
  'offers open': {
    async run(context, input, { commit }) {
      const { id: paintingId } = await paintingNamed(context, input.painting);
      const given = {
        paintingId,
        amount: money(input.amount, input.currency),
        buyer: input.buyer,
        buyerId: await buyerAccount(context, paintingId, input),
        bankReference: readBankReference(input.bankReference),
        costs: input.cost,
        resaleRight: input.resaleRight,
      };
      return commit(async (tx) => {
        const { reference, repeated } = await recordByHand(tx, input.another, () => openOnce(tx, given));
        return { ...(await rowNamed(tx, reference)), repeated };
      });
    },
  },

  'offers withdraw': {
    async run(context, { offer: name, reason }, { commit }) {
      const offer = await offerNamed(context, name);
      const withdrawn = await commit(async (tx) => {
        await withdrawOffer(tx, await lockOffer(tx, offer), reason);
        return rowNamed(tx, offer.reference);
      });
      await resumeAfterOffers(context);
      return withdrawn;
    },
  },

  'offers refund': {
    async run(context, { offer: name, iban, accountOwner }, { commit }) {
      const offer = await offerNamed(context, name);
      return commit(async (tx) => {
        const bank = { iban, account_owner: accountOwner ?? offer.buyer };
        const { reference } = await refundOffer(tx, await lockOffer(tx, offer), bank);
        return transferNamed(tx, reference);
      });
    },
  },

  'offers reverse': {
    async run(context, { offer: name, reason }, { commit }) {
      const offer = await offerNamed(context, name);
      return commit(async (tx) => {
        await reverseByHand(
          tx,
          async () => reverseOffer(tx, await lockOffer(tx, offer)),
          () => offer.reference,
        );
        return { ...(await rowNamed(tx, offer.reference)), why: reason };
      });
    },
  },

  'offers list': {
    async run(context, { painting, ...page }) {
      const filter = { paintingId: painting && (await paintingNamed(context, painting)).id };
      const offers = await rowsOf(context, await listOffers(context, filter, page));
      return { offers, total: await countOffers(context, filter) };
    },
    print: ({ offers }) =>
      table(
        offers,
        {
          Reference: ({ offer_id }) => offer_id,
          Painting: ({ symbol }) => symbol,
          Buyer: ({ buyer }) => buyer,
          Price: figures(({ price }) => shownAmount(price, 'en')),
          State: ({ state }) => offerStates[state].en,
          'Parts voted': figures(
            (row) => `${formatCount(row.voted_part, 'en')} of ${formatCount(row.eligible_part, 'en')}`,
          ),
          'Deadline (UTC)': ({ deadline }) => utcTime(deadline),
          Money: (row) => moneyStates[row.money].en,
        },
        'There has been no offer.',
      ),
  },

  'offers show': {
    run: (context, { offer }) => rowNamed(context, offer),
    print: (row) => describeOfferRow(row, 'en').split('\n').map(harmless).join('\n'),
  },
};
