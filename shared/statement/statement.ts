import { Fold, movementOf, type Booking, type Holding } from '../books/fold.ts';
import { aboutKind } from '../books/kinds.ts';
import { nextShare, type CostMethod } from '../books/lots.ts';
import { dayOf, valueOn, type DailySeries, type PricedPainting } from '../books/series.ts';
import type { ActivityRow } from '../contract/books.ts';
import { localDays } from '../exports/local-day.ts';
import { paintingFinder } from '../exports/whole-books.ts';
import type { PaintingLabel } from '../ipc/books.ts';
import { money, times, type Currency, type Money } from '../money/money.ts';
import { convertIfPossible, rate } from '../money/rate.ts';
import type { Text } from '../text.ts';
import { DAY_MS } from '../time.ts';

export interface StatementTerms {
  readonly year: number;
  readonly method: CostMethod;
  /** The account's, in which every row was settled at its own day's rate. */
  readonly currency: Currency;
  readonly timeZone: string;
  /** How far the books go, which for an old copy is not today. */
  readonly asOf: number;
}

export interface StatementBooks {
  /** From the first, oldest first. */
  readonly rows: Iterable<ActivityRow>;
  readonly paintings: readonly PricedPainting[];
  readonly rates: DailySeries;
}

interface Line {
  readonly painting: PaintingLabel;
}

interface Dated extends Line {
  /** `YYYY-MM-DD` in the statement's zone, like every day below. */
  readonly day: string;
  readonly reference: string;
  readonly parts: number;
}

/** Amounts are cents of the statement's currency, unless they are `Money`. */
export interface Lines {
  /** One for each lot that a sale drew on, or a reversal that realised a gain or a loss. */
  readonly sales: Dated & {
    readonly reversal: boolean;
    readonly acquired: string;
    readonly daysHeld: number;
    readonly overAYear: boolean;
    readonly proceeds: number;
    readonly cost: number;
    readonly gain: number;
  };
  readonly purchases: Dated & { readonly price: Money | null; readonly fee: number; readonly paid: number };
  readonly dividends: Dated & { readonly label: Text; readonly amount: number };
  /** Parts that came or went with no gain and no trade. Both figures are signed changes to the holding. */
  readonly others: Dated & { readonly label: Text; readonly cost: number };
  readonly fees: Line & { readonly onPurchases: number; readonly onSales: number };
  /** The value is null where a price or a rate was not known by then. */
  readonly holdings: Line & {
    readonly parts: number;
    readonly price: Money | null;
    readonly cost: number;
    readonly value: number | null;
  };
}

export const sections = ['sales', 'purchases', 'dividends', 'others', 'fees', 'holdings'] as const;
export type Section = (typeof sections)[number];
export type Sections = { readonly [Name in Section]: readonly Lines[Name][] };

export interface StatementSummary extends StatementTerms {
  /** 31 December, unless the books stop before it. */
  readonly lastDay: string;
  readonly complete: boolean;
  readonly totals: Readonly<
    Record<
      'gain' | 'gainOverAYear' | 'proceeds' | 'paid' | 'dividends' | 'fees' | 'exchange' | 'heldCost',
      number
    >
  > & { readonly heldValue: number | null };
}

export interface Statement extends StatementSummary {
  readonly lines: Sections;
}

interface Track {
  readonly painting: PaintingLabel;
  readonly closes: DailySeries;
  readonly lots: Holding;
  onPurchases: number;
  onSales: number;
}

export function sumOf<Item>(items: readonly Item[], figure: (item: Item) => number): number;
export function sumOf<Item>(items: readonly Item[], figure: (item: Item) => number | null): number | null;
/** Null if any figure is: a sum that left some out would mislead. */
export function sumOf<Item>(items: readonly Item[], figure: (item: Item) => number | null): number | null {
  const total = items.reduce((sum, item) => sum + (figure(item) ?? Number.NaN), 0);
  return Number.isNaN(total) ? null : total;
}

export function yearOf(instant: number, timeZone: string): number {
  return Number(localDays(timeZone)(instant).slice(0, 4));
}

/** Past the anniversary, which for 29 February is the 28th. */
function isOverAYear(acquired: string, sold: string): boolean {
  return sold > `${Number(acquired.slice(0, 4)) + 1}${acquired.slice(4)}`;
}

function holdingOf(
  { painting, closes, lots }: Track,
  rates: DailySeries,
  day: number,
  currency: Currency,
): Lines['holdings'] {
  const [close, millionths] = [valueOn(closes, day), valueOn(rates, day)];
  const price = close === undefined ? null : money(close, painting.reference_price.currency);
  const at = millionths === undefined ? null : rate(millionths);
  const worth = price && convertIfPossible(times(price, lots.quantity), currency, at);
  const value = worth?.currency === currency ? worth.cents : null;
  return { painting, parts: lots.quantity, price, cost: lots.cost, value };
}

