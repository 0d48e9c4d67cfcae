import type { PaintingLabel } from '../ipc/books.ts';
import { money, type Currency, type Money } from '../money/money.ts';
import type { Text } from '../text.ts';
import { holdingNames } from './holding-period.ts';
import { sumOf, type Lines, type Section, type SoldLot, type StatementSummary } from './statement.ts';
import { dayText } from './wording.ts';

/** A cell says what it is, so that the page and the PDF each draw it in their own way. */
export type Cell =
  | { readonly day: string }
  | { readonly reference: string }
  | { readonly words: Text; readonly flag?: true }
  | { readonly painting: PaintingLabel }
  | { readonly count: number }
  | { readonly amount: Money | null; readonly signed: boolean };

export interface Column<Line> {
  readonly header: Text;
  readonly kind: 'day' | 'reference' | 'words' | 'label' | 'painting' | 'count' | 'amount';
  /** An amount in the painting's listing currency, not the statement's. */
  readonly listed?: true;
  readonly cell: (line: Line, currency: Currency) => Cell | null;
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
  listed: true,
  cell: (line) => ({ amount: line.price, signed: false }),
};

type Sale = Lines['sales'];

const sold = { ...day, header: { en: 'Sold', fr: 'Vente' } };
const FLAGGED = { words: { en: 'Flagged', fr: 'Signalée' }, flag: true } as const;
const flag: Column<Sale> = {
  header: { en: 'Flag', fr: 'Signalement' },
  kind: 'words',
  cell: (line) => (line.flagged ? FLAGGED : null),
};

const holdingPeriod: readonly Column<SoldLot>[] = [
  { header: { en: 'Bought', fr: 'Achat' }, kind: 'day', cell: (lot) => ({ day: lot.acquired }) },
  { header: { en: 'Days held', fr: 'Jours' }, kind: 'count', cell: (lot) => ({ count: lot.daysHeld }) },
  { header: { en: 'Held', fr: 'Détention' }, kind: 'words', cell: ({ held }) => held && { words: held } },
];

const result: readonly Column<Sale | SoldLot>[] = [
  summed('Proceeds', 'Produit', (line) => line.proceeds),
  summed('Cost', 'Coût', (line) => line.cost),
  summed('Gain', 'Plus-value', (line) => line.gain, true),
];

/** For a workbook, which lists sales and lots apart. */
export const saleColumns: readonly Column<Sale>[] = [
  sold,
  reference,
  work,
  parts,
  summed('Price before fees', 'Prix avant frais', (line) => line.proceeds + line.fee),
  summed('Fee', 'Frais', (line) => line.fee),
  ...result,
  flag,
];
export const lotColumns: readonly Column<Sale & SoldLot>[] = [
  sold,
  reference,
  work,
  ...holdingPeriod,
  parts,
  ...result,
];

/** What a lot shows beneath its sale, in the sale's own columns. It is dated if the order filled over several days. */
const lotCells = (lot: SoldLot, currency: Currency, dated: boolean): (Cell | null)[] => [
  dated ? { day: lot.day } : null,
  null,
  null,
  ...[...holdingPeriod, parts, ...result].map((column) => column.cell(lot, currency)),
];

export const columns: { readonly [Name in Section]: readonly Column<Lines[Name]>[] } = {
  sales: [
    sold,
    reference,
    work,
    // Only lots have a holding period, which leaves a sale room for its flag.
    ...holdingPeriod.map(({ header, kind }, at) => ({
      header,
      kind,
      cell: at === 0 ? flag.cell : () => null,
    })),
    parts,
    ...result,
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

export interface TableRow {
  /** A `sale` is the subtotal of each `lot` beneath it. */
  readonly rank: 'line' | 'sale' | 'lot';
  readonly cells: readonly (Cell | null)[];
}

/** A section's rows, made only when asked for. */
export interface Table {
  readonly length: number;
  readonly rowAt: (index: number) => TableRow;
  readonly totals: readonly (Cell | null)[];
}

export function totalsOf<Name extends Section>(
  section: Name,
  lines: readonly Lines[Name][],
  currency: Currency,
): (Cell | null)[] {
  return columns[section].map((column) => column.total?.(lines, currency) ?? null);
}

export function tableOf<Name extends Section>(
  section: Name,
  lines: readonly Lines[Name][],
  currency: Currency,
): Table {
  const rows = lines.flatMap((line): (() => TableRow)[] => {
    const any: Lines[Section] = line;
    const lots = 'lots' in any ? any.lots : [];
    const overDays = lots[0]?.day !== lots.at(-1)?.day;
    return [
      () => ({
        rank: lots.length > 0 ? 'sale' : 'line',
        cells: columns[section].map((column) => column.cell(line, currency)),
      }),
      ...lots.map((lot) => (): TableRow => ({ rank: 'lot', cells: lotCells(lot, currency, overDays) })),
    ];
  });
  return {
    length: rows.length,
    rowAt: (index) => rows[index]?.() ?? { rank: 'line', cells: [] },
    totals: totalsOf(section, lines, currency),
  };
}

export interface Figure {
  readonly label: Text;
  readonly amount: Money | null;
  readonly signed: boolean;
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The year at a glance: four figures, each with those that explain it. */
export function headlines({
  totals,
  currency,
  holdingMonths,
  heldOn,
  lastDay,
}: StatementSummary): (Figure & { details: Figure[] })[] {
  const figure = (en: string, fr: string, cents: number | null, signed = false): Figure => ({
    label: { en, fr },
    ...amount(cents, currency, signed),
  });
  const { gain, gainLong, heldValue, heldCost, exchange } = totals;
  const on = dayText(heldOn);
  const { long, short } = holdingNames(holdingMonths);
  const side = ({ en, fr }: Text, cents: number): Figure =>
    figure(capitalised(en), capitalised(fr), cents, true);
  return [
    {
      ...figure('Realised gain', 'Plus-value réalisée', gain, true),
      details: holdingMonths === 0 ? [] : [side(long, gainLong), side(short, gain - gainLong)],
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
      ...(heldOn === lastDay
        ? figure('Value held', 'Valeur détenue', heldValue)
        : figure(`Value on ${on.en}`, `Valeur au ${on.fr}`, heldValue)),
      details: [
        figure('Cost', 'Coût', heldCost),
        figure('Unrealised', 'Latent', heldValue === null ? null : heldValue - heldCost, true),
      ],
    },
  ];
}
