import { fill, type Language, type Text } from '../text.ts';
import { shownAmount, type Amount } from './command.ts';

export const flagKinds = [
  'shared-phone',
  'shared-iban',
  'payee-name',
  'payer-name',
  'in-and-out',
  'circle',
  'country',
] as const;
export type FlagKind = (typeof flagKinds)[number];

export const flagLabels: Readonly<Record<FlagKind, Text>> = {
  'shared-phone': { en: 'Shared phone', fr: 'Téléphone partagé' },
  'shared-iban': { en: 'Shared bank account', fr: 'Compte bancaire partagé' },
  'payee-name': { en: 'Payee’s name', fr: 'Nom du bénéficiaire' },
  'payer-name': { en: 'Payer’s name', fr: 'Nom du payeur' },
  'in-and-out': { en: 'In and straight out', fr: 'Fonds aussitôt retirés' },
  circle: { en: 'Parts going round', fr: 'Parts en circuit fermé' },
  country: { en: 'Listed country', fr: 'Pays surveillé' },
};

export const IN_AND_OUT_DAYS = 14;
export const CIRCLE_DAYS = 30;

/** What was seen. `value` is the phone, IBAN, name, withdrawal, painting or country, as the kind has it. */
export interface FlagFacts {
  readonly value: string;
  readonly moved_in?: Amount;
  readonly moved_out?: Amount;
}

const sentences: Readonly<Record<FlagKind, Text>> = {
  'shared-phone': {
    en: 'Another account has verified the number {value}.',
    fr: 'Un autre compte a vérifié le numéro {value}.',
  },
  'shared-iban': { en: 'Another account uses {value}.', fr: 'Un autre compte utilise {value}.' },
  'payee-name': {
    en: 'Withdrawals go to “{value}”.',
    fr: 'Les retraits sont versés à «\u00a0{value}\u00a0».',
  },
  'payer-name': {
    en: 'A transfer came from “{value}”.',
    fr: 'Un virement provient de «\u00a0{value}\u00a0».',
  },
  'in-and-out': {
    en: `{in} came in and {out} was withdrawn in the ${IN_AND_OUT_DAYS} days up to {value}.`,
    fr: `{in} versés et {out} retirés dans les ${IN_AND_OUT_DAYS} jours précédant {value}.`,
  },
  circle: {
    en: `Parts of {value} went round the same accounts within ${CIRCLE_DAYS} days.`,
    fr: `Des parts de {value} ont circulé entre les mêmes comptes en ${CIRCLE_DAYS} jours.`,
  },
  country: {
    en: 'Their profile, phone or bank is in a listed country: {value}.',
    fr: 'Son profil, son téléphone ou sa banque relève d’un pays surveillé\u00a0: {value}.',
  },
};

export function describeFlag(kind: FlagKind, facts: FlagFacts, language: Language): string {
  const { value, moved_in, moved_out } = facts;
  return fill(sentences[kind], {
    value: (kind === 'country' && new Intl.DisplayNames(language, { type: 'region' }).of(value)) || value,
    ...(moved_in && { in: shownAmount(moved_in, language) }),
    ...(moved_out && { out: shownAmount(moved_out, language) }),
  })[language];
}
