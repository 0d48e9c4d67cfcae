import { accountsOf, natures, places, signedAmount, statuses, walletEffect } from '../books/transactions.ts';
import type { ActivityRow, HistoryTab } from '../contract/books.ts';
import type { PaintingLabel } from '../ipc/books.ts';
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

export interface SheetRow extends ActivityRow {
  readonly painting: Pick<PaintingLabel, 'symbol' | 'title' | 'artist'> | null;
}

interface Column extends Text {
  cell(row: SheetRow, language: Language): Cell;
}

const amount = (value: Money | null): Cell => value && { units: value.cents, decimals: 2 };

const when: readonly Column[] = [
  { en: 'Reference', fr: 'Référence', cell: (row) => row.reference_id },
  { en: 'Date ({zone})', fr: 'Date ({zone})', cell: (row) => ({ instant: row.t }) },
];

const work: readonly Column[] = [
  { en: 'Symbol', fr: 'Symbole', cell: (row) => row.painting?.symbol ?? null },
  { en: 'Work', fr: 'Œuvre', cell: (row, language) => row.painting?.title[language] ?? null },
  { en: 'Artist', fr: 'Artiste', cell: (row) => row.painting?.artist.name ?? null },
];

const price: readonly Column[] = [
  { en: 'Part price', fr: 'Prix de la part', cell: (row) => amount(row.part_price) },
  {
    en: 'Price currency',
    fr: 'Devise du prix',
    cell: (row) => row.part_price && isoCode(row.part_price.currency),
  },
  { en: 'Fee', fr: 'Frais', cell: (row) => amount(row.fee) },
];

const currency: readonly Column[] = [
  { en: 'Currency', fr: 'Devise', cell: (row) => isoCode(row.total_amount.currency) },
  {
    en: 'Rate (USD per EUR)',
    fr: 'Taux (USD pour 1 EUR)',
    cell: ({ rate }) => (rate === null ? null : { units: rate, decimals: RATE_DECIMALS }),
  },
];

const parts: Column['cell'] = (row) => ({ units: row.quantity, decimals: 0 });
const total: Column['cell'] = (row) => amount(row.total_amount);
const signed: Column['cell'] = (row) => amount(signedAmount(row));
const nature: Column['cell'] = (row, language) => natures[row.kind][language];

const sheets: Record<HistoryTab, { readonly name: Text; readonly columns: readonly Column[] }> = {
  PURCHASE: {
    name: { en: 'purchases', fr: 'achats' },
    columns: [
      ...when,
      ...work,
      { en: 'Parts', fr: 'Parts', cell: parts },
      ...price,
      { en: 'Total amount', fr: 'Montant total', cell: total },
      ...currency,
      {
        en: 'Payment method',
        fr: 'Moyen de paiement',
        cell: (row, language) => row.payment_method && places[row.payment_method][language],
      },
    ],
  },
  SALE: {
    name: { en: 'sales', fr: 'ventes' },
    columns: [
      ...when,
      ...work,
      { en: 'Parts sold', fr: 'Parts vendues', cell: parts },
      ...price,
      { en: 'Selling amount', fr: 'Montant de la vente', cell: total },
      ...currency,
    ],
  },
  DIVIDEND: {
    name: { en: 'dividends', fr: 'dividendes' },
    columns: [
      ...when,
      ...work,
      { en: 'Parts held', fr: 'Parts détenues', cell: parts },
      { en: 'Amount', fr: 'Montant', cell: total },
      ...currency,
    ],
  },
  ARTWORK: {
    name: { en: 'artworks', fr: 'oeuvres' },
    columns: [
      ...when,
      ...work,
      { en: 'Type', fr: 'Type', cell: nature },
      { en: 'Parts', fr: 'Parts', cell: (row) => ({ units: row.parts_change, decimals: 0 }) },
      ...price,
      { en: 'Full amount', fr: 'Montant total', cell: signed },
      ...currency,
    ],
  },
  FINANCE: {
    name: { en: 'transactions', fr: 'transactions' },
    columns: [
      ...when,
      { en: 'From', fr: 'De', cell: (row, language) => accountsOf(row).from[language] },
      { en: 'To', fr: 'Vers', cell: (row, language) => accountsOf(row).to[language] },
      { en: 'Nature', fr: 'Nature', cell: nature },
      { en: 'Status', fr: 'Statut', cell: (row, language) => statuses[row.status][language] },
      ...work,
      { en: 'Amount', fr: 'Montant', cell: signed },
      { en: 'Wallet change', fr: 'Variation du porte-monnaie', cell: (row) => amount(walletEffect(row)) },
      ...currency,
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
): { delimiter: string; header: string[]; cellsOf: (row: SheetRow) => string[] } {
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
