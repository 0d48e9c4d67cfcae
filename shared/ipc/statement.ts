import { z } from 'zod';
import { costMethods } from '../books/lots.ts';
import { statementChoices } from '../statement/choices.ts';
import { sections, type Section, type StatementSummary } from '../statement/statement.ts';
import type { Cell, TableRow } from '../statement/tables.ts';
import type { PaintingLabel } from './books.ts';
import { operation } from './operation.ts';

export interface StatementPage {
  /** From the current one back to that of the first row. */
  readonly years: readonly number[];
  readonly summary: StatementSummary;
  /** Those that the year's statement names. */
  readonly paintings: readonly PaintingLabel[];
  readonly hasReversal: boolean;
  /** The lines in each section, of the chosen painting if there is one. */
  readonly counts: Readonly<Record<Section, number>>;
  readonly section: Section;
  /** A page of lines. Each sale is followed by all its lots. */
  readonly rows: readonly TableRow[];
  readonly totals: readonly (Cell | null)[];
}

export const statementOperations = {
  /** Without a year: the last that is over, unless the books began since. */
  'statement.page': operation(
    z.object({
      year: z.int().optional(),
      method: z.enum(costMethods),
      choices: statementChoices.optional(),
      section: z.enum(sections),
      painting: z.string().max(64).optional(),
      offset: z.int().min(0),
      limit: z.int().min(1).max(500),
    }),
  ).returns<StatementPage>(),
};
