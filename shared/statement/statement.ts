import { orderOf } from '../books/fills.ts';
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
import type { StatementChoices } from './choices.ts';
import { holdingNames, isHeldOver, USUAL_HOLDING_MONTHS } from './holding-period.ts';

export interface StatementTerms extends StatementChoices {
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

interface Realised {
  readonly parts: number;
  readonly proceeds: number;
  readonly cost: number;
  readonly gain: number;
}

/** The part of a disposal that one purchase supplied, on one day. */
export interface SoldLot extends Realised {
  /** When these parts were sold. */
  readonly day: string;
  readonly acquired: string;
  readonly daysHeld: number;
  /** Held over the chosen period. */
  readonly long: boolean;
  /** The same in words. Null when gains are not split. */
  readonly held: Text | null;
}

/** Amounts are cents of the statement's currency, unless they are `Money`. */
export interface Lines {
  /**
   * One for each disposal: an order with its fills of the year, dated by the last, or a reversal that realised a gain
   * or a loss. Its figures are its lots' sums.
   */
  readonly sales: Dated &
    Realised & {
      readonly reversal: boolean;
      /** Deducted from the proceeds already. */
      readonly fee: number;
      /** Judged on the whole order, with its fills of other years. */
      readonly flagged: boolean;
      readonly lots: readonly SoldLot[];
    };
  /** A refund is a line of its own, with negative figures, unless it is among the sales. */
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
  readonly holdingMonths: number;
  /** No later than the books go. */
  readonly heldOn: string;
  readonly disposals: { readonly count: number; readonly lots: number; readonly flagged: number };
  readonly totals: Readonly<
    Record<'gain' | 'gainLong' | 'proceeds' | 'paid' | 'dividends' | 'fees' | 'exchange' | 'heldCost', number>
  > & { readonly heldValue: number | null };
}

export interface Statement extends StatementSummary {
  readonly lines: Sections;
}

/** A disposal while its fills are added up. */
interface Disposal {
  readonly dated: Dated;
  readonly order: string | undefined;
  readonly reversal: boolean;
  readonly fee: number;
  readonly proceeds: number;
  readonly gain: number;
  /** By the day of the sale and the lot. */
  readonly lots: Map<string, SoldLot>;
}

/** The fee of a purchase, and how many of its parts have been refunded. */
interface Charge {
  readonly fee: number;
  readonly parts: number;
  refundedParts: number;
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
    gainLong: sumOf(sales, (line) => sumOf(line.lots, (lot) => (lot.long ? lot.gain : 0))),
    proceeds: sumOf(sales, (line) => line.proceeds),
    paid: sumOf(purchases, (line) => line.paid),
    dividends: sumOf(dividends, (line) => line.amount),
    fees: sumOf(fees, (line) => line.onPurchases + line.onSales),
    exchange,
    heldCost: sumOf(holdings, (line) => line.cost),
    heldValue: sumOf(holdings, (line) => line.value),
  };
}

/**
 * One pass up to the end of the year, or a later day for holdings. Of other years, it keeps only the lots; and to flag
 * sales, the price of each order, for which it reads to the end.
 */
