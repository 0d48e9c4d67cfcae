import { parseDecimal, readTypedNumber } from '../money/decimal.ts';
import type { Currency } from '../money/money.ts';
import { MAX_AMOUNT_CENTS } from '../rules/amounts.ts';
import { iban as ibanRule } from '../rules/bank.ts';
import * as rules from '../rules/fields.ts';
import { fill, type Language, type Text, type TextParams } from '../text.ts';
import { utcDay } from '../time.ts';

export const MAX_UPLOAD_BYTES = 20_000_000;

/** A file that an operator gives to a command. */
export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A field as the operator gave it, in a form or on the command line. */
export type Typed = string | boolean | readonly string[] | Upload | readonly Upload[];

/** What is wrong with a field, in words that follow its name. */
export class BadField extends Error {
  readonly text: Text;

  constructor(text: Text, params?: TextParams) {
    super(fill(text, params).en);
    this.text = fill(text, params);
  }
}

interface Naming {
  readonly label: Text;
  /** Shown under the field, and by `--help`. */
  readonly help?: Text;
  /** An argument of the command line, as opposed to an option. */
  readonly positional?: true;
  readonly commandLineOnly?: true;
}

/** One input of a command. Its key names it on the command line: `bankReference` is `--bank-reference`. */
export interface Field<Value = unknown> extends Naming {
  /** Chooses its control in a form. */
  readonly kind:
    | 'text'
    | 'paragraph'
    | 'amount'
    | 'count'
    | 'day'
    | 'choice'
    | 'flag'
    | 'list'
    | 'painting'
    | 'member'
    | 'upload'
    | 'uploads'
    | 'newFile';
  readonly choices?: Readonly<Record<string, Text>>;
  /** Present if the field may be left out: what it is worth then. */
  readonly absent?: { readonly value: Value };
  /** Left blank in a form, it is sent as an empty text instead of being left out. */
  readonly emptiable?: true;
  readonly read: (typed: Typed) => Value;
}

export function emptiable<Value>(field: Field<Value>): Field<Value> {
  return { ...field, emptiable: true };
}

export function optional<Value>(field: Field<Value>): Field<Value | undefined> {
  return { ...field, absent: { value: undefined } };
}

export function withDefault<Value>(field: Field<Value>, value: NoInfer<Value>): Field<Value> {
  return { ...field, absent: { value } };
}

const invalid: Text = { en: 'is not valid.', fr: 'n’est pas valide.' };

function asText(typed: Typed): string {
  const { data } = rules.text.safeParse(typed);
  if (data !== undefined) return data;
  throw new BadField({
    en: 'must be plain text, of 10,000 characters at most.',
    fr: 'doit être un texte simple, de 10 000 caractères au plus.',
  });
}

/** A field typed as text, which `read` receives trimmed. */
export function typedAs<Value>(
  kind: Field['kind'],
  read: (text: string) => Value,
): (naming: Naming) => Field<Value> {
  return (naming) => ({ ...naming, kind, read: (typed) => read(asText(typed)) });
}

/** A figure as an operator types it (`1 234,50`, `1,234.50`), in hundredths. An ambiguous one is never guessed. */
export function hundredthsOf(typed: string): number {
  const number = readTypedNumber(typed);
  if (number.kind === 'ambiguous') {
    throw new BadField(
      {
        en: '{typed} is ambiguous. Write {grouped}, or use at most two decimals.',
        fr: '{typed} est ambigu. Écrivez {grouped}, ou deux décimales au plus.',
      },
      { typed, grouped: number.asGrouped },
    );
  }
  const hundredths = number.kind === 'number' ? parseDecimal(number.plain, 2) : undefined;
  if (hundredths !== undefined && hundredths <= MAX_AMOUNT_CENTS) return hundredths;
  throw new BadField(
    {
      en: '{typed} is not a number from 0 to {max} with at most two decimals.',
      fr: '{typed} n’est pas un nombre de 0 à {max} avec deux décimales au plus.',
    },
    { typed, max: MAX_AMOUNT_CENTS / 100 },
  );
}

export const text = typedAs('text', String);
export const paragraph = typedAs('paragraph', String);

/** A person's or a company's, on one line. */
export const partyName = typedAs('text', (typed) => {
  if (/\p{L}/u.test(typed) && typed.length <= rules.MAX_TEXT_LENGTH)
    return typed
      .normalize('NFC')
      .replaceAll(/\p{Bidi_Control}/gu, '')
      .replaceAll(/\s+/g, ' ');
  throw new BadField({
    en: 'must have a letter, and 100 characters at most.',
    fr: 'doit comporter une lettre, et 100 caractères au plus.',
  });
});

