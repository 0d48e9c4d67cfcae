import type { Transaction } from '#server/platform/context.ts';
import { enqueueAll } from '#server/platform/messaging/outbox.ts';
import { startTask, type TaskKind } from '#server/platform/tasks/tasks.ts';
import type { OfferState } from '#shared/contract/offers.ts';
import { formatCount, moneyText } from '#shared/money/format.ts';
import { subtract } from '#shared/money/money.ts';
import { leastShare } from '#shared/offers/split.ts';
import { describeTerms } from '#shared/offers/terms.ts';
import { inEachLanguage, type Text } from '#shared/text.ts';
import { describeOffer, findOffer } from './offers.ts';
import type { OfferRecord } from './tables.ts';

type News = Exclude<OfferState, 'SETTLED'>;

const TALLY = {
  en: 'Parts that could vote: {eligible}. For: {accepted}. Against: {refused}.\n{terms}',
  fr: 'Parts pouvant voter\u00a0: {eligible}. Pour\u00a0: {accepted}. Contre\u00a0: {refused}.\n{terms}',
};

const mails: Record<News, { subject: Text; body: Text }> = {
  OPEN: {
    subject: { en: 'Vote on an offer for {title}', fr: 'Votez sur une offre pour {title}' },
    body: {
      en: '{buyer} offers {price} for the whole of {title}, and has paid it in. After costs of {costs}, your parts ({parts}) would receive {proceeds}.\n\nAccept or refuse in the terminal before {deadline}. A vote is final, and trading is halted meanwhile.\n{terms}',
      fr: '{buyer} offre {price} pour la totalité de {title}, et a versé cette somme. Après {costs} de frais, vos parts ({parts}) recevraient {proceeds}.\n\nAcceptez ou refusez dans le terminal avant le {deadline}. Un vote est définitif, et les échanges sont suspendus entre-temps.\n{terms}',
    },
  },
  ACCEPTED: {
    subject: { en: 'The offer for {title} was accepted', fr: 'L’offre pour {title} a été acceptée' },
    body: {
      en: `The holders of {title} have accepted the offer of {price}. Your share will be paid into your wallet when the sale is settled.\n\n${TALLY.en}`,
      fr: `Les détenteurs de {title} ont accepté l’offre de {price}. Ce qui vous revient sera versé sur votre porte-monnaie au règlement de la vente.\n\n${TALLY.fr}`,
    },
  },
  REFUSED: {
    subject: {
      en: 'The offer for {title} was not accepted',
      fr: 'L’offre pour {title} n’a pas été acceptée',
    },
    body: {
      en: `The offer of {price} for {title} did not get the votes that it needed. You keep your parts.\n\n${TALLY.en}`,
      fr: `L’offre de {price} pour {title} n’a pas recueilli les voix nécessaires. Vous conservez vos parts.\n\n${TALLY.fr}`,
    },
  },
  WITHDRAWN: {
    subject: { en: 'The offer for {title} was withdrawn', fr: 'L’offre pour {title} a été retirée' },
    body: {
      en: 'The offer of {price} for {title} was withdrawn: {reason}\n\nIts vote no longer counts.',
      fr: 'L’offre de {price} pour {title} a été retirée\u00a0: {reason}\n\nSon vote est désormais sans effet.',
    },
  },
};

const locales = { en: 'en-GB', fr: 'fr-FR' };

const countText = (count: number): Text => inEachLanguage((language) => formatCount(count, language));

const instantText = (at: number): Text =>
  inEachLanguage(
    (language) =>
      `${new Date(at).toLocaleString(locales[language], { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' })} UTC`,
  );

/** Its items are members' ids, and its reference is the offer's, a colon and the news. */
export const offerMail: TaskKind<string> = {
  name: 'offer mail',
  async apply(tx, memberIds, step) {
    const [reference, news] = step.reference.split(':') as [string, News];
    const record = await findOffer(tx, reference);
    // Nobody is asked to vote once the vote is over.
    if (!record || (news === 'OPEN' && record.state !== 'OPEN')) return;
    const offer = await describeOffer(tx, record);
    const holders = await tx.db
      .selectFrom('offer_voters')
      .innerJoin('members', 'members.id', 'member_id')
      .select(['email', 'language', 'parts'])
      .where('offer', '=', reference)
      .where('member_id', 'in', memberIds)
      .execute();
    const params = {
      title: offer.painting_title,
      buyer: offer.buyer,
      price: moneyText(offer.price),
      costs: moneyText(subtract(offer.price, offer.net)),
      deadline: instantText(offer.deadline),
      terms: describeTerms(offer.terms),
      eligible: countText(offer.eligible_part),
      accepted: countText(offer.tally?.accepted_part ?? 0),
      refused: countText(offer.tally?.refused_part ?? 0),
      reason: offer.reason ?? '',
    };
    await enqueueAll(
      tx,
      holders.map(({ email, language, parts }) => [
        language,
        {
          channel: 'email',
          to: email,
          ...mails[news],
          params: {
            ...params,
            parts: countText(parts),
            proceeds: moneyText(leastShare(offer.net, parts, offer.total_part)),
          },
        },
      ]),
    );
  },
};

/** Mails the offer's holders, in steps. The buyer is not asked to vote. */
export async function tellHolders(tx: Transaction, offer: OfferRecord, news: News): Promise<void> {
  const holders = await tx.db
    .selectFrom('offer_voters')
    .select('member_id')
    .where('offer', '=', offer.reference)
    .execute();
  const ids = holders
    .map(({ member_id }) => member_id)
    .filter((id) => news !== 'OPEN' || id !== offer.buyer_id);
  await startTask(tx, offerMail, `${offer.reference}:${news}`, ids);
}
