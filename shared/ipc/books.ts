import { z } from 'zod';
import type { Valuation } from '../books/valuation.ts';
import type { ActivityRow, HeldPainting } from '../contract/books.ts';
import { nothing } from '../contract/route.ts';
import type { Money } from '../money/money.ts';
import { operation } from './operation.ts';

export type PaintingLabel = Omit<HeldPainting, 'prices'>;

/** Amounts are in the account currency. */
export interface Holding extends Valuation {
  readonly painting: PaintingLabel;
  readonly quantity: number;
  /** What the parts still held cost, fees included, by weighted average. */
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

const historyTab = z.enum(['PURCHASE']);
export type HistoryTab = z.output<typeof historyTab>;

/** These read the signed-in member's mirror, so they work offline. */
export const bookOperations = {
  'books.portfolio': operation(nothing).returns<Portfolio>(),
  /** Newest first. */
  'books.history': operation(
    z.object({ tab: historyTab, offset: z.int().min(0), limit: z.int().min(1).max(500) }),
  ).returns<{ readonly total: number; readonly rows: readonly HistoryRow[] }>(),
  /** Asks where to save a spreadsheet CSV in the window's language. Null if the member cancels. */
  'books.export': operation(z.object({ tab: historyTab })).returns<{
    readonly fileName: string;
    readonly rows: number;
  } | null>(),
  /** Reconnects if need be, and ends when the mirror is up to date. */
  'books.sync': operation(nothing).returns<null>(),
};
