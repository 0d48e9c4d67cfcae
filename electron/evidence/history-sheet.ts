import { historySheets, type SheetRow } from '#shared/exports/history-sheet.ts';
import type { Sheet } from '#shared/exports/sheet.ts';

/** The transactions' export, behind the four columns that a verifier adds up. */
export const historySheet: Sheet<SheetRow> = {
  name: historySheets.FINANCE.name,
  columns: [
    { en: 'Row', fr: 'Ligne', kind: 'count', cell: (row) => row.seq },
    {
      en: 'Work’s id',
      fr: 'Identifiant de l’œuvre',
      kind: 'text',
      width: 24,
      cell: (row) => row.painting_id,
    },
    { en: 'Change of parts', fr: 'Variation des parts', kind: 'count', cell: (row) => row.parts_change },
    {
      en: 'Change of cash',
      fr: 'Variation des espèces',
      kind: 'amount',
      cell: (row) => row.wallet_change.cents,
    },
    ...historySheets.FINANCE.columns.filter(({ en }) => en !== 'Wallet change'),
  ],
};
