import type { Period } from '../contract/screener.ts';
import { fill, type Text } from '../text.ts';
import type { FigureName } from './screen.ts';

const periodLabels: Readonly<Record<Period, Text>> = {
  day: { en: 'today (UTC)', fr: 'du jour (UTC)' },
  week: { en: '7 days', fr: '7 jours' },
  month: { en: '30 days', fr: '30 jours' },
  quarter: { en: '90 days', fr: '90 jours' },
  ytd: { en: 'this year', fr: 'cette année' },
  year: { en: '1 year', fr: '1 an' },
  issue: { en: 'since issue', fr: 'depuis l’émission' },
};

const labels: Readonly<Record<FigureName, Text>> = {
  year: { en: 'Year', fr: 'Année' },
  mark: { en: 'Mark', fr: 'Cours' },
  change: { en: 'Change {period}', fr: 'Variation {period}' },
  last: { en: 'Last', fr: 'Dernier' },
  bid: { en: 'Bid', fr: 'Achat' },
  ask: { en: 'Ask', fr: 'Vente' },
  spread: { en: 'Spread', fr: 'Écart' },
  available: { en: 'Parts for sale', fr: 'Parts en vente' },
  volume: { en: 'Volume 30 days', fr: 'Échanges 30 jours' },
  premium: { en: 'Premium to valuation', fr: 'Prime sur estimation' },
  age: { en: 'Valuation age', fr: 'Âge de l’estimation' },
  yield: { en: 'Yield 1 year', fr: 'Rendement 1 an' },
  holders: { en: 'Holders', fr: 'Détenteurs' },
  value: { en: 'Whole work', fr: 'Œuvre entière' },
  parts: { en: 'My parts', fr: 'Mes parts' },
  weight: { en: 'My weight', fr: 'Mon poids' },
};

export function figureLabel(name: FigureName, period: Period): Text {
  return fill(labels[name], { period: periodLabels[period] });
}

export const sheetWording = {
  name: { en: 'Market', fr: 'Marché' },
  symbol: { en: 'Symbol', fr: 'Symbole' },
  title: { en: 'Title', fr: 'Titre' },
  artist: { en: 'Artist', fr: 'Artiste' },
  currency: { en: 'Currency', fr: 'Devise' },
  inPercent: { en: '{label} (%)', fr: '{label} (%)' },
  inDays: { en: '{label} (days)', fr: '{label} (jours)' },
} as const;
