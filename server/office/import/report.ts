import type { Remark } from '#server/platform/spreadsheets/problem.ts';
import type { ImportedValuation } from '#shared/office/commands/import.ts';
import type { Kind } from './headings.ts';

export interface Counts {
  added: number;
  updated: number;
  unchanged: number;
}

/** Its own counts are those of the paintings. */
export interface ImportReport extends Counts {
  /** False if bad rows stopped the import. The counts then tell what the other rows would have done. */
  ok: boolean;
  dry_run: boolean;
  /** It first finished an earlier import, which its counts leave out. */
  resumed: boolean;
  /** What each table was taken for. `rows` includes the bad ones. */
  tables: readonly { sheet?: string; kind: Kind; rows: number }[];
  opened: number;
  /** Paintings of the file that are still not for sale. */
  announced: number;
  artists: Omit<Counts, 'unchanged'>;
  statistics: Counts;
  valuations: Counts;
  /** The valuations that are added or corrected. */
  revalued: ImportedValuation[];
  dossier: Counts;
  files: Counts & { removed: number };
  /** How many paintings still have no price, and how many new ones, or years of statistics, took the default currency. */
  defaults: { price: number; currency: number; statistics_currency: number };
  ignored_columns: readonly string[];
  ignored_sheets: readonly string[];
  problems: Remark[];
  /** Valuations and documents of a painting whose own row is bad. */
  left_out: Remark[];
  notes: Remark[];
}

export function differs<T extends object>(wanted: Partial<T>, stored: T): boolean {
  return (Object.keys(wanted) as (keyof T)[]).some((field) => wanted[field] !== stored[field]);
}

export function countGoodRows({ tables, problems, left_out }: ImportReport): number {
  return tables.reduce((rows, table) => rows + table.rows, 0) - problems.length - left_out.length;
}