function totalsOf(
  { sales, purchases, dividends, fees, holdings }: Sections,
  exchange: number,
): Statement['totals'] {
  return {
    gain: sumOf(sales, (line) => line.gain),
    gainOverAYear: sumOf(sales, (line) => (line.overAYear ? line.gain : 0)),
    proceeds: sumOf(sales, (line) => line.proceeds),
    paid: sumOf(purchases, (line) => line.paid),
    dividends: sumOf(dividends, (line) => line.amount),
    fees: sumOf(fees, (line) => line.onPurchases + line.onSales),
    exchange,
    heldCost: sumOf(holdings, (line) => line.cost),
    heldValue: sumOf(holdings, (line) => line.value),
  };
}

/** One pass up to the end of the year. Of the years before, it keeps only the lots. */
export function yearlyStatement(books: StatementBooks, terms: StatementTerms): Statement {
  const { year, method, currency, timeZone, asOf } = terms;
  const localDay = localDays(timeZone);
  const [firstDay, yearEnd] = [`${year}-01-01`, `${year}-12-31`];
  const wellBefore = Date.parse(firstDay) - DAY_MS;
  const fold = new Fold(method);
  const tracks = books.paintings
    .toSorted((a, b) => a.symbol.localeCompare(b.symbol))
    .map(({ closes, ...painting }): Track & { id: string } => {
      return {
        id: painting.id,
        painting,
        closes,
        lots: fold.holdingOf(painting.id),
        onPurchases: 0,
        onSales: 0,
      };
    });
  const trackOf = paintingFinder(tracks);
  const sales: Lines['sales'][] = [];
  const purchases: Lines['purchases'][] = [];
  const dividends: Lines['dividends'][] = [];
  const others: Lines['others'][] = [];
  let [t, exchange] = [Number.NEGATIVE_INFINITY, 0];

  function listSale(row: ActivityRow, dated: Dated, { effect, cents, pieces }: Booking): void {
    let gone = 0;
    for (const { lot, parts, cost } of pieces) {
      const proceeds = nextShare(cents, gone, parts, Math.abs(row.parts_change));
      gone += parts;
      const acquired = localDay(lot.t);
      sales.push({
        ...dated,
        parts,
        reversal: effect === 'undone',
        acquired,
        daysHeld: (Date.parse(dated.day) - Date.parse(acquired)) / DAY_MS,
        overAYear: isOverAYear(acquired, dated.day),
        proceeds,
        cost,
        gain: proceeds - cost,
      });
    }
  }

  for (const row of books.rows) {
    // A clock that stepped back must not put a sale before its purchase.
    t = Math.max(t, row.t);
    const day = t < wellBefore ? '' : localDay(t);
    if (day > yearEnd) break;
    const inYear = day >= firstDay;
    const booking = fold.book({ ...movementOf(row), t });
    if (!inYear) continue;
    if (aboutKind(row.kind)?.counterpart === 'exchange') exchange += row.wallet_change.cents;
    const { effect, cents, pieces, gain } = booking;
    if (effect === 'cash') continue;

    const track = trackOf(row);
    const { label, parts_change: parts } = row;
    const dated = { painting: track.painting, day, reference: row.reference_id, parts };
    const fee = row.fee.cents;
    if (effect === 'bought' || effect === 'sold') track[parts > 0 ? 'onPurchases' : 'onSales'] += fee;
    if (effect === 'bought') purchases.push({ ...dated, price: row.part_price, fee, paid: cents });
    else if (effect === 'earned') dividends.push({ ...dated, label, parts: row.quantity, amount: cents });
    else if (effect === 'sold' || gain !== 0) listSale(row, dated, booking);
    else others.push({ ...dated, label, cost: parts > 0 ? cents : 0 - sumOf(pieces, ({ cost }) => cost) });
  }

  const complete = localDay(asOf) > yearEnd;
  const valuedOn = dayOf(complete ? Date.parse(yearEnd) : asOf);
  const lines = {
    sales,
    purchases,
    dividends,
    others,
    fees: tracks
      .filter((track) => track.onPurchases + track.onSales > 0)
      .map(({ painting, onPurchases, onSales }) => ({ painting, onPurchases, onSales })),
    holdings: tracks
      .filter((track) => track.lots.quantity > 0)
      .map((track) => holdingOf(track, books.rates, valuedOn, currency)),
  };
  return {
    ...terms,
    lastDay: complete ? yearEnd : localDay(asOf),
    complete,
    totals: totalsOf(lines, exchange),
    lines,
  };
}
