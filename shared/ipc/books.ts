import { z } from 'zod';
import type { Changes } from '../analytics/changes.ts';
import type { Valuation } from '../books/valuation.ts';
import { historyTab, isTimeZone, type ActivityRow, type HeldPainting } from '../contract/books.ts';
import { nothing } from '../contract/route.ts';
import type { Money } from '../money/money.ts';
import { languages, type Text } from '../text.ts';
import { operation } from './operation.ts';

export type PaintingLabel = Omit<HeldPainting, 'prices'>;

/** Amounts are in the account currency. */
export interface Holding extends Valuation {
  readonly painting: PaintingLabel;
  readonly quantity: number;
  /** What the parts still held cost, fees included, by the chosen cost method. */
  readonly cost: Money;
  readonly gain: Money;
}

/** What the parts held on each date were worth, at that day's price and rate, from the first purchase on. */
export interface ValueHistory {
  readonly paintingId: string;
  readonly dates: readonly string[];
  /** In the account currency. Plain numbers cross between processes far faster than objects. */
  readonly cents: readonly number[];
}

export interface Portfolio {
  readonly quantity: number;
  readonly value: Money;
  readonly cost: Money;
  readonly gain: Money;
  readonly dividends: Money;
  /** Most valuable first. */
  readonly holdings: readonly Holding[];
}

export interface Overview extends Portfolio {
  readonly changes: Changes;
}

export interface HistoryRow extends ActivityRow {
  readonly painting: PaintingLabel | null;
  /** The row is an order of several fills, and adds up `count` of them: those that the list selects. */
  readonly fills?: { readonly count: number; readonly of: number };
}

export interface KindLabel {
  readonly kind: string;
  readonly label: Text;
}

export interface ArtworkSummary {
  readonly painting: PaintingLabel;
  readonly movements: number;
  /** The parts held now. */
  readonly quantity: number;
}

/** Of all the rows of a list. Amounts are those of its amount column, so they include fees. */
export interface HistoryTotals {
  readonly count: number;
  readonly partsIn: number;
  readonly partsOut: number;
  readonly received: Money;
  readonly paid: Money;
  readonly fees: Money;
}

export const historySorts = ['date', 'reference', 'work', 'kind', 'price', 'parts', 'amount'] as const;
export type HistorySort = (typeof historySorts)[number];

export const MAX_SEARCH_LENGTH = 100;

export const historyList = z.object({
  tab: historyTab,
  /** Every word must occur in the reference, a title or the artist's name, whatever its case and accents. */
  search: z.string().max(MAX_SEARCH_LENGTH).optional(),
  /** The first and last days, both included. */
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
  painting: z.string().max(64).optional(),
  artist: z.string().max(64).optional(),
  kind: z.string().max(64).optional(),
  /** By default the date, descending. Equal rows come in the order of their `seq`, in the same direction. */
  sort: z.enum(historySorts).optional(),
  order: z.enum(['asc', 'desc']).optional(),
  /** Cuts the days; by default the system's. */
  timeZone: z.string().max(64).refine(isTimeZone).optional(),
  /** That of the titles by which works are sorted; by default English. */
  language: z.enum(languages).optional(),
  /** An order is then one row, where the last of its selected fills is. An export always has a row for each fill. */
  byOrder: z.boolean().optional(),
});
/** Which rows a table shows or an export holds, and in what order. */
export type HistoryList = z.output<typeof historyList>;

/** These read the signed-in member's mirror, so they work offline. */
export const bookOperations = {
  'books.portfolio': operation(nothing).returns<Overview>(),
  /** What the next parts to be sold cost, in cents of the account currency. Null if the books hold fewer. */
  'books.saleCost': operation(z.object({ painting: z.string().max(64), parts: z.int().min(1) })).returns<
    number | null
  >(),
  /** Of one painting, or of all those still held. */
  'books.values': operation(z.object({ painting: z.string().max(64).optional() })).returns<
    readonly ValueHistory[]
  >(),
  'books.history': operation(
    historyList.extend({ offset: z.int().min(0), limit: z.int().min(1).max(500) }),
  ).returns<{ readonly total: number; readonly rows: readonly HistoryRow[] }>(),
  /** A page of an order's fills, oldest first. `whole` is their sum, or null if the books hold none. */
  'books.fills': operation(
    z.object({ order: z.string().max(64), offset: z.int().min(0), limit: z.int().min(1).max(500) }),
  ).returns<{ readonly whole: HistoryRow | null; readonly rows: readonly HistoryRow[] }>(),
  'books.totals': operation(historyList).returns<HistoryTotals>(),
  /** The paintings with a movement of parts that matches, the latest traded first. */
  'books.artworks': operation(historyList.omit({ tab: true })).returns<readonly ArtworkSummary[]>(),
  /** Every painting in the books. */
  'books.labels': operation(nothing).returns<readonly PaintingLabel[]>(),
  /** The kinds of row that a tab holds, as the marketplace names them. */
  'books.kinds': operation(historyList.pick({ tab: true })).returns<readonly KindLabel[]>(),
  /** Reconnects if need be, and ends when the mirror is up to date. */
  'books.sync': operation(nothing).returns<null>(),
};
