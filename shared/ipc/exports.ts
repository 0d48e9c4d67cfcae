import { z } from 'zod';
import { costMethods } from '../books/lots.ts';
import { nothing } from '../contract/route.ts';
import { formatNames, formatOf } from '../exports/formats.ts';
import { numberStyleNames } from '../exports/number-styles.ts';
import { statementChoices } from '../statement/choices.ts';
import { historyList } from './books.ts';
import { operation } from './operation.ts';

const exportRequest = z
  .object({
    format: z.enum(formatNames),
    /** For a format of scope `view`: the table on screen. Absent, it is the portfolio's holdings. */
    list: historyList.optional(),
    /** For a format of scope `year`. */
    year: z.int().min(1970).max(9999).optional(),
    choices: statementChoices.optional(),
    /** In place of the member's usual cost method. */
    method: z.enum(costMethods).optional(),
    /** For Portfolio Performance, in place of the style of the system's region. */
    numbers: z.enum(numberStyleNames).optional(),
  })
  .refine(({ format, year }) => formatOf(format).scope !== 'year' || year !== undefined, { path: ['year'] });
export type ExportRequest = z.output<typeof exportRequest>;

export interface ExportProgress {
  readonly fileName: string;
  readonly done: number;
  /** Null until the rows have been counted. */
  readonly total: number | null;
}

export interface SavedExport {
  readonly fileName: string;
  /** Null unless the file is a table. */
  readonly rows: number | null;
}

export const exportOperations = {
  /** Asks where to save, and ends when the file is there. Null if the member cancels, then or later. */
  'exports.save': operation(exportRequest).returns<SavedExport | null>(),
  /** The system's region as it is now, as `DE`. Empty when it names none. */
  'exports.region': operation(nothing).returns<string>(),
  /** Ends once the unfinished file is gone. */
  'exports.cancel': operation(nothing).returns<null>(),
};
