import { z } from 'zod';
import { periods } from '../analytics/periods.ts';
import type { MissingRate, Returns } from '../analytics/returns.ts';
import type { DailySeries } from '../books/series.ts';
import { nothing } from '../contract/route.ts';
import { currencies } from '../money/money.ts';
import { operation } from './operation.ts';

/** Chosen by the window, so that it can cancel a calculation that has not answered. */
const calculation = z.object({ id: z.string().max(64) });

/** A series that the member has imported, named after its file. */
export interface Benchmark extends DailySeries {
  readonly name: string;
}

const seriesAnswers = z.object({
  column: z.int().min(0).optional(),
  order: z.enum(['dayFirst', 'monthFirst']).optional(),
  mark: z.enum(['.', ',']).optional(),
});
export type SeriesAnswers = z.output<typeof seriesAnswers>;

/** What a file leaves open: which column holds the values, the order in its dates, or its decimal mark. */
export interface SeriesQuestion {
  readonly about: keyof SeriesAnswers;
  /** A cell that shows the doubt. */
  readonly text: string;
  readonly choices: readonly { readonly label: string; readonly answer: SeriesAnswers }[];
}

/** Null if the member cancels. */
export type ImportOutcome = Benchmark | SeriesQuestion | null;

export const returnsOperations = {
  /** From the mirror, by the member's cost method and time zone. Null if it was cancelled. */
  'returns.compute': operation(
    calculation.extend({ currency: z.enum(currencies), period: z.enum(periods).default('all') }),
  ).returns<Returns | MissingRate | null>(),
  'returns.cancel': operation(calculation).returns<null>(),

  'benchmarks.list': operation(nothing).returns<readonly Benchmark[]>(),
  /** Asks for a file. Its series replaces any of the same name. */
  'benchmarks.import': operation(nothing).returns<ImportOutcome>(),
  /** Reads that file again, with all the answers so far. */
  'benchmarks.answer': operation(seriesAnswers).returns<ImportOutcome>(),
  'benchmarks.remove': operation(z.object({ name: z.string().max(100) })).returns<null>(),
};
