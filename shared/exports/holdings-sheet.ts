import type { Holding } from '../ipc/books.ts';
import { isoCode } from '../money/money.ts';
import { work } from './history-sheet.ts';
import type { Sheet } from './sheet.ts';

export const holdingsSheet: Sheet<Holding> = {
  name: { en: 'Portfolio', fr: 'Portefeuille' },
  columns: [
    ...work,
    { en: 'Parts', fr: 'Parts', kind: 'count', cell: (row) => row.quantity },
    { en: 'Part price', fr: 'Prix de la part', kind: 'amount', cell: (row) => row.partPrice.cents },
    { en: 'Cost', fr: 'Coût', kind: 'amount', cell: (row) => row.cost.cents },
    { en: 'Value', fr: 'Valeur', kind: 'amount', cell: (row) => row.value.cents },
    { en: 'Unrealised gain', fr: 'Plus-value latente', kind: 'amount', cell: (row) => row.gain.cents },
    { en: 'Currency', fr: 'Devise', kind: 'text', width: 4, cell: (row) => isoCode(row.value.currency) },
  ],
};
