import { dayOf } from '#shared/books/series.ts';
import type { SeriesAnswers } from '#shared/ipc/returns.ts';
import { fold } from '#shared/text.ts';

export type DateOrder = NonNullable<SeriesAnswers['order']>;

/** In English and French, whole or cut short. */
const MONTHS = 'jan fe[bv] mar a[pv]r ma[yi] ju(?:n|in) ju(?:l|il) a(?:ug|ou) sep oct nov dec'
  .split(' ')
  .map((start) => new RegExp(`^${start}`));
const TIME = /(?:t|,? +)\d\d?[:h]\d\d.*$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun|lun|mardi|mer|jeu|ven|sam|dim)[a-z]*\.?,? +/;
/** Spreadsheets count days from 30 December 1899. */
const DAYS_BEFORE_1970 = 25_569;

/** Without a `date`, the month's last day. */
function dayAt(written: string, month: number, date?: number): number | undefined {
  const short = Number(written) + (Number(written) < 50 ? 2000 : 1900);
  const year = written.length === 2 ? short : Number(written);
  if (year < 1800 || year > 2200 || month < 1 || month > 12) return undefined;
  const last = new Date(Date.UTC(year, month, 0)).getUTCDate();
  if (date !== undefined && (date < 1 || date > last)) return undefined;
  return dayOf(Date.UTC(year, month - 1, date ?? last));
}

/** The day as it is written, whatever time follows. A month or a quarter stands for its last day. */
export function readDate(cell: string, order: DateOrder): number | undefined {
  if (cell.length > 60) return undefined;
  const text = fold(cell).replace(TIME, '').replace(WEEKDAY, '');
  if (/^\d+[.,]\d+$/.test(text)) return undefined;
  const words = text.replace(/(?<=\d)(?:st|nd|rd|th|er)\b/, '').match(/\d+|[a-z]+/g) ?? [];
  const month = MONTHS.findIndex((name) => words.some((word) => name.test(word))) + 1;
  const shape = words.map((word) => (/\d/.test(word) ? { 1: 'n', 2: 'n', 4: 'Y' }[word.length] : 'w') ?? '?');
  const [a = '', b = '', c = ''] = words;
  switch (shape.join('')) {
    case 'Ynn':
      return dayAt(a, Number(b), Number(c));
    case 'nnY':
    case 'nnn':
      return order === 'dayFirst' ? dayAt(c, Number(b), Number(a)) : dayAt(c, Number(a), Number(b));
    case 'nwY':
    case 'nwn':
      return dayAt(c, month, Number(a));
    case 'wnY':
      return /^[qt]$/.test(a) ? dayAt(c, 3 * Number(b)) : dayAt(c, month, Number(b));
    case 'Ywn':
      if (b === 'm') return dayAt(a, Number(c));
      return /^[qt]$/.test(b) ? dayAt(a, 3 * Number(c)) : dayAt(a, month, Number(c));
    case 'Yn':
      return dayAt(a, Number(b));
    case 'nY':
      return text.includes('/') || text.includes('-') ? dayAt(b, Number(a)) : undefined;
    case 'wY':
    case 'wn':
      return dayAt(b, month);
    default:
      return undefined;
  }
}

/** A date that could pass for a value: `20251231`, a year, which stands for its last day, or a spreadsheet's count. */
export function readBareDate(cell: string): number | undefined {
  if (/^\d{8}$/.test(cell)) return dayAt(cell.slice(0, 4), Number(cell.slice(4, 6)), Number(cell.slice(6)));
  if (/^\d{4}$/.test(cell)) return dayAt(cell, 12);
  return /^[2-6]\d{4}(?:[.,]\d+)?$/.test(cell) ? Number(cell.slice(0, 5)) - DAYS_BEFORE_1970 : undefined;
}
