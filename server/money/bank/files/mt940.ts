import { quote } from '#server/platform/spreadsheets/problem.ts';
import { parseDecimal } from '#shared/money/decimal.ts';
import type { Text } from '#shared/text.ts';
import {
  checkedCents,
  checkedDay,
  checkLineCount,
  MAX_LINES,
  movement,
  refusal,
  type Entry,
  type Statement,
} from './statement.ts';

/** The standard allows 6 lines of 65 characters, and banks go somewhat beyond. */
const MAX_FIELD = 4000;
const FULL_LINE = 65;

interface Field {
  readonly tag: string;
  readonly place: Text;
  readonly lines: string[];
}

export const isMt940 = (text: string): boolean => /^[ \t]{0,9}:(25P?|60[FM]):/m.test(text);

/** The fields of each message, without SWIFT's envelope. */
function messagesIn(text: string): Field[][] {
  const messages: Field[][] = [];
  let open: Field | undefined;
  const lines = text.split('\n', 40 * MAX_LINES);
  if (lines.length === 40 * MAX_LINES) checkLineCount(Infinity);
  for (const [at, whole] of lines.entries()) {
    const line = whole.slice(0, MAX_FIELD).replace(/^\p{Cc}*(\{1:.*\{4:)?/u, '');
    const [, tag, content = ''] = /^\s*:(\d\d[A-Z]?):(.*)$/s.exec(line) ?? [];
    if (tag) {
      open = { tag, place: { en: `Line ${at + 1}`, fr: `Ligne ${at + 1}` }, lines: [content] };
      if (tag === '20' || messages.length === 0) messages.push([]);
      messages.at(-1)?.push(open);
    } else if (/^-(\}.*)?$/.test(line.trim())) open = undefined;
    else if (line.trim() !== '') open?.lines.push(line);
  }
  return messages;
}

function unreadable({ place, lines, tag }: Field): never {
  throw refusal(
    {
      en: '{place}: {written} is not an MT940 field {tag}.',
      fr: '{place} : {written} n’est pas un champ {tag} de MT940.',
    },
    { place, tag, written: quote(lines[0] ?? '') },
  );
}

function centsOf(written: string, isCredit: boolean, place: Text): number {
  const cents = checkedCents(parseDecimal(written.replace(/[,.]$/, '').replace(',', '.'), 2), written, place);
  return isCredit ? cents : 0 - cents;
}

const dayOf = (year: number, monthDay: string, place: Text): string =>
  checkedDay(`${year}-${monthDay.slice(0, 2)}-${monthDay.slice(2)}`, monthDay, place);

function balanceOf(field: Field): { day: string; cents: number; currency: string } {
  const [, mark, year, monthDay = '', currency = '', amount = ''] =
    /^([CD])(\d\d)(\d{4})([A-Z]{3})([\d,.]+)$/.exec(field.lines[0]?.trim() ?? '') ?? unreadable(field);
  const { place } = field;
  return {
    currency,
    day: dayOf(2000 + Number(year), monthDay, place),
    cents: centsOf(amount, mark === 'C', place),
  };
}

/** Field 86 is free text, German and Polish `?20` subfields, or Dutch and SWIFT `/NAME/` ones. */
function detailsOf(lines: readonly string[]): { label: string; name: string; iban: string } {
  const joined = lines.join('').slice(0, MAX_FIELD);
  if (/^\s*\d{3}\?\d\d/.test(joined)) {
    const parts = [...joined.matchAll(/\?(\d\d)((?:(?!\?\d\d).)*)/g)];
    const of = (codes: RegExp): string =>
      parts.flatMap(([, code = '', content]) => (codes.test(code) ? content : [])).join('');
    return { label: `${of(/00/)} ${of(/2\d|6[0-3]/)}`, name: of(/3[23]/), iban: of(/38/) || of(/31/) };
  }
  // Only a full line may have been cut inside a word. The first shares its width with the tag.
  const label = lines
    .map((line, at) => (line.length >= FULL_LINE - (at === 0 ? 4 : 0) ? line : `${line} `))
    .join('')
    .slice(0, MAX_FIELD);
  const [, iban, name] = /\/CNTP\/([^/]*)\/[^/]*\/([^/]*)/.exec(joined) ?? [];
  const after = (code: string): string => new RegExp(`/${code}/([^/]*)`).exec(joined)?.[1] ?? '';
  return { label, name: name ?? (after('NAME') || after('ORDP')), iban: iban ?? after('IBAN') };
}

function entryOf(field: Field, information: readonly string[]): Entry {
  const { place, lines } = field;
  const [, year, valued = '', booked = valued, reversal, mark, amount = '', type, references = ''] =
    /^(\d\d)(\d{4})(\d{4})? *(R?)([CD])[A-Z]?(\d[\d,.]*)([A-Z].{3})(.*)$/s.exec(lines[0]?.trim() ?? '') ??
    unreadable(field);
  // The booking date has no year, and may lie across New Year from the value date.
  const monthsApart = Number(valued.slice(0, 2)) - Number(booked.slice(0, 2));
  const day = dayOf(2000 + Number(year) + Math.trunc(monthsApart / 7), booked, place);
  const cents = centsOf(amount, (mark === 'C') !== (reversal === 'R'), place);
  const [customers = '', banks = ''] = references.split('//');
  const [{ label, name, iban }, supplement] = [detailsOf(information), lines.slice(1).join(' ')];
  const only = movement({
    cents,
    mark: reversal || type === 'NRTI' || label.includes('/RTRN/') ? 'return' : null,
    bankReference: banks,
    labels: [label, customers, supplement],
    partyName: name,
    partyIban: iban || supplement,
  });
  return { day, cents, movements: [only] };
}

function statementOf(fields: readonly Field[], at: number): Statement {
  const find = (tag: string): Field | undefined => fields.find((field) => field.tag.startsWith(tag));
  const [first, last] = [find('60'), find('62')];
  if (!first || !last) {
    throw refusal(
      {
        en: 'Statement {number} lacks its opening or closing balance: the file is cut short, or is not an end-of-day MT940.',
        fr: 'Il manque au relevé {number} son solde d’ouverture ou de clôture : le fichier est tronqué, ou n’est pas un MT940 de fin de journée.',
      },
      { number: at + 1 },
    );
  }
  const entries = fields.flatMap((field, index) => {
    if (field.tag !== '61') return [];
    let end = index + 1;
    while (fields[end]?.tag === '86') end += 1;
    return entryOf(
      field,
      fields.slice(index + 1, end).flatMap(({ lines }) => lines),
    );
  });
  const [opening, { day, cents }] = [balanceOf(first), balanceOf(last)];
  return {
    account: find('25')?.lines[0]?.trim() ?? null,
    currency: opening.currency,
    opening: opening.cents,
    closing: { day, cents },
    entries,
    pending: 0,
  };
}

export function readMt940(text: string): Statement[] {
  const messages = messagesIn(text);
  checkLineCount(Math.max(messages.length, messages.flat().filter(({ tag }) => tag === '61').length));
  return messages.map(statementOf);
}
