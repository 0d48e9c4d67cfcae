import { formatCount, formatMoney, moneyText } from '../money/format.ts';
import { fill, inEachLanguage, type Text, type TextParams } from '../text.ts';
import { NEARLY_SOLD_PERCENT, type News } from './alerts.ts';

const SUMMARY_LINES = 3;

export interface Told {
  readonly title: Text;
  readonly body: Text;
}

/** `discreet` stands in for a body that holds an amount or a holding. */
const wordings: Record<Exclude<News['kind'], 'activity' | 'notice'>, Told & { readonly discreet?: Text }> = {
  above: {
    title: { en: 'Price alert', fr: 'Alerte de prix' },
    body: {
      en: '{followed} of “{work}” has risen to {price}. Your threshold was {threshold}.',
      fr: '{followed} de « {work} » a atteint {price}. Votre seuil était de {threshold}.',
    },
    discreet: {
      en: '“{work}” has risen to your threshold.',
      fr: '« {work} » a atteint votre seuil à la hausse.',
    },
  },
  below: {
    title: { en: 'Price alert', fr: 'Alerte de prix' },
    body: {
      en: '{followed} of “{work}” has fallen to {price}. Your threshold was {threshold}.',
      fr: '{followed} de « {work} » a reculé à {price}. Votre seuil était de {threshold}.',
    },
    discreet: {
      en: '“{work}” has fallen to your threshold.',
      fr: '« {work} » a atteint votre seuil à la baisse.',
    },
  },
  opening: {
    title: { en: 'Primary sale opened', fr: 'Ouverture d’une vente primaire' },
    body: {
      en: 'The primary sale of “{work}” has opened.',
      fr: 'La vente primaire de « {work} » a commencé.',
    },
  },
  sellingOut: {
    title: { en: 'Selling out', fr: 'Parts bientôt épuisées' },
    body: {
      en: 'At least {percent}% of the parts of “{work}” are sold.',
      fr: 'Au moins {percent} % des parts de « {work} » sont vendues.',
    },
  },
  sold: {
    title: { en: 'Sale filled', fr: 'Vente exécutée' },
    body: {
      en: 'You sold {parts} of “{work}” and received {amount}.',
      fr: 'Vous avez vendu {parts} de « {work} » et reçu {amount}.',
    },
    discreet: { en: 'You sold parts of “{work}”.', fr: 'Vous avez vendu des parts de « {work} ».' },
  },
  bought: {
    title: { en: 'Bid filled', fr: 'Offre d’achat exécutée' },
    body: {
      en: 'Your bid bought {parts} of “{work}” for {amount}.',
      fr: 'Votre offre vous a permis d’acheter {parts} de « {work} » pour {amount}.',
    },
    discreet: {
      en: 'Your bid bought parts of “{work}”.',
      fr: 'Votre offre vous a permis d’acheter des parts de « {work} ».',
    },
  },
  askExpired: {
    title: { en: 'Listing expired', fr: 'Offre expirée' },
    body: {
      en: 'Your listing {reference} of “{work}” expired with {parts} unsold. You keep what did not sell.',
      fr: 'Votre offre {reference} sur « {work} » a expiré. Il restait {parts} à vendre, que vous conservez.',
    },
    discreet: {
      en: 'Your listing {reference} of “{work}” expired.',
      fr: 'Votre offre {reference} sur « {work} » a expiré.',
    },
  },
  bidExpired: {
    title: { en: 'Bid expired', fr: 'Ordre d’achat expiré' },
    body: {
      en: 'Your bid {reference} on “{work}” expired with {parts} not bought. The money that it held is back in your wallet.',
      fr: 'Votre ordre d’achat {reference} sur « {work} » a expiré. Il restait {parts} à acheter. La somme bloquée est de retour dans votre porte-monnaie.',
    },
    discreet: {
      en: 'Your bid {reference} on “{work}” expired.',
      fr: 'Votre ordre d’achat {reference} sur « {work} » a expiré.',
    },
  },
  offerOpened: {
    title: { en: 'Your vote is needed', fr: 'Votre vote est attendu' },
    body: {
      en: '{amount} is offered for the whole of “{work}”. Its holders vote on it.',
      fr: 'Une offre de {amount} est faite pour « {work} » en entier. Ses détenteurs votent.',
    },
  },
  offerAccepted: {
    title: { en: 'Offer accepted', fr: 'Offre de rachat acceptée' },
    body: {
      en: 'The holders of “{work}” accepted the offer of {amount}.',
      fr: 'Les détenteurs de « {work} » ont accepté l’offre de {amount}.',
    },
  },
  offerRefused: {
    title: { en: 'Offer refused', fr: 'Offre de rachat refusée' },
    body: {
      en: 'The offer of {amount} for “{work}” was refused. You keep your parts.',
      fr: 'L’offre de {amount} pour « {work} » a été refusée. Vous conservez vos parts.',
    },
  },
  offerWithdrawn: {
    title: { en: 'Offer withdrawn', fr: 'Offre de rachat retirée' },
    body: {
      en: 'The offer of {amount} for “{work}” was withdrawn.',
      fr: 'L’offre de {amount} pour « {work} » a été retirée.',
    },
  },
  dividend: {
    title: { en: 'Dividend received', fr: 'Dividende reçu' },
    body: {
      en: 'You received {amount} for {parts} of “{work}”.',
      fr: 'Vous avez reçu {amount} pour {parts} de « {work} ».',
    },
    discreet: {
      en: 'You received a dividend on “{work}”.',
      fr: 'Vous avez reçu un dividende pour « {work} ».',
    },
  },
  approved: {
    title: { en: 'Withdrawal approved', fr: 'Retrait approuvé' },
    body: {
      en: 'Your withdrawal {reference} of {amount} was approved.',
      fr: 'Votre retrait {reference} de {amount} a été approuvé.',
    },
    discreet: {
      en: 'Your withdrawal {reference} was approved.',
      fr: 'Votre retrait {reference} a été approuvé.',
    },
  },
  rejected: {
    title: { en: 'Withdrawal rejected', fr: 'Retrait refusé' },
    body: {
      en: 'Your withdrawal {reference} of {amount} was rejected. The money is back in your wallet.',
      fr: 'Votre retrait {reference} de {amount} a été refusé. La somme est de retour dans votre porte-monnaie.',
    },
    discreet: {
      en: 'Your withdrawal {reference} was rejected.',
      fr: 'Votre retrait {reference} a été refusé.',
    },
  },
};

