import { friendlyFormatIBAN } from 'ibantools';
import { parseDecimal } from '../money/decimal.ts';
import { formatMoney } from '../money/format.ts';
import { money } from '../money/money.ts';
import type { Language, Text } from '../text.ts';

export const settingGroups = {
  marketplace: { en: 'The marketplace', fr: 'La place de marché' },
  trading: { en: 'Fees and limits', fr: 'Frais et limites' },
  checks: { en: 'Identity and flags', fr: 'Identité et signalements' },
  bank: { en: 'The bank account', fr: 'Le compte bancaire' },
} as const satisfies Record<string, Text>;

export interface SettingDescription {
  readonly group: keyof typeof settingGroups;
  readonly label: Text;
  readonly help: Text;
  /** A `removable` text may have no value. */
  readonly kind: 'text' | 'removable' | 'percent' | 'amount';
  /** It decides where money goes or what is checked, so a change is under four eyes. */
  readonly guarded?: true;
}

const forSepa: Text = {
  en: 'For payouts outside the EEA, in Latin letters.',
  fr: 'Pour les virements hors EEE, en lettres latines.',
};

const described = {
  name: {
    group: 'marketplace',
    kind: 'text',
    label: { en: 'Name', fr: 'Nom' },
    help: { en: 'Shown to members, and in every mail.', fr: 'Affiché aux membres et dans chaque courriel.' },
  },
  'legal-name': {
    group: 'marketplace',
    kind: 'removable',
    label: { en: 'Legal name', fr: 'Raison sociale' },
    help: {
      en: 'The company that signs members’ statements of holdings.',
      fr: 'La société qui signe les relevés de détention des membres.',
    },
  },
  'legal-address': {
    group: 'marketplace',
    kind: 'removable',
    label: { en: 'Legal address', fr: 'Siège social' },
    help: { en: 'On one line, with its country.', fr: 'Sur une ligne, avec le pays.' },
  },
  'purchase-fee': {
    group: 'trading',
    kind: 'percent',
    label: { en: 'Purchase fee', fr: 'Frais d’achat' },
    help: { en: 'Paid by the buyer: 0 to 50%.', fr: 'Payés par l’acheteur\u00a0: de 0 à 50\u00a0%.' },
  },
  'sale-fee': {
    group: 'trading',
    kind: 'percent',
    label: { en: 'Sale fee', fr: 'Frais de vente' },
    help: { en: 'Paid by the seller: 0 to 50%.', fr: 'Payés par le vendeur\u00a0: de 0 à 50\u00a0%.' },
  },
  'price-band': {
    group: 'trading',
    kind: 'percent',
    label: { en: 'Price band', fr: 'Fourchette de prix' },
    help: {
      en: 'How far a price may stand from the day’s opening mark. 0 sets no limit.',
      fr: 'L’écart permis avec le cours de référence à l’ouverture. 0 supprime la limite.',
    },
  },
  'unpaid-cap': {
    group: 'trading',
    kind: 'amount',
    label: { en: 'Unpaid reservations', fr: 'Réservations non payées' },
    help: {
      en: 'The most that a member may have reserved and not yet paid.',
      fr: 'Le maximum qu’un membre peut réserver sans avoir encore payé.',
    },
  },
  'confirm-above': {
    group: 'trading',
    kind: 'amount',
    label: { en: 'Large amount', fr: 'Montant élevé' },
    help: {
      en: 'Staff are warned before they move more than this.',
      fr: 'L’équipe est avertie avant de déplacer une somme supérieure.',
    },
  },
  'identity-threshold': {
    group: 'checks',
    kind: 'amount',
    guarded: true,
    label: { en: 'Identity threshold', fr: 'Seuil de vérification d’identité' },
    help: {
      en: 'Past this, paid in or withdrawn over twelve months, a member must be verified. 0 checks nobody.',
      fr: 'Au-delà, versé ou retiré sur douze mois, un membre doit être vérifié. 0 supprime la vérification.',
    },
  },
  'flagged-countries': {
    group: 'checks',
    kind: 'removable',
    guarded: true,
    label: { en: 'Countries to flag', fr: 'Pays surveillés' },
    help: {
      en: 'Two letters each, separated by commas.',
      fr: 'Deux lettres par pays, séparées par des virgules.',
    },
  },
  'flags-off': {
    group: 'checks',
    kind: 'removable',
    guarded: true,
    label: { en: 'Flags turned off', fr: 'Signalements désactivés' },
    help: {
      en: 'Kinds that are not looked for, separated by commas. Flags already raised stay.',
      fr: 'Les natures à ne plus chercher, séparées par des virgules. Les signalements existants demeurent.',
    },
  },
  'bank-holder': {
    group: 'bank',
    kind: 'removable',
    guarded: true,
    label: { en: 'Account holder', fr: 'Titulaire du compte' },
    help: { en: 'The name to which members send money.', fr: 'Le bénéficiaire des virements des membres.' },
  },
  'bank-iban': {
    group: 'bank',
    kind: 'removable',
    guarded: true,
    label: { en: 'IBAN', fr: 'IBAN' },
    help: {
      en: 'The account that receives deposits and pays withdrawals.',
      fr: 'Le compte qui reçoit les dépôts et paie les retraits.',
    },
  },
  'bank-bic': {
    group: 'bank',
    kind: 'removable',
    guarded: true,
    label: { en: 'BIC', fr: 'BIC' },
    help: {
      en: 'The bank’s code, of 8 or 11 characters.',
      fr: 'L’identifiant de la banque, de 8 ou 11 caractères.',
    },
  },
  'payer-street': {
    group: 'bank',
    kind: 'removable',
    label: { en: 'Holder’s street', fr: 'Rue du titulaire' },
    help: forSepa,
  },
  'payer-postcode': {
    group: 'bank',
    kind: 'removable',
    label: { en: 'Holder’s postcode', fr: 'Code postal du titulaire' },
    help: forSepa,
  },
  'payer-town': {
    group: 'bank',
    kind: 'removable',
    label: { en: 'Holder’s town', fr: 'Ville du titulaire' },
    help: forSepa,
  },
  'payer-country': {
    group: 'bank',
    kind: 'removable',
    label: { en: 'Holder’s country', fr: 'Pays du titulaire' },
    help: { en: 'Two letters, such as FR.', fr: 'Deux lettres, comme FR.' },
  },
  labels: {
    group: 'marketplace',
    kind: 'removable',
    label: { en: 'Compliance labels', fr: 'Mentions de conformité' },
    help: {
      en: 'Up to 12 for the footer, separated by commas.',
      fr: 'Jusqu’à 12 en pied de page, séparées par des virgules.',
    },
  },
  licence: {
    group: 'marketplace',
    kind: 'removable',
    label: { en: 'Licence number', fr: 'Numéro de licence' },
    help: { en: 'Shown in the footer.', fr: 'Affiché en pied de page.' },
  },
} as const satisfies Record<string, SettingDescription>;

export type SettingName = keyof typeof described;

/** What an operator may set. `server/office/commands/setting-values.ts` reads and writes each. */
export const settings: Readonly<Record<SettingName, SettingDescription>> = described;
export const settingNames = Object.keys(settings) as SettingName[];

/** A value as `settings show` gives it, for a person to read. An amount holds in both currencies. */
export function shownSetting(name: SettingName, value: string | null, language: Language): string {
  if (value === null) return language === 'fr' ? 'non renseigné' : 'not set';
  if (name === 'bank-iban') return friendlyFormatIBAN(value) ?? value;
  const { kind } = settings[name];
  if (kind !== 'percent' && kind !== 'amount') return value;
  const hundredths = parseDecimal(value.replace('%', ''), 2) ?? 0;
  if (kind === 'percent')
    return (hundredths / 10_000).toLocaleString(language, { style: 'percent', maximumFractionDigits: 2 });
  return (['EURO', 'USD'] as const)
    .map((currency) => formatMoney(money(hundredths, currency), language, { whole: hundredths % 100 === 0 }))
    .join(' / ');
}