export const email = typedAs('text', (typed) => {
  const { data } = rules.email.safeParse(typed);
  if (data) return data;
  throw new BadField({ en: 'is not an e-mail address.', fr: 'n’est pas une adresse e-mail.' });
});

export const iban = typedAs('text', (typed) => {
  const { data } = ibanRule.safeParse(typed);
  if (data) return data;
  throw new BadField({
    en: 'is not valid. Check each character.',
    fr: 'n’est pas valide. Vérifiez chaque caractère.',
  });
});

/** A paragraph that may not be blank. */
export const explanation = typedAs('paragraph', (typed) => {
  if (typed !== '') return typed;
  throw new BadField({ en: 'is required.', fr: 'est obligatoire.' });
});

/** Its symbol or id. */
export const painting = typedAs('painting', String);

/** Their e-mail address. */
export const member = typedAs('member', String);

/** The name of the file that the command saves: a path on the command line, a download in the back office. */
export const newFile = typedAs('newFile', String);

/** In hundredths. */
export const amount = typedAs('amount', hundredthsOf);

export const signedAmount = typedAs('amount', (typed) => {
  const size = hundredthsOf(typed.replace(/^[-−+]/, ''));
  return /^[-−]/.test(typed) ? -size : size;
});

export const MAX_COUNT = 999_999;

export function count(naming: Naming, min = 1, max = MAX_COUNT): Field<number> {
  return typedAs('count', (typed) => {
    const digits = typed.replaceAll(/\s/g, '');
    if (/^\d{1,15}$/.test(digits) && Number(digits) >= min && Number(digits) <= max) return Number(digits);
    throw new BadField(
      { en: 'must be a whole number from {min} to {max}.', fr: 'doit être un entier de {min} à {max}.' },
      { min: String(min), max: String(max) },
    );
  })(naming);
}

export const day = typedAs('day', (typed) => {
  const instant = Date.parse(typed);
  if (!Number.isNaN(instant) && utcDay(instant) === typed) return typed;
  throw new BadField({ en: 'must be a date written YYYY-MM-DD.', fr: 'doit être une date AAAA-MM-JJ.' });
});

/** Takes any case. */
export function choice<Choice extends string>(
  naming: Naming,
  choices: Readonly<Record<Choice, Text>>,
): Field<Choice> {
  const names = Object.keys(choices) as Choice[];
  const field = typedAs('choice', (typed) => {
    const chosen = names.find((name) => name.toLowerCase() === typed.toLowerCase());
    if (chosen !== undefined) return chosen;
    throw new BadField(
      { en: 'must be one of {names}.', fr: 'doit valoir l’un de ces choix : {names}.' },
      { names: names.join(', ') },
    );
  })(naming);
  return { ...field, choices };
}

export function language(naming: Naming): Field<Language> {
  return choice(naming, { en: { en: 'English', fr: 'Anglais' }, fr: { en: 'French', fr: 'Français' } });
}

export function currency(help?: Text): Field<Currency> {
  const field = typedAs('choice', (typed) => {
    const { data } = rules.currency.safeParse(typed);
    if (data) return data;
    throw new BadField({ en: 'must be EURO or USD.', fr: 'doit valoir EURO ou USD.' });
  })({ label: { en: 'Currency', fr: 'Devise' }, ...(help && { help }) });
  return {
    ...field,
    choices: { EURO: { en: 'Euros', fr: 'Euro' }, USD: { en: 'US dollars', fr: 'Dollar américain' } },
  };
}

export function flag(naming: Naming): Field<boolean> {
  const read = (typed: Typed): boolean => {
    if (typeof typed !== 'boolean') throw new BadField(invalid);
    return typed;
  };
  return { ...naming, kind: 'flag', absent: { value: false }, read };
}

/** Several arguments, or an option that can be repeated. */
export function list(naming: Naming): Field<readonly string[]> {
  return { ...naming, kind: 'list', read: (typed) => [typed].flat().map(asText) };
}

function asUpload(typed: Typed): Upload {
  if (typeof typed !== 'object' || !('bytes' in typed)) throw new BadField(invalid);
  return typed;
}

export function upload(naming: Naming): Field<Upload> {
  return { ...naming, kind: 'upload', read: asUpload };
}

/** Several files: on the command line, an option that can be repeated. */
export function uploads(naming: Naming): Field<readonly Upload[]> {
  return { ...naming, kind: 'uploads', read: (typed) => [typed].flat().map(asUpload) };
}

export function limit(usual: number): Field<number> {
  return withDefault(count({ label: { en: 'How many to show', fr: 'Nombre de lignes' } }), usual);
}

export const offset = withDefault(
  count({ label: { en: 'How many to skip', fr: 'Lignes à sauter' } }, 0, 1_000_000_000),
  0,
);
