import type { PaintingLabel } from '../ipc/books.ts';
import { money, type Currency, type Money } from '../money/money.ts';
import type { Text } from '../text.ts';
import { sumOf, type Lines, type Section, type StatementSummary } from './statement.ts';

/** A cell says what it is, so that the page and the PDF each draw it in their own way. */
export type Cell =
  | { readonly day: string }
  | { readonly reference: string }
  | { readonly words: Text }
  | { readonly painting: PaintingLabel }
  | { readonly count: number }
  | { readonly amount: Money | null; readonly signed: boolean };

export interface Column<Line> {
  readonly header: Text;
  readonly kind: 'day' | 'reference' | 'words' | 'label' | 'painting' | 'count' | 'amount';
  readonly cell: (line: Line, currency: Currency) => Cell;
  readonly total?: (lines: readonly Line[], currency: Currency) => Cell;
}

function amount(
  cents: number | null,
  currency: Currency,
  signed = false,
): Extract<Cell, { signed: boolean }> {
  return { amount: cents === null ? null : money(cents, currency), signed };
}

function summed<Line>(
  en: string,
  fr: string,
  cents: (line: Line) => number | null,
  signed = false,
): Column<Line> {
  return {
    header: { en, fr },
    kind: 'amount',
    cell: (line, currency) => amount(cents(line), currency, signed),
    total: (lines, currency) => amount(sumOf(lines, cents), currency, signed),
  };
}

const day: Column<{ day: string }> = {
  header: { en: 'Date', fr: 'Date' },
  kind: 'day',
  cell: (line) => ({ day: line.day }),
};

const reference: Column<{ reference: string; reversal?: boolean }> = {
  header: { en: 'Reference', fr: 'Référence' },
  kind: 'reference',
  cell: (line) => ({ reference: line.reversal ? `${line.reference} †` : line.reference }),
};

const nature: Column<{ label: Text }> = {
  header: { en: 'Nature', fr: 'Nature' },
  kind: 'label',
  cell: (line) => ({ words: line.label }),
};

const work: Column<{ painting: PaintingLabel }> = {
  header: { en: 'Work', fr: 'Œuvre' },
  kind: 'painting',
  cell: ({ painting }) => ({ painting }),
};

const partsHeld: Column<{ parts: number }> = {
  header: { en: 'Parts', fr: 'Parts' },
  kind: 'count',
  cell: (line) => ({ count: line.parts }),
};

const parts: Column<{ parts: number }> = {
  ...partsHeld,
  total: (lines) => ({ count: sumOf(lines, (line) => line.parts) }),
};

const price: Column<{ price: Money | null }> = {
  header: { en: 'Part price', fr: 'Prix de la part' },
  kind: 'amount',
  cell: (line) => ({ amount: line.price, signed: false }),
};

const [OVER, WITHIN] = [
  { en: 'over a year', fr: 'plus d’un an' },
  { en: 'a year or less', fr: 'un an au plus' },
];

export const columns: { readonly [Name in Section]: readonly Column<Lines[Name]>[] } = {
  sales: [
    { ...day, header: { en: 'Sold', fr: 'Vente' } },
    reference,
    work,
    { header: { en: 'Bought', fr: 'Achat' }, kind: 'day', cell: (line) => ({ day: line.acquired }) },
    { header: { en: 'Days held', fr: 'Jours' }, kind: 'count', cell: (line) => ({ count: line.daysHeld }) },
    {
      header: { en: 'Held', fr: 'Détention' },
      kind: 'words',
      cell: (line) => ({ words: line.overAYear ? OVER : WITHIN }),
    },
    parts,
    summed('Proceeds', 'Produit', (line) => line.proceeds),
    summed('Cost', 'Coût', (line) => line.cost),
    summed('Gain', 'Plus-value', (line) => line.gain, true),
  ],
  purchases: [
    day,
    reference,
    work,
    parts,
    price,
    summed('Fee', 'Frais', (line) => line.fee),
    summed('Paid', 'Payé', (line) => line.paid),
  ],
  dividends: [day, reference, work, nature, partsHeld, summed('Amount', 'Montant', (line) => line.amount)],
  others: [day, reference, work, nature, parts, summed('Cost', 'Coût', (line) => line.cost)],
  fees: [
    work,
    summed('On purchases', 'Sur les achats', (line) => line.onPurchases),
    summed('On sales', 'Sur les ventes', (line) => line.onSales),
    summed('Total', 'Total', (line) => line.onPurchases + line.onSales),
  ],
  holdings: [
    work,
    parts,
    price,
    summed('Cost', 'Coût', (line) => line.cost),
    summed('Value', 'Valeur', (line) => line.value),
    summed(
      'Unrealised',
      'Plus-value latente',
      ({ value, cost }) => (value === null ? null : value - cost),
      true,
    ),
  ],
};

/** A section's lines as cells, made only when asked for. */
export interface Table {
  readonly length: number;
  readonly cellsAt: (index: number) => Cell[];
  readonly totals: readonly (Cell | null)[];
}

export function tableOf<Name extends Section>(
  section: Name,
  lines: readonly Lines[Name][],
  currency: Currency,
): Table {
  return {
    length: lines.length,
    cellsAt(index) {
      const line = lines[index];
      return line ? columns[section].map((column) => column.cell(line, currency)) : [];
    },
    totals: columns[section].map((column) => column.total?.(lines, currency) ?? null),
  };
}

export interface Figure {
  readonly label: Text;
  readonly amount: Money | null;
  readonly signed: boolean;
}

/** The year at a glance: four figures, each with those that explain it. */
export function headlines({ totals, currency }: StatementSummary): (Figure & { details: Figure[] })[] {
  const figure = (en: string, fr: string, cents: number | null, signed = false): Figure => ({
    label: { en, fr },
    ...amount(cents, currency, signed),
  });
  const { gain, gainOverAYear, heldValue, heldCost, exchange } = totals;
  return [
    {
      ...figure('Realised gain', 'Plus-value réalisée', gain, true),
      details: [
        figure('Over a year', 'Plus d’un an', gainOverAYear, true),
        figure('A year or less', 'Un an au plus', gain - gainOverAYear, true),
      ],
    },
    {
      ...figure('Dividends', 'Dividendes', totals.dividends),
      details:
        exchange === 0 ? [] : [figure('Exchange on bids, apart', 'Écarts de change, à part', exchange, true)],
    },
    {
      ...figure('Purchases', 'Achats', totals.paid),
      details: [
        figure('Sales', 'Ventes', totals.proceeds),
        figure('Fees on both', 'Frais totaux', totals.fees),
      ],
    },
    {
      ...figure('Value held', 'Valeur détenue', heldValue),
      details: [
        figure('Cost', 'Coût', heldCost),
        figure('Unrealised', 'Latent', heldValue === null ? null : heldValue - heldCost, true),
      ],
    },
  ];
}
