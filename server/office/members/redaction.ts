import { commandNames } from '#shared/office/commands.ts';
import { ERASED, type Person } from './person.ts';

const commandWords = new Set(commandNames.flatMap((name) => name.split(' ')));

/** An option's name, an amount, a currency or a reference. */
const IMPERSONAL = /^(--[a-z-]+|[-+]?\d{1,7}([.,]\d\d?)?|euro?|usd|[A-Z]{3}-[A-Z\d]{12})$/i;

/** The fields of a command's result that say who somebody is, or hold what somebody wrote. */
const PERSONAL_FIELD = /name|owner|holder|buyer|payee|party|iban|phone|reason|note|text|label/;

export interface Redaction {
  /** Whether a value is one of the person's addresses or references, however it was typed. */
  readonly isMark: (value: unknown) => boolean;
  /** What is left of a value given to a command about the person. */
  readonly argument: (value: string) => string;
  /** Erases the lines that quote the person's address, reference or IBAN. */
  readonly lines: (text: string) => string;
  /** In a stored result, erases what is said beside the person's address, id or references, and any file with them. */
  readonly result: (json: string) => string;
}

export function redactionOf({ id, anonymous, emails, references, ibans }: Person): Redaction {
  const bare = (text: string): string => text.toLowerCase().replaceAll(/[\s-]/g, '');
  // A bank's reference may be a short number, which as an argument is more likely an amount.
  const marks = [id, ...references.filter((reference) => !/^\d{1,7}$/.test(reference))];
  const bareMarks = new Set(marks.map(bare));
  const isAddress = (value: string): boolean => emails.includes(value.trim().toLowerCase());
  const isMark = (value: unknown): boolean =>
    typeof value === 'string' && (isAddress(value) || bareMarks.has(bare(value)));

  const lines = (text: string): string =>
    text.replaceAll(/^.+$/gm, (line) =>
      line.split(/[\s,:;()]+/).some((word) => isMark(word.replace(/\.$/, ''))) ||
      ibans.some((iban) => line.replaceAll(/\s/g, '').includes(iban))
        ? ERASED
        : line,
    );

  function isOwnFile(value: object): boolean {
    if (!('base64' in value) || typeof value.base64 !== 'string') return false;
    const content = Buffer.from(value.base64, 'base64');
    return [...emails, ...marks].some((mark) => content.includes(mark));
  }

  function redact(_key: string, value: unknown): unknown {
    if (typeof value === 'string') return isAddress(value) ? anonymous : isMark(value) ? value : lines(value);
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    if (isOwnFile(value)) return undefined;
    if (!Object.values(value).some(isMark)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([field, held]: [string, unknown]) => [
        field,
        typeof held === 'string' && PERSONAL_FIELD.test(field) ? ERASED : held,
      ]),
    );
  }

  return {
    isMark,
    argument(value) {
      if (isAddress(value)) return anonymous;
      if (ibans.some((iban) => bare(iban) === bare(value))) return ERASED;
      return isMark(value) || IMPERSONAL.test(value) || commandWords.has(value) ? value : ERASED;
    },
    lines,
    result: (json) => JSON.stringify(JSON.parse(json), redact),
  };
}
