import type { CostMethod } from '../books/lots.ts';
import { formatDay } from '../format-day.ts';
import { moneyText } from '../money/format.ts';
import { isoCode, money } from '../money/money.ts';
import { fill, inEachLanguage, type Text } from '../text.ts';
import { holdingNames } from './holding-period.ts';
import type { Section, StatementSummary } from './statement.ts';

export const methodNames: Readonly<Record<CostMethod, Text>> = {
  average: { en: 'Weighted average cost', fr: 'Coût moyen pondéré' },
  fifo: { en: 'First in, first out (FIFO)', fr: 'Premier entré, premier sorti (PEPS)' },
};

export const sectionNames: Readonly<Record<Section, Text>> = {
  sales: { en: 'Sales', fr: 'Ventes' },
  purchases: { en: 'Purchases', fr: 'Achats' },
  dividends: { en: 'Dividends', fr: 'Dividendes' },
  others: { en: 'Other movements', fr: 'Autres mouvements' },
  fees: { en: 'Fees', fr: 'Frais' },
  holdings: { en: 'Holdings', fr: 'Parts détenues' },
};

export const emptySections: Readonly<Record<Section, Text>> = {
  sales: { en: 'No sale in this year', fr: 'Aucune vente cette année-là' },
  purchases: { en: 'No purchase in this year', fr: 'Aucun achat cette année-là' },
  dividends: { en: 'No dividend in this year', fr: 'Aucun dividende cette année-là' },
  others: {
    en: 'No other movement of parts in this year',
    fr: 'Aucun autre mouvement de parts cette année-là',
  },
  fees: { en: 'No fee in this year', fr: 'Aucuns frais cette année-là' },
  holdings: { en: 'No part held on that day', fr: 'Aucune part détenue ce jour-là' },
};

export const wording = {
  title: { en: 'Yearly statement', fr: 'Relevé annuel' },
  notTax: {
    en: 'This statement reports gains, not tax due. How they are taxed depends on your country and your situation.',
    fr: 'Ce relevé présente des plus-values, et non l’impôt dû. Leur imposition dépend de votre pays et de votre situation.',
  },
  running: {
    en: 'The books stop before the year’s end: these figures may change.',
    fr: 'Les comptes s’arrêtent avant la fin de l’année\u00a0: ces chiffres peuvent changer.',
  },
  period: { en: 'Period', fr: 'Période' },
  method: { en: 'Cost method', fr: 'Méthode de coût' },
  currency: { en: 'Currency', fr: 'Devise' },
  timeZone: { en: 'Time zone', fr: 'Fuseau horaire' },
  heldOn: { en: 'Holdings on', fr: 'Parts détenues au' },
  total: { en: 'Total', fr: 'Total' },
  howComputed: { en: 'How the figures are computed', fr: 'Comment ces chiffres sont calculés' },
} as const satisfies Record<string, Text>;

const methodNotes: Readonly<Record<CostMethod, Text>> = {
  average: {
    en: 'A part sold costs the average of all the parts of that painting held at the time. For holding periods, the oldest parts are taken to leave first.',
    fr: 'Une part vendue coûte la moyenne de toutes les parts de l’œuvre détenues à ce moment. Pour les durées de détention, les plus anciennes sont réputées sortir en premier.',
  },
  fifo: {
    en: 'The oldest parts of a painting are sold first, each at what its own purchase cost.',
    fr: 'Les parts les plus anciennes d’une œuvre sont vendues en premier, chacune au coût de son propre achat.',
  },
};

const notes: readonly Text[] = [
  {
    en: 'A gain is proceeds less cost. Fees are already counted: costs include them, and proceeds are net of them. A sale is one order, with its fills of the year. Beneath it are the lots that it draws on, one for each purchase and each day of sale.',
    fr: 'La plus-value est le produit moins le coût. Les frais sont déjà comptés\u00a0: inclus dans les coûts, déduits des produits. Une vente est un ordre, avec ses exécutions de l’année. Dessous figurent les lots dont elle provient, un par achat et par jour de vente.',
  },
  {
    en: 'A negative line among the purchases is one that was refunded or charged back, with its fee.',
    fr: 'Une ligne négative parmi les achats est un achat remboursé ou rétrofacturé, avec ses frais.',
  },
  {
    en: 'Amounts are in {currency}, as settled at each day’s own rate. Days and years are those of {zone}.',
    fr: 'Les montants sont en {currency}, tels que réglés au taux de chaque jour. Les jours et les années sont ceux du fuseau {zone}.',
  },
  {
    en: 'Holdings are those at the end of {day}, valued at the mark and the rate known on that day (UTC). A dash stands for a value that lacks either.',
    fr: 'Les parts détenues sont celles du {day} au soir, évaluées au cours et au taux connus ce jour-là (UTC). Un tiret remplace une valeur à laquelle il manque l’un des deux.',
  },
];

export const reversalNote: Text = {
  en: '† A purchase that was undone, as by a chargeback. It has a gain or a loss because the parts taken back had another cost than was refunded for them.',
  fr: '† Achat annulé, par exemple par une rétrofacturation. Il dégage un gain ou une perte parce que le coût des parts reprises diffère de leur remboursement.',
};

const holdingNote: Text = {
  en: 'A lot held “{long}” was sold after the date on which that time had passed since the purchase.',
  fr: 'Un lot détenu «\u00a0{long}\u00a0» a été vendu après la date à laquelle ce délai s’est écoulé depuis l’achat.',
};

const flagNote: Text = {
  en: 'Sales flagged because their price, before fees, is above {amount}: {flagged} of {count}. An order is judged whole, with any fills that fall in another year.',
  fr: 'Ventes signalées parce que leur prix, avant frais, dépasse {amount}\u00a0: {flagged} sur {count}. Un ordre est jugé en entier, y compris ses exécutions d’une autre année.',
};

export function dayText(day: string): Text {
  return inEachLanguage((language) => formatDay(day, language));
}

/** Holdings name their day, which need not be in the year. */
export function sectionTitle(section: Section, { heldOn }: StatementSummary): Text {
  if (section !== 'holdings') return sectionNames[section];
  return inEachLanguage((language) => `${wording.heldOn[language]} ${dayText(heldOn)[language]}`);
}

export function notesOn(summary: StatementSummary): Text[] {
  const { method, currency, timeZone, holdingMonths, flagAbove, heldOn, disposals } = summary;
  const params = {
    ...disposals,
    currency: isoCode(currency),
    zone: timeZone,
    day: dayText(heldOn),
    long: holdingNames(holdingMonths).long,
    amount: moneyText(money(flagAbove ?? 0, currency)),
  };
  return [
    methodNotes[method],
    ...notes,
    ...(holdingMonths > 0 ? [holdingNote] : []),
    ...(flagAbove === undefined ? [] : [flagNote]),
  ].map((note) => fill(note, params));
}
