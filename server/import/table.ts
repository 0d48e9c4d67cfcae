import { BadRow, count } from './problem.ts';

export interface Row {
  /** As a spreadsheet shows it. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** Text in rows under headings, whatever kind of file it came from. */
export interface Table {
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
}

/** Tells the headings that a reader knows, so that its header can be found below titles and notes. */
export type KnowsHeading = (cell: string) => boolean;

export const MAX_ROWS = 20_000;
export const HEADER_WITHIN_ROWS = 50;

/** The likeliest header: the row with the most known headings, then the fullest, then the first. */
export function findHeader(
  grid: readonly (readonly string[])[],
  knows: KnowsHeading,
): { index: number; score: number } {
  let best = { index: 0, score: 0 };
  for (const [index, cells] of grid.slice(0, HEADER_WITHIN_ROWS).entries()) {
    const filled = cells.filter((cell) => cell.trim() !== '');
    const score = filled.filter(knows).length + filled.length / (filled.length + 1);
    if (score > best.score) best = { index, score };
  }
  return best;
}

/** Leaves out what is above the header, empty rows, and the header where it is repeated. */
export function toTable(grid: readonly (readonly string[])[], knows: KnowsHeading): Table {
  const { index } = findHeader(grid, knows);
  const all = grid.map((cells, at) => ({ number: at + 1, cells: cells.map((cell) => cell.trim()) }));
  const headings = all[index]?.cells ?? [];
  const rows = all
    .slice(index + 1)
    .filter(({ cells }) => cells.some(Boolean) && cells.some((cell, at) => cell !== headings[at]));
  return { headings, rows };
}

/** A separator too many or too few moves every later value under the wrong heading. */
export function checkWidth({ headings }: Table, { cells }: Row, columnsRead: number): void {
  if (cells.length < columnsRead || cells.slice(headings.length).some(Boolean)) {
    throw new BadRow(
      null,
      `it has ${count(cells.length, 'cell')} under ${headings.length} headings. Look for a missing cell, or a separator outside quotes.`,
    );
  }
}
