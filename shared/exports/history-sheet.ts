import { accountsOf, places, statuses, walletEffect } from '../books/transactions.ts';
import type { ActivityRow, HistoryTab } from '../contract/books.ts';
import { labelIn } from '../contract/growth.ts';
import type { PaintingLabel } from '../ipc/books.ts';
import { isoCode } from '../money/money.ts';
import type { Language } from '../text.ts';
import type { Column, Sheet } from './sheet.ts';

interface OfPainting {
  readonly painting: Pick<PaintingLabel, 'symbol' | 'title' | 'artist'> | null;
}

export interface SheetRow extends ActivityRow, OfPainting {}

type Columns = readonly Column<SheetRow>[];

const when: Columns = [
  { en: 'Reference', fr: 'Référence', kind: 'text', width: 18, cell: (row) => row.reference_id },
  { en: 'Date ({zone})', fr: 'Date ({zone})', kind: 'instant', cell: (row) => row.t },
];

export const work: readonly Column<OfPainting>[] = [
  { en: 'Symbol', fr: 'Symbole', kind: 'text', width: 8, cell: (row) => row.painting?.symbol ?? null },
  {
    en: 'Work',
    fr: 'Œuvre',
    kind: 'text',
    width: 36,
    cell: (row, language) => row.painting?.title[language] ?? null,
  },
  { en: 'Artist', fr: 'Artiste', kind: 'text', width: 24, cell: (row) => row.painting?.artist.name ?? null },
];

const price: Columns = [
  { en: 'Part price', fr: 'Prix de la part', kind: 'amount', cell: (row) => row.part_price?.cents ?? null },
  {
    en: 'Price currency',
    fr: 'Devise du prix',
    kind: 'text',
    width: 4,
    cell: (row) => row.part_price && isoCode(row.part_price.currency),
  },
  { en: 'Fee', fr: 'Frais', kind: 'amount', cell: (row) => row.fee.cents },
];

const currency: Columns = [
  { en: 'Currency', fr: 'Devise', kind: 'text', width: 4, cell: (row) => isoCode(row.total_amount.currency) },
  { en: 'Rate (USD per EUR)', fr: 'Taux (USD pour 1 EUR)', kind: 'rate', cell: (row) => row.rate },
];

const parts = { kind: 'count', cell: (row: SheetRow) => row.quantity } as const;
const total = { kind: 'amount', cell: (row: SheetRow) => row.total_amount.cents } as const;
const signed = { kind: 'amount', cell: (row: SheetRow) => row.signed_amount.cents } as const;
const nature = {
  kind: 'text',
  width: 24,
  cell: (row: SheetRow, language: Language) => row.label[language],
} as const;

export const historySheets: Readonly<Record<HistoryTab, Sheet<SheetRow>>> = {
  PURCHASE: {
    name: { en: 'Purchases', fr: 'Achats' },
    columns: [
      ...when,
      ...work,
      { en: 'Parts', fr: 'Parts', ...parts },
      ...price,
      { en: 'Total amount', fr: 'Montant total', ...total },
      ...currency,
      {
        en: 'Payment method',
        fr: 'Moyen de paiement',
        kind: 'text',
        width: 14,
        cell: (row, language) => row.payment_method && labelIn(places, row.payment_method)[language],
      },
    ],
  },
  SALE: {
    name: { en: 'Sales', fr: 'Ventes' },
    columns: [
      ...when,
      ...work,
      { en: 'Parts sold', fr: 'Parts vendues', ...parts },
      ...price,
      { en: 'Selling amount', fr: 'Montant de la vente', ...total },
      ...currency,
    ],
  },
  DIVIDEND: {
    name: { en: 'Dividends', fr: 'Dividendes' },
    columns: [
      ...when,
      ...work,
      { en: 'Parts held', fr: 'Parts détenues', ...parts },
      { en: 'Amount', fr: 'Montant', ...signed },
      ...currency,
      { en: 'Type', fr: 'Type', ...nature },
    ],
  },
  ARTWORK: {
    name: { en: 'Artworks', fr: 'Œuvres' },
    columns: [
      ...when,
      ...work,
      { en: 'Type', fr: 'Type', ...nature },
      { en: 'Parts', fr: 'Parts', kind: 'count', cell: (row) => row.parts_change },
      ...price,
      { en: 'Full amount', fr: 'Montant total', ...signed },
      ...currency,
    ],
  },
  FINANCE: {
    name: { en: 'Transactions', fr: 'Transactions' },
    columns: [
      ...when,
      {
        en: 'From',
        fr: 'De',
        kind: 'text',
        width: 14,
        cell: (row, language) => accountsOf(row).from[language],
      },
      {
        en: 'To',
        fr: 'Vers',
        kind: 'text',
        width: 14,
        cell: (row, language) => accountsOf(row).to[language],
      },
      { en: 'Nature', fr: 'Nature', ...nature },
      {
        en: 'Status',
        fr: 'Statut',
        kind: 'text',
        width: 14,
        cell: (row, language) => labelIn(statuses, row.status)[language],
      },
      ...work,
      { en: 'Amount', fr: 'Montant', ...signed },
      {
        en: 'Wallet change',
        fr: 'Variation du porte-monnaie',
        kind: 'amount',
        cell: (row) => walletEffect(row).cents,
      },
      ...currency,
    ],
  },
};