const followed = {
  mark: { en: 'The mark', fr: 'Le cours' },
  last: { en: 'The last price', fr: 'Le dernier prix' },
};
const onePart = { en: '1 part', fr: '1 part' };
const manyParts = { en: '{count} parts', fr: '{count} parts' };
const noticeTitle = { en: 'Notice from the marketplace', fr: 'Avis de la place de marché' };
const aboutWork = { en: '“{work}”: {subject}', fr: '«\u00a0{work}\u00a0»\u00a0: {subject}' };
const several = { en: '{count} new alerts', fr: '{count} nouvelles alertes' };
const more = { en: '…and {count} more.', fr: '… et {count} de plus.' };

type Activity = Extract<News, { kind: 'activity' }>;

/** Under the row's own label. */
function tellActivity({ label, reference, work, parts, amount }: Activity, privately: boolean): Told {
  const body = inEachLanguage((language) => {
    const count = `${parts > 0 ? '+' : ''}${formatCount(parts, language)}`;
    const figures = [
      parts !== 0 && `${count} ${Math.abs(parts) === 1 ? 'part' : 'parts'}`,
      amount.cents !== 0 && formatMoney(amount, language, { signed: true }),
    ];
    return [work?.[language] ?? reference, ...(privately ? [] : figures)].filter(Boolean).join(' · ');
  });
  return { title: label, body };
}

function paramsOf(news: Exclude<News, Activity | { kind: 'notice' }>): TextParams {
  return {
    percent: NEARLY_SOLD_PERCENT,
    ...('painting' in news && { work: news.painting.title }),
    ...('reference' in news && { reference: news.reference }),
    ...('amount' in news && { amount: moneyText(news.amount) }),
    ...('parts' in news && { parts: news.parts === 1 ? onePart : fill(manyParts, { count: news.parts }) }),
    ...('follows' in news && { followed: followed[news.follows] }),
    ...('price' in news && { price: moneyText(news.price), threshold: moneyText(news.threshold) }),
  };
}

/** The same words serve the list, the system's notifications and mail. */
export function tell(news: News, privately = false): Told {
  if (news.kind === 'activity') return tellActivity(news, privately);
  if (news.kind === 'notice') {
    const { work, subject } = news;
    return { title: noticeTitle, body: work ? fill(aboutWork, { work, subject }) : subject };
  }
  const { title, body, discreet = body } = wordings[news.kind];
  return { title, body: fill(privately ? discreet : body, paramsOf(news)) };
}

/** A line for each of the first few, which can be read without a title. */
export function summarise(all: readonly News[], { privately = false, lines = SUMMARY_LINES } = {}): Text {
  const bodies = all.slice(0, lines).map((news) => {
    const { title, body } = tell(news, privately);
    return news.kind === 'activity'
      ? inEachLanguage((language) => `${title[language]} · ${body[language]}`)
      : body;
  });
  if (all.length > lines) bodies.push(fill(more, { count: all.length - lines }));
  return inEachLanguage((language) => bodies.map((body) => body[language]).join('\n'));
}

/** One message for a burst. */
export function tellAll(all: readonly News[], { privately = false, lines = SUMMARY_LINES } = {}): Told {
  if (all[0] && all.length === 1) return tell(all[0], privately);
  return { title: fill(several, { count: all.length }), body: summarise(all, { privately, lines }) };
}

/** The page of the window that shows what happened. */
export function pageOf(news: News): string {
  if (news.kind === 'notice') return `/user/notices?open=${encodeURIComponent(news.id)}`;
  if ('offer' in news) return `/user/offers?offer=${encodeURIComponent(news.offer)}`;
  if (!('painting' in news) || news.kind === 'dividend') return '/user/finance';
  return `/user/workspace?painting=${encodeURIComponent(news.painting.id)}`;
}