export function yearlyStatement(books: StatementBooks, terms: StatementTerms): Statement {
  const { year, method, currency, timeZone, asOf, holdingMonths = USUAL_HOLDING_MONTHS, flagAbove } = terms;
  const localDay = localDays(timeZone);
  const [firstDay, yearEnd] = [`${year}-01-01`, `${year}-12-31`];
  const today = localDay(asOf);
  const asked = terms.heldOn ?? yearEnd;
  const heldOn = asked < today ? asked : today;
  const heldNames = holdingNames(holdingMonths);
  const wellBefore = Math.min(Date.parse(firstDay), Date.parse(heldOn)) - DAY_MS;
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
  const disposals = new Map<string | symbol, Disposal>();
  const orderPrices = new Map<string, number>();
  const lotNumbers = new Map<object, number>();
  /** By the purchase's row, and by its reference. */
  const charges = new Map<number | string | null, Charge>();
  const purchases: Lines['purchases'][] = [];
  const dividends: Lines['dividends'][] = [];
  const others: Lines['others'][] = [];
  let holdings: Lines['holdings'][] | undefined;
  let [t, exchange] = [Number.NEGATIVE_INFINITY, 0];

  function listSale(row: ActivityRow, dated: Dated, { effect, cents, pieces, gain }: Booking): void {
    const reversal = effect === 'undone';
    const order = orderOf(row);
    const key = order ?? Symbol();
    const before = disposals.get(key);
    const lots = before?.lots ?? new Map<string, SoldLot>();
    let gone = 0;
    for (const { lot, parts, cost } of pieces) {
      const proceeds = nextShare(cents, gone, parts, Math.abs(row.parts_change));
      gone += parts;
      if (!lotNumbers.has(lot)) lotNumbers.set(lot, lotNumbers.size);
      const place = `${dated.day} ${lotNumbers.get(lot)}`;
      const earlier = lots.get(place) ?? { parts: 0, proceeds: 0, cost: 0, gain: 0 };
      const acquired = localDay(lot.t);
      const long = holdingMonths > 0 && isHeldOver(holdingMonths, acquired, dated.day);
      lots.set(place, {
        day: dated.day,
        parts: earlier.parts + parts,
        acquired,
        daysHeld: (Date.parse(dated.day) - Date.parse(acquired)) / DAY_MS,
        long,
        held: holdingMonths > 0 ? heldNames[long ? 'long' : 'short'] : null,
        proceeds: earlier.proceeds + proceeds,
        cost: earlier.cost + cost,
        gain: earlier.gain + proceeds - cost,
      });
    }
    // An order stands where its last fill is.
    disposals.delete(key);
    disposals.set(key, {
      dated,
      order,
      reversal,
      fee: (before?.fee ?? 0) + (reversal ? 0 : row.fee.cents),
      proceeds: (before?.proceeds ?? 0) + cents,
      gain: (before?.gain ?? 0) + gain,
      lots,
    });
  }

  function saleOf({ dated, order, lots: byPlace, ...figures }: Disposal): Lines['sales'] {
    const { reversal, fee, proceeds, gain } = figures;
    const lots = [...byPlace.values()];
    const price = orderPrices.get(order ?? '') ?? proceeds + fee;
    const flagged = !reversal && flagAbove !== undefined && price > flagAbove;
    return {
      ...dated,
      ...figures,
      parts: sumOf(lots, (lot) => lot.parts),
      flagged,
      cost: proceeds - gain,
      lots,
    };
  }

  /** The share of its purchase's fee that a refund gives back. One that names no row refunds all that is left. */
  function feeRefunded({ reverses, reference_id, parts_change }: ActivityRow): number {
    const charge = charges.get(reverses ?? reference_id);
    if (!charge) return 0;
    const before = charge.refundedParts;
    const parts = reverses === null ? charge.parts - before : Math.abs(parts_change);
    charge.refundedParts += parts;
    return nextShare(charge.fee, before, parts, charge.parts);
  }

  function listHoldings(): Lines['holdings'][] {
    const valuedOn = dayOf(heldOn < today ? Date.parse(heldOn) : asOf);
    return tracks
      .filter((track) => track.lots.quantity > 0)
      .map((track) => holdingOf(track, books.rates, valuedOn, currency));
  }

  for (const row of books.rows) {
    // A clock that stepped back must not put a sale before its purchase.
    t = Math.max(t, row.t);
    const order = flagAbove !== undefined && row.parts_change < 0 && orderOf(row);
    if (order) orderPrices.set(order, (orderPrices.get(order) ?? 0) + row.total_amount.cents + row.fee.cents);
    const day = t < wellBefore ? '' : localDay(t);
    if (day > asked) holdings ??= listHoldings();
    if (day > yearEnd && holdings) {
      if (flagAbove === undefined) break;
      continue;
    }
    const inYear = day >= firstDay && day <= yearEnd;
    const booking = fold.book({ ...movementOf(row), t });
    const { effect, cents, pieces, gain } = booking;
    if (effect === 'bought' && row.fee.cents > 0) {
      const charge = { fee: row.fee.cents, parts: row.parts_change, refundedParts: 0 };
      charges.set(row.seq, charge).set(row.reference_id, charge);
    }
    // After a gift, a cancelled sale gives the money back in one row and takes the parts in another.
    const moneyAlone = effect === 'cash' && aboutKind(row.kind)?.event === 'refund';
    const feeBack = effect === 'undone' || moneyAlone ? feeRefunded(row) : 0;
    if (!inYear) continue;
    if (aboutKind(row.kind)?.counterpart === 'exchange') exchange += row.wallet_change.cents;
    if (effect === 'cash' && !moneyAlone) continue;

    const track = trackOf(row);
    const { label, parts_change: parts } = row;
    const dated = { painting: track.painting, day, reference: row.reference_id, parts };
    const fee = row.fee.cents;
    if (effect === 'bought' || effect === 'sold') track[parts > 0 ? 'onPurchases' : 'onSales'] += fee;
    if (effect === 'bought') purchases.push({ ...dated, price: row.part_price, fee, paid: cents });
    else if (effect === 'earned') dividends.push({ ...dated, label, parts: row.quantity, amount: cents });
    else if (effect === 'sold' || gain !== 0) listSale(row, dated, booking);
    else if (moneyAlone || (effect === 'undone' && cents !== 0)) {
      const refund = moneyAlone ? row.wallet_change.cents : cents;
      purchases.push({ ...dated, price: row.part_price, fee: 0 - feeBack, paid: 0 - refund });
      track.onPurchases -= feeBack;
    } else others.push({ ...dated, label, cost: parts > 0 ? cents : 0 - sumOf(pieces, ({ cost }) => cost) });
  }

  const sales = Array.from(disposals.values(), saleOf);
  const complete = today > yearEnd;
  const lines = {
    sales,
    purchases,
    dividends,
    others,
    fees: tracks
      .filter((track) => track.onPurchases !== 0 || track.onSales !== 0)
      .map(({ painting, onPurchases, onSales }) => ({ painting, onPurchases, onSales })),
    holdings: holdings ?? listHoldings(),
  };
  return {
    ...terms,
    lastDay: complete ? yearEnd : today,
    complete,
    holdingMonths,
    heldOn,
    disposals: {
      count: sales.length,
      lots: sumOf(sales, (line) => line.lots.length),
      flagged: sales.filter((line) => line.flagged).length,
    },
    totals: totalsOf(lines, exchange),
    lines,
  };
}
