import type { CostMethod } from '../books/lots.ts';
import type { DailySeries } from '../books/series.ts';
import type { HeldPainting } from '../contract/books.ts';
import type { HistoryRow, Portfolio } from '../ipc/books.ts';
import type { ExportRequest } from '../ipc/exports.ts';
import type { Currency } from '../money/money.ts';
import type { SheetLocale } from './sheet.ts';

/** What was asked, and the member's settings at that moment. */
export interface ExportSettings extends ExportRequest, SheetLocale {
  readonly currency: Currency;
  readonly costMethod: CostMethod;
  readonly now: number;
}

/** One snapshot of the books. Nothing is read until it is asked for; reading rows moves the progress bar. */
export interface ExportSource extends ExportSettings {
  /** The rows of `list`, in its order. Without a list: every row as it is stored, oldest first. */
  rows(): Iterable<HistoryRow>;
  /** Every painting ever held, with its price at each month's end. */
  paintings(): readonly HeldPainting[];
  rates(): DailySeries;
  portfolio(): Portfolio;
}

export type Chunk = string | Uint8Array;

/** Yields a file piece by piece. Pieces may be of any size; texts are written as UTF-8. */
export type Writer = (source: ExportSource) => Iterable<Chunk> | AsyncIterable<Chunk>;
