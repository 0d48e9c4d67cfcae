import type { SettledShare, Settlement } from '../contract/settlements.ts';
import { formatCount, moneyText } from '../money/format.ts';
import { negate } from '../money/money.ts';
import { dollarsPerEuro, RATE_DECIMALS } from '../money/rate.ts';
import { fill, inEachLanguage, type Text } from '../text.ts';

/** One line of a closing statement, the same in the mail, on the screen and in the PDF. */
export interface ClosingLine {
  readonly label: Text;
  readonly value: Text;
  readonly isTotal?: true;
}

export const closingWords = {
  title: { en: 'Closing statement', fr: 'Relevé de clôture' },
  price: { en: 'Sale price', fr: 'Prix de vente' },
  indemnity: { en: 'Insurer’s payment', fr: 'Indemnité de l’assureur' },
  proceeds: { en: 'Shared among the holders', fr: 'Réparti entre les détenteurs' },
  parts: { en: 'Your parts, now retired', fr: 'Vos parts, désormais annulées' },
  outOf: { en: '{parts} of {total}', fr: '{parts} sur {total}' },
  share: { en: 'Your share', fr: 'Votre quote-part' },
  rate: { en: 'Dollars for a euro', fr: 'Dollars pour un euro' },
  paid: { en: 'Paid to your wallet', fr: 'Versé dans votre porte-monnaie' },
  cost: { en: 'What these parts had cost', fr: 'Prix de revient de ces parts' },
  gain: { en: 'Gain or loss', fr: 'Plus- ou moins-value' },
} as const;

export function priceLines({ life, price, costs, proceeds }: Settlement): ClosingLine[] {
  return [
    { label: life === 'lost' ? closingWords.indemnity : closingWords.price, value: moneyText(price) },
    ...costs.map(({ label, amount }) => ({ label, value: moneyText(negate(amount)) })),
    { label: closingWords.proceeds, value: moneyText(proceeds), isTotal: true },
  ];
}

export function shareLines({ parts, amount, paid, rate }: SettledShare, totalParts: number): ClosingLine[] {
  const count = (value: number): Text => inEachLanguage((language) => formatCount(value, language));
  const conversion =
    rate === null || paid.currency === amount.currency
      ? []
      : [
          { label: closingWords.share, value: moneyText(amount) },
          {
            label: closingWords.rate,
            value: inEachLanguage((language) =>
              dollarsPerEuro(rate).toLocaleString(language, { maximumFractionDigits: RATE_DECIMALS }),
            ),
          },
        ];
  return [
    {
      label: closingWords.parts,
      value: fill(closingWords.outOf, { parts: count(parts), total: count(totalParts) }),
    },
    ...conversion,
    { label: closingWords.paid, value: moneyText(paid), isTotal: true },
  ];
}
