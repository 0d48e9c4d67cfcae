import { z } from 'zod';
import type { Valuation } from '../books/valuation.ts';
import { historyTab, type ActivityRow, type HeldPainting } from '../contract/books.ts';
import { nothing } from '../contract/route.ts';
import type { Money } from '../money/money.ts';
import { operation } from './operation.ts';

export type PaintingLabel = Omit<HeldPainting, 'prices'>;

/** Amounts are in the account currency. */
export interface Holding extends Valuation {
  readonly painting: PaintingLabel;
  readonly quantity: number;
  /** What the parts still held cost, fees included, by the chosen cost method. */
  readonly cost: Money;
  readonly gain: Money;
  /** What the parts held on each day were worth, at that day's price and rate, from the first purchase on. */
  readonly history: readonly { readonly date: string; readonly value: Money }[];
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

export interface HistoryRow extends ActivityRow {
  readonly painting: PaintingLabel | null;
}

export interface ArtworkSummary {
  readonly painting: PaintingLabel;
  readonly movements: number;
  /** The parts held now. */
  readonly quantity: number;
}

const historyList = z.object({ tab: historyTab, painting: z.string().max(64).optional() });
/** Which rows a table shows or an export holds. */
export type HistoryList = z.output<typeof historyList>;

/** These read the signed-in member's mirror, so they work offline. */
export const bookOperations = {
  'books.portfolio': operation(nothing).returns<Portfolio>(),
  /** Newest first. */
  'books.history': operation(
    historyList.extend({ offset: z.int().min(0), limit: z.int().min(1).max(500) }),
  ).returns<{ readonly total: number; readonly rows: readonly HistoryRow[] }>(),
  /** Every painting ever held, the latest traded first. */
  'books.artworks': operation(nothing).returns<readonly ArtworkSummary[]>(),
  /** Asks where to save a spreadsheet CSV in the window's language. Null if the member cancels. */
  'books.export': operation(historyList).returns<{
    readonly fileName: string;
    readonly rows: number;
  } | null>(),
  /** Reconnects if need be, and ends when the mirror is up to date. */
  'books.sync': operation(nothing).returns<null>(),
};
