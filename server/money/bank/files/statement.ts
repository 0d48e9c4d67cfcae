import { OperatorError } from '#server/platform/operator-error.ts';
import { quote } from '#server/platform/spreadsheets/problem.ts';
import { MAX_CENTS } from '#shared/money/money.ts';
import { fill, type Text, type TextParams } from '#shared/text.ts';
import { utcDay } from '#shared/time.ts';

/** A file is imported in one transaction, during which nothing else is written on SQLite. */
export const MAX_LINES = 5000;
const MAX_LABEL = 1000;
const MAX_NAME = 140;
const MAX_REFERENCE = 70;

export type StatementFormat = 'camt.053' | 'MT940' | 'table';

/** One transfer, or anything else that moved the account. */
export interface Movement {
  /** Negative when it left the account. */
  readonly cents: number;
  /** The bank's own identifier, in capitals and without spaces. */
  readonly bankReference: string | null;
  readonly label: string;
  /** Who paid, or who was paid. */
  readonly partyName: string | null;
  readonly partyIban: string | null;
  /** It undoes an earlier movement, or is a batch whose details do not add up to it. Neither is a plain deposit. */
  readonly mark: 'return' | 'batch' | null;
}

/** What the bank booked at once. A batch has several movements, which add up to it. */
export interface Entry {
  readonly day: string;
  readonly cents: number;
  readonly movements: readonly Movement[];
}

export interface Statement {
  readonly account: string | null;
  /** An ISO code. Only a table can leave it unsaid. */
  readonly currency: string | null;
  readonly opening: number | null;
  readonly closing: { readonly day: string; readonly cents: number } | null;
  readonly entries: readonly Entry[];
  /** How many entries were left out, since the bank has not booked them. */
  readonly pending: number;
}

export const refusal = (text: Text, params?: TextParams): OperatorError =>
  new OperatorError(fill(text, params));

export function checkLineCount(lines: number): void {
  if (lines <= MAX_LINES) return;
  throw refusal(
    {
      en: 'The file has more than the limit of {max} lines. Download a shorter period.',
      fr: 'Le fichier dépasse la limite de {max} lignes. Téléchargez une période plus courte.',
    },
    { max: MAX_LINES },
  );
}

function oneLine(text: string, maxLength: number): string {
  return text
    .replaceAll(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ')
    .trim()
    .slice(0, maxLength)
    .replaceAll(/\p{Cs}/gu, '');
}

export const compact = (text: string): string => text.toUpperCase().replaceAll(/[^A-Z\d]/g, '');

export const isIban = (text: string): boolean => /^[A-Z]{2}\d\d[A-Z\d]{11,30}$/.test(text);

interface Written extends Pick<Movement, 'cents' | 'mark'> {
  readonly bankReference: string;
  readonly labels: readonly string[];
  readonly partyName: string;
  readonly partyIban: string;
}

const isPlaceholder = (text: string): boolean => /^(NONREF|NOTPROVIDED|N\/?A|[0-]*)$/i.test(text.trim());

/** A movement from a file's texts, any of which may be empty. */
export function movement({ cents, mark, bankReference, labels, partyName, partyIban }: Written): Movement {
  const reference = oneLine(bankReference, MAX_REFERENCE).replaceAll(' ', '').toUpperCase();
  return {
    cents,
    mark,
    bankReference: isPlaceholder(reference) ? null : reference,
    label: oneLine([...new Set(labels)].filter((each) => !isPlaceholder(each)).join(' '), MAX_LABEL),
    partyName: oneLine(partyName, MAX_NAME) || null,
    partyIban: isIban(compact(partyIban)) ? compact(partyIban) : null,
  };
}

/** `cents` is what was made of `written`, if anything. The limit keeps any file's total an exact number. */
export function checkedCents(cents: number | undefined, written: string, place: Text): number {
  if (cents !== undefined && Math.abs(cents) <= MAX_CENTS / MAX_LINES) return cents;
  throw refusal(
    { en: '{place}: {written} is not an amount.', fr: '{place} : {written} n’est pas un montant.' },
    { place, written: quote(written) },
  );
}

export function checkedDay(day: string, written: string, place: Text): string {
  const instant = Date.parse(day);
  if (!Number.isNaN(instant) && utcDay(instant) === day) return day;
  throw refusal(
    { en: '{place}: {written} is not a date.', fr: '{place} : {written} n’est pas une date.' },
    { place, written: quote(written) },
  );
}

export const totalOf = (amounts: readonly { readonly cents: number }[]): number =>
  amounts.reduce((total, { cents }) => total + cents, 0);
