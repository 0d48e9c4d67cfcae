import type { CostMethod } from '../books/lots.ts';
import type { DailySeries, PricedPainting } from '../books/series.ts';
import type { ActivityRow, HeldPainting } from '../contract/books.ts';
import type { HistoryRow, Portfolio } from '../ipc/books.ts';
import type { ExportRequest } from '../ipc/exports.ts';
import type { Currency } from '../money/money.ts';
import type { SheetLocale } from './sheet.ts';

/** What was asked, and the member's settings at that moment. */
export interface ExportSettings extends ExportRequest, SheetLocale {
  readonly currency: Currency;
  readonly costMethod: CostMethod;
  readonly now: number;
  readonly marketplaceId: string;
  /** The system's, as `DE`. Empty when it names none. */
  readonly region: string;
  /** For a document's heading. */
  readonly account?: { readonly holder: string; readonly marketplace: string; readonly practice: boolean };
}

/** One snapshot of the books. Nothing is read until it is asked for; reading rows moves the progress bar. */
export interface ExportSource extends ExportSettings {
  /** The rows of `list`, in its order. Without a list: every row as it is stored, oldest first. */
  rows(): Iterable<HistoryRow>;
  /** Every painting ever held, with its price at each month's end. */
  paintings(): readonly HeldPainting[];
  /** The same paintings, with every day's price. */
  closes(): readonly PricedPainting[];
  rates(): DailySeries;
  /** How far the books go. */
  asOf(): number;
  /** Every row of each painting that has a reversal, oldest first. */
  readonly rowsWithReversals: () => Iterable<ActivityRow>;
  /** For a writer that has work left after reading. It throws if the export was cancelled. */
  progress(tally: { readonly done: number; readonly total: number }): void;
  portfolio(): Portfolio;
}

export type Chunk = string | Uint8Array;

/** Yields a file piece by piece. Pieces may be of any size; texts are written as UTF-8. */
export type Writer = (source: ExportSource) => Iterable<Chunk> | AsyncIterable<Chunk>;
