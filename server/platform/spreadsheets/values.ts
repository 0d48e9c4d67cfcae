import { stripVTControlCharacters } from 'node:util';
import { parseDecimal, readTypedNumber, withoutExponent, type DecimalMark } from '#shared/money/decimal.ts';
import { MAX_CENTS, type Currency } from '#shared/money/money.ts';
import { MAX_PARTS } from '#shared/parts.ts';
import { fold } from '#shared/text.ts';
import { BadValue, count } from './problem.ts';

export type Unit = 'mm' | 'cm' | 'm' | 'in' | 'ft';

const micrometres: Record<Unit, bigint> = {
  mm: 1000n,
  cm: 10_000n,
  m: 1_000_000n,
  in: 25_400n,
  ft: 304_800n,
};
/** 100 m: a square of this side is still within `MAX_PARTS`. */
const MAX_SIDE_UM = 100_000_000;

const MAX_LOTS = 1_000_000;

const unitSpellings: readonly (readonly [Unit, RegExp])[] = [
  ['mm', /^(mm|millimet(er|re)s?)\.?$/],
  ['cm', /^(cm|centimet(er|re)s?)\.?$/],
  ['m', /^(m|met(er|re)s?)\.?$/],
  ['in', /^(in|ins|inch|inches|po|pouces?|"|'')\.?$/],
  ['ft', /^(ft|feet|foot|pieds?|')\.?$/],
];

export function unitNamed(text: string): Unit | undefined {
  return unitSpellings.find(([, spelling]) => spelling.test(fold(text)))?.[0];
}

export function currencyNamed(text: string): Currency | undefined {
  if (/^(€|eur|euros?)\.?$/.test(fold(text))) return 'EURO';
  return /^(\$|usd|us ?\$|\$ ?us|(us )?dollars?)\.?$/.test(fold(text)) ? 'USD' : undefined;
}

export function readUnit(text: string): Unit {
  const unit = unitNamed(text);
  if (!unit)
    throw new BadValue({
      en: 'is not in mm, cm, m, inches or feet.',
      fr: 'n’est pas en mm, cm, m, pouces ou pieds.',
    });
  return unit;
}

export function readCurrency(text: string): Currency {
  const currency = currencyNamed(text);
  if (!currency) throw new BadValue({ en: 'is not in EURO or USD.', fr: 'n’est ni en EURO ni en USD.' });
  return currency;
}

export function refuseSheetError(text: string): void {
  if (/^#(n\/a|ref!|value!|name\?|div\/0!|num!|null!|valeur!|nom\?|nombre!)$/i.test(text))
    throw new BadValue({ en: 'is a spreadsheet error.', fr: 'est une erreur de tableur.' });
}

export function readText(text: string, maxLength: number, lines: 'one' | 'many' = 'one'): string {
  if (text.length > maxLength)
    throw new BadValue({
      en: `is longer than ${count(maxLength, 'character')}.`,
      fr: `dépasse ${maxLength.toLocaleString('fr')} caractères.`,
    });
  if (text.includes('\uFFFD'))
    throw new BadValue({
      en: 'has a damaged character. Type it again, and save as UTF-8.',
      fr: 'contient un caractère abîmé. Saisissez-le de nouveau, et enregistrez en UTF-8.',
    });
  refuseSheetError(text);
  return stripVTControlCharacters(text)
    .replaceAll(lines === 'one' ? /[\s\p{Cc}]+/gu : /[^\P{Cc}\n]+/gu, ' ')
    .trim();
}

export function readNumber(text: string, mark: DecimalMark | undefined): string {
  const expanded = withoutExponent(text);
  if (expanded) return expanded;
  const number = readTypedNumber(text.replace(/^\+/, ''));
  if (number.kind === 'invalid')
    throw new BadValue({ en: 'is not a positive number.', fr: 'n’est pas un nombre positif.' });
  if (number.kind === 'number') return number.plain;
  if (mark) return text.includes(mark) ? number.asDecimal : number.asGrouped;
  throw new BadValue({
    en: `could be ${number.asGrouped} or ${number.asDecimal}. Say which mark is decimal: --decimal point or --decimal comma.`,
    fr: `peut valoir ${number.asGrouped} ou ${number.asDecimal}. Précisez le séparateur décimal.`,
  });
}

/** Separates `€ 12,50` or `53 cm` into its figures and whatever is written around them. */
function splitLabel(text: string): { figures: string; label: string } {
  const narrow = text.replaceAll(/[！-～]/g, (wide) => wide.normalize('NFKC'));
  const parts = text.length <= 60 ? /^([^\d.,+−(-]*)(.*\d)(\D*)$/s.exec(narrow) : null;
  const [, before = '', figures, after = ''] = parts ?? [];
  if (figures === undefined || before.startsWith('#'))
    throw new BadValue({ en: 'is not a number.', fr: 'n’est pas un nombre.' });
  return { figures, label: `${before}${after}`.trim() };
}

/** An exact numerator and denominator. Inches come with fractions: `28 3/4`. */
function readRatio(figures: string, mark: DecimalMark | undefined): readonly [bigint, bigint] {
  const [, units = '0', above, below] =
    /^(?:(\d+)[ -]+)?(\d)[/⁄](2|4|8)$/.exec(figures) ??
    /^(?:(\d+)[ -]+)?(\d\d?)[/⁄](16|32)$/.exec(figures) ??
    /^(\d+) (\d)[/⁄](3|5|10)$/.exec(figures) ??
    [];
  if (above && below) return [BigInt(units) * BigInt(below) + BigInt(above), BigInt(below)];
  const [whole = '', fraction = ''] = readNumber(figures, mark).split('.');
  return [BigInt(whole + fraction), 10n ** BigInt(fraction.length)];
}

function micrometresOf(text: string, unit: Unit | undefined, mark: DecimalMark | undefined): number {
  const { figures, label } = splitLabel(text);
  const [above, below] = readRatio(figures, mark);
  const chosen = label ? unitNamed(label) : unit;
  if (label && !chosen)
    throw new BadValue({
      en: 'must be a number alone, or with mm, cm, m, in or ft.',
      fr: 'doit être un nombre seul, ou suivi de mm, cm, m, in ou ft.',
    });
  if (!chosen)
    throw new BadValue({
      en: 'has no unit. Give one in the heading, in the cell or with --unit.',
      fr: 'n’a pas d’unité. Indiquez-la dans l’en-tête, dans la cellule ou pour tout le fichier.',
    });
  return Number((2n * above * micrometres[chosen] + below) / (2n * below));
}

/** `8 ft. 4 in.` or `8' 4 1/2"`, folded. The apostrophe of `1'250` groups thousands. */
const FEET_AND_INCHES = /^(\d+) ?(?:ft\.?|feet|foot|pieds?|')[ ,-]*(\d(?!\d\d).*)$/;

/** In micrometres. A unit written in the cell wins over `unit`. */
export function readLength(text: string, unit: Unit | undefined, mark?: DecimalMark): number {
  const spaced = text.replace(/[¼-¾⅛-⅞]/, (sign) => ` ${sign.normalize('NFKD')}`).trim();
  const [, feet, inches] = FEET_AND_INCHES.exec(fold(spaced)) ?? [];
  const length =
    feet && inches
      ? micrometresOf(feet, 'ft', mark) + micrometresOf(inches, 'in', mark)
      : micrometresOf(spaced, unit, mark);
  if (length === 0 || length > MAX_SIDE_UM)
    throw new BadValue({
      en: 'must be more than zero and at most 100 m.',
      fr: 'doit dépasser zéro, sans dépasser 100 m.',
    });
  return length;
}

export interface Price {
  readonly cents: number;
  readonly currency: Currency | undefined;
}

export function readPrice(text: string, mark?: DecimalMark): Price {
  const { figures, label } = splitLabel(text);
  const plain = readNumber(figures, mark);
  const cents = parseDecimal(plain, 2);
  if (cents === undefined)
    throw new BadValue(
      /\.\d{3}/.test(plain)
        ? { en: 'has a fraction of a cent.', fr: 'comporte une fraction de centime.' }
        : { en: 'is too large.', fr: 'est trop grand.' },
    );
  if (cents === 0) throw new BadValue({ en: 'must be more than zero.', fr: 'doit dépasser zéro.' });
  return { cents, currency: label ? readCurrency(label) : undefined };
}

/** A statistic in hundredths. It may be zero, and is rounded, since it is often the result of a division. */
export function readHundredths(text: string, mark?: DecimalMark): Price {
  const { figures, label } = splitLabel(text);
  const [whole, fraction = ''] = readNumber(figures, mark).split('.');
  const cut = parseDecimal(`${whole}.${fraction.padEnd(2, '0').slice(0, 2)}`, 2);
  if (cut === undefined || cut >= MAX_CENTS / 1000)
    throw new BadValue({ en: 'is too large.', fr: 'est trop grand.' });
  return {
    cents: cut + Number(fraction.charAt(2) >= '5'),
    currency: label ? readCurrency(label) : undefined,
  };
}

export function readLots(text: string, mark?: DecimalMark): number {
  const lots = parseDecimal(readNumber(text, mark), 0);
  if (lots === undefined || lots > MAX_LOTS)
    throw new BadValue({
      en: `must be a whole number from 0 to ${MAX_LOTS.toLocaleString('en')}.`,
      fr: `doit être un entier de 0 à ${MAX_LOTS.toLocaleString('fr')}.`,
    });
  return lots;
}

export function readParts(text: string, mark?: DecimalMark): number {
  const parts = parseDecimal(readNumber(text, mark), 0);
  if (!parts || parts > MAX_PARTS)
    throw new BadValue({
      en: `must be a whole number from 1 to ${MAX_PARTS.toLocaleString('en')}.`,
      fr: `doit être un entier de 1 à ${MAX_PARTS.toLocaleString('fr')}.`,
    });
  return parts;
}

const noYear =
  /^([-–—?]+|n\.? ?[da]\.?|n\/a|s\.? ?d\.?|null|none)$|unknown|not known|undated|no date|inconnu|sans date|non date|century|siecle|dynast|period|\d(st|nd|rd|th) c\b/;

/** The first year named: 1850 for `c. 1850`, 1876 for `1876–7`. Undefined for `date not known` or a century. */
export function readYear(text: string, thisYear: number): number | undefined {
  const plain = fold(text).replace(/^([12])[ ,.'](\d{3})(?!\d)/, '$1$2');
  const year = /(?<!\d)[1-9]\d{2,3}(?!\d)/.exec(plain)?.[0];
  if (year === undefined && noYear.test(plain)) return undefined;
  if (year === undefined || /^[-−]|\d{5}|\bb\.?c\.?e?\b|\bav\.? ?j/.test(plain))
    throw new BadValue({
      en: 'is not a year such as 1850, c. 1850 or 1876–7. Leave it empty if it is not known.',
      fr: 'n’est pas une année comme 1850, vers 1850 ou 1876–7. Laissez vide si elle est inconnue.',
    });
  if (Number(year) > thisYear) throw new BadValue({ en: 'is in the future.', fr: 'est dans le futur.' });
  return Number(year);
}

export interface Life {
  readonly birth: number | undefined;
  readonly death: number | undefined;
}

/** `1802–1873`, `c. 1450–1516`, `1802–73`, `born 1930`, `née en 1930` or `died 1516`. */
export function readLife(text: string, thisYear: number): Life {
  const plain = fold(text);
  if (/\b(active?|actif|fl|exhibited)\b/.test(plain)) return { birth: undefined, death: undefined };
  const [, first = '', second = ''] =
    /^(.*?)(?:[-–—]|\b(?:to|died|d|morte?|decedee?)\b|†|$)(.*)$/.exec(plain) ?? [];
  if ((plain.match(/\d{3,4}/g) ?? []).length > 2 || (/\d{3}/.test(plain) && /\d{3}.*\d{3}/.test(first)))
    throw new BadValue({
      en: 'is not two years such as 1802–1873.',
      fr: 'n’est pas un couple d’années comme 1802–1873.',
    });
  const year = (part: string): number | undefined =>
    part.trim() === '' ? undefined : readYear(part, thisYear);
  const birth = year(first);
  const short = /^ ?(\d\d)\)?$/.exec(second)?.[1];
  return { birth, death: year(birth && short ? `${Math.floor(birth / 100)}${short}` : second) };
}

/** The years in a museum's line about an artist, such as `Dutch, Zundert 1853–1890 Auvers`, if it plainly gives them. */
export function lifeInBio(text: string, thisYear: number): Life | undefined {
  const plain = fold(text.slice(0, 300));
  if (/\b(active?|actif|fl|exhibited|est|established|founded)\b/.test(plain)) return undefined;
  const [, born, died] =
    /(?<![\d/])(\d{4}) ?- ?(?:ca?\. ?)?(\d{4})(?![\d/])/.exec(plain) ??
    /\bborn\b\D*(\d{4})\D*$/.exec(plain) ??
    [];
  const [birth, death] = [Number(born), died === undefined ? undefined : Number(died)];
  return birth <= (death ?? birth) && (death ?? birth) <= thisYear ? { birth, death } : undefined;
}
