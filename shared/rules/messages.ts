import type { z } from 'zod';
import { failure, type Failure } from '../failures/failure.ts';
import { MAX_RUNGS } from '../ladder.ts';
import { inEachLanguage, type Text } from '../text.ts';

const messages = {
  required: { en: 'Fill in this field', fr: 'Remplissez ce champ' },
  invalid: { en: 'This value is not valid', fr: 'Cette valeur n’est pas valide' },
  outOfRange: { en: 'This value is out of range', fr: 'Cette valeur est hors limites' },
  blank: { en: 'You cannot leave this field blank', fr: 'Vous ne pouvez pas laisser ce champ vide' },
  tooLong: { en: 'No more than 100 characters', fr: '100 caractères au maximum' },
  email: { en: 'Enter a valid e-mail address', fr: 'Adresse e-mail non valide' },
  name: {
    en: 'Use only letters, spaces, hyphens, apostrophes and full stops',
    fr: 'N’utilisez que des lettres, des espaces, des traits d’union, des apostrophes et des points',
  },
  passwordLength: {
    en: 'The password must have 8 to 100 characters',
    fr: 'Le mot de passe doit compter de 8 à 100 caractères',
  },
  passwordSpecial: {
    en: 'The password must have at least one special character',
    fr: 'Le mot de passe doit contenir au moins un caractère spécial',
  },
  passwordMismatch: { en: 'The passwords do not match', fr: 'Les mots de passe ne correspondent pas' },
  country: { en: 'Choose a country from the list', fr: 'Choisissez un pays dans la liste' },
  date: { en: 'Enter a valid date', fr: 'Saisissez une date valide' },
  futureDate: { en: 'The date cannot be in the future', fr: 'La date ne peut pas être dans le futur' },
  underAge: { en: 'You must be at least 18 years old', fr: 'Vous devez avoir au moins 18 ans' },
  consents: { en: 'Tick both boxes to continue', fr: 'Cochez les deux cases pour continuer' },
  phoneInvalid: { en: 'Invalid number', fr: 'Numéro non valide' },
  phoneLength: { en: 'Phone number is not valid', fr: 'Le numéro de téléphone n’est pas valide' },
  iban: {
    en: 'This IBAN is not valid. Check each character.',
    fr: 'Cet IBAN n’est pas valide. Vérifiez chaque caractère.',
  },
  reason: { en: 'Enter a reason', fr: 'Indiquez un motif' },
  reasonLength: { en: 'No more than 1,000 characters', fr: '1\u00a0000 caractères au maximum' },
  provideFirstName: { en: 'Enter your first name', fr: 'Indiquez votre prénom' },
  provideLastName: { en: 'Enter your last name', fr: 'Indiquez votre nom' },
  provideEmail: { en: 'Enter your e-mail address', fr: 'Indiquez votre adresse e-mail' },
  providePhone: { en: 'Enter your phone number', fr: 'Indiquez votre numéro de téléphone' },
  provideObject: {
    en: 'Enter a subject',
    fr: 'Indiquez l’objet du message',
  },
  provideMessage: { en: 'Enter your message', fr: 'Saisissez votre message' },
  messageTooLong: {
    en: 'The message cannot be longer than 5,000 characters',
    fr: 'Le message ne peut pas dépasser 5\u00a0000 caractères',
  },
  giftMessageLength: { en: 'No more than 500 characters', fr: '500 caractères au maximum' },
  codeEmpty: { en: 'Enter the 6-digit code', fr: 'Saisissez le code à 6 chiffres' },
  codeInvalid: { en: 'The code has 6 digits', fr: 'Le code compte 6 chiffres' },
  secondFactor: {
    en: 'Enter the 6 digits that your app shows, or the 12 characters of a recovery code.',
    fr: 'Saisissez les 6 chiffres affichés par votre application, ou les 12 caractères d’un code de secours.',
  },
  currency: { en: 'The currency must be USD or EURO', fr: 'La devise doit être USD ou EURO' },
  amount: {
    en: 'Enter an amount with at most two decimals',
    fr: 'Saisissez un montant à deux décimales au plus',
  },
  positiveAmount: {
    en: 'Enter an amount above zero, with at most two decimals',
    fr: 'Saisissez un montant supérieur à zéro, à deux décimales au plus',
  },
  acknowledge: {
    en: 'Please accept responsibility for naming another holder',
    fr: 'Veuillez accepter la responsabilité de désigner un autre titulaire',
  },
  rungs: {
    en: `A ladder has from 1 to ${MAX_RUNGS} orders`,
    fr: `Une échelle compte de 1 à ${MAX_RUNGS} ordres`,
  },
  expiry: {
    en: 'The expiry must be in the future, and within a year',
    fr: 'L’échéance doit être à venir, et à moins d’un an',
  },
  selectParts: { en: 'Enter a number of parts', fr: 'Indiquez un nombre de parts' },
  negativeParts: {
    en: 'The number of parts cannot be negative',
    fr: 'Le nombre de parts ne peut pas être négatif',
  },
  wholeParts: { en: 'The number of parts must be a whole number', fr: 'Le nombre de parts doit être entier' },
  tooManyParts: { en: 'No painting has that many parts', fr: 'Aucun tableau ne compte autant de parts' },
  selectMethod: { en: 'Choose a payment method', fr: 'Choisissez un moyen de paiement' },
} as const satisfies Record<string, Text>;

export type Rule = keyof typeof messages;

/** The options that make a zod check report a rule's message. The first broken rule of a field is its only one. */
export function rule(name: Rule): { error: Rule; abort: true } {
  return { error: name, abort: true };
}

function isRule(name: string): name is Rule {
  return Object.hasOwn(messages, name);
}

/** The text for the `message` of a zod issue or a form error. */
export function ruleText(name: string): Text {
  return messages[isRule(name) ? name : 'invalid'];
}

/** These do not say which field they are about. */
const needsFieldName: ReadonlySet<Rule> = new Set([
  'required',
  'invalid',
  'outOfRange',
  'blank',
  'tooLong',
  'name',
  'date',
]);

function ruleOf(issue: z.core.$ZodIssue): Rule {
  if (isRule(issue.message)) return issue.message;
  if (issue.code === 'too_big' || issue.code === 'too_small') return 'outOfRange';
  return issue.code === 'invalid_type' && issue.message.endsWith('undefined') ? 'required' : 'invalid';
}

export function invalidField(field: string, broken: Rule): Failure {
  const text = messages[broken];
  const named = inEachLanguage(
    (language) => `${field}${language === 'fr' ? '\u00a0' : ''}: ${text[language]}`,
  );
  const cause = field && needsFieldName.has(broken) ? named : text;
  return { ...failure('invalid_input', { cause }), fields: { [field]: text } };
}

/** One failure for a rejected input: its first fault as the error, and every field's in `fields`. */
export function invalidInput(issues: readonly z.core.$ZodIssue[]): Failure {
  const faults = issues.map((issue) => invalidField(issue.path.join('.'), ruleOf(issue)));
  const fields = Object.fromEntries(
    faults.toReversed().flatMap((fault) => Object.entries(fault.fields ?? {})),
  );
  return { ...(faults[0] ?? invalidField('', 'invalid')), fields };
}
