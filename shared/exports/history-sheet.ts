import type { PaymentMethod } from '../contract/buying.ts';
import type { HistoryRow, HistoryTab } from '../ipc/books.ts';
import { writeDecimal } from '../money/decimal.ts';
import { isoCode, type Money } from '../money/money.ts';
import { RATE_DECIMALS } from '../money/rate.ts';
import { fill, type Language, type Text } from '../text.ts';

export interface SheetLocale {
  readonly language: Language;
  readonly timeZone: string;
}

/** A cell says what it is, so that each format writes it in its own way. */
type Cell =
  | string
  | { readonly units: number; readonly decimals: number }
  | { readonly instant: number }
  | null;

interface Column extends Text {
  cell(row: HistoryRow, language: Language): Cell;
}

const methods: Record<PaymentMethod, Text> = {
  card: { en: 'Card', fr: 'Carte' },
  paypal: { en: 'PayPal', fr: 'PayPal' },
  smart_amount: { en: 'Wallet', fr: 'Porte-monnaie' },
};

const amount = (value: Money | null): Cell => value && { units: value.cents, decimals: 2 };

const sheets: Record<HistoryTab, { readonly name: Text; readonly columns: readonly Column[] }> = {
  PURCHASE: {
    name: { en: 'purchases', fr: 'achats' },
    columns: [
      { en: 'Reference', fr: 'Référence', cell: (row) => row.reference_id },
      { en: 'Date ({zone})', fr: 'Date ({zone})', cell: (row) => ({ instant: row.t }) },
      { en: 'Symbol', fr: 'Symbole', cell: (row) => row.painting?.symbol ?? null },
      { en: 'Work', fr: 'Œuvre', cell: (row, language) => row.painting?.title[language] ?? null },
      { en: 'Artist', fr: 'Artiste', cell: (row) => row.painting?.artist.name ?? null },
      { en: 'Parts', fr: 'Parts', cell: (row) => ({ units: row.quantity, decimals: 0 }) },
      { en: 'Part price', fr: 'Prix de la part', cell: (row) => amount(row.part_price) },
      {
        en: 'Price currency',
        fr: 'Devise du prix',
        cell: (row) => row.part_price && isoCode(row.part_price.currency),
      },
      { en: 'Fee', fr: 'Frais', cell: (row) => amount(row.fee) },
      { en: 'Total amount', fr: 'Montant total', cell: (row) => amount(row.total_amount) },
      { en: 'Currency', fr: 'Devise', cell: (row) => isoCode(row.total_amount.currency) },
      {
        en: 'Rate (USD per EUR)',
        fr: 'Taux (USD pour 1 EUR)',
        cell: ({ rate }) => (rate === null ? null : { units: rate, decimals: RATE_DECIMALS }),
      },
      {
        en: 'Payment method',
        fr: 'Moyen de paiement',
        cell: (row, language) => row.payment_method && methods[row.payment_method][language],
      },
    ],
  },
};

/** What spreadsheets set to each language expect of a CSV. */
const punctuation = { en: { delimiter: ',', mark: '.' }, fr: { delimiter: ';', mark: ',' } } as const;

/** Swedish writes `2026-01-31 23:30:00`, which every spreadsheet reads as a date. */
function isoLike(timeZone: string): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
}

/** An apostrophe keeps a spreadsheet from running a text as a formula. */
function inert(text: string): string {
  return /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/.test(text) ? `'${text}` : text;
}

export function historyFileName(tab: HistoryTab, now: number, { language, timeZone }: SheetLocale): string {
  return `cimaise-${sheets[tab].name[language]}-${isoLike(timeZone).format(now).slice(0, 10)}.csv`;
}

/** A history tab as the unquoted cells of a spreadsheet CSV. */
export function historySheet(
  tab: HistoryTab,
  { language, timeZone }: SheetLocale,
): { delimiter: string; header: string[]; cellsOf: (row: HistoryRow) => string[] } {
  const { columns } = sheets[tab];
  const { delimiter, mark } = punctuation[language];
  const dates = isoLike(timeZone);
  const write = (cell: Cell): string => {
    if (cell === null) return '';
    if (typeof cell === 'string') return inert(cell);
    if ('instant' in cell) return dates.format(cell.instant);
    return cell.decimals === 0 ? String(cell.units) : writeDecimal(cell.units, cell.decimals, mark);
  };
  return {
    delimiter,
    header: columns.map((column) => fill(column, { zone: timeZone })[language]),
    cellsOf: (row) => columns.map((column) => write(column.cell(row, language))),
  };
}
