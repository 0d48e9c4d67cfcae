import { OperatorError } from '../operator-error.ts';
import { BadRow, count } from './problem.ts';

export interface Row {
  /** As a spreadsheet shows it. */
  readonly number: number;
  readonly cells: readonly string[];
  /** A workbook's numbers and dates by column, unrounded and in a form that can be read only one way. */
  readonly figures?: readonly (string | undefined)[];
}

/** Text in rows under headings, whatever kind of file it came from. */
export interface Table {
  readonly sheet?: string;
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
}

/** Tells the headings that a reader knows, so that its header can be found below titles and notes. */
export type KnowsHeading = (cell: string) => boolean;

export const MAX_ROWS = 20_000;
export const HEADER_WITHIN_ROWS = 50;

export function tooManyRows(): OperatorError {
  return new OperatorError({
    en: `The file has more than the limit of ${count(MAX_ROWS, 'row')}. Split it.`,
    fr: `Le fichier dépasse la limite de ${MAX_ROWS.toLocaleString('fr')} lignes. Divisez-le.`,
  });
}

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

function isTotal(row: Row | undefined): boolean {
  const [label = '', ...figures] = row?.cells.filter(Boolean) ?? [];
  return /^(grand )?tota(ls?|ux) ?:?$/i.test(label) && figures.every((cell) => !/\p{L}/u.test(cell));
}

/** Leaves out what is above the header, rows with no word or figure, a repeated header and a last row of totals. */
export function toTable(grid: readonly Row[], knows: KnowsHeading): Table {
  const all = grid.map((row) => ({ ...row, cells: row.cells.map((cell) => cell.trim()) }));
  const { index } = findHeader(
    all.map(({ cells }) => cells),
    knows,
  );
  const headings = all[index]?.cells ?? [];
  const rows = all
    .slice(index + 1)
    .filter(
      ({ cells }) =>
        cells.some((cell) => /[\p{L}\p{N}]/u.test(cell)) && cells.some((cell, at) => cell !== headings[at]),
    );
  if (isTotal(rows.at(-1))) rows.pop();
  if (rows.length > MAX_ROWS) throw tooManyRows();
  return { headings, rows };
}

/** A separator too many or too few moves every later value under the wrong heading. */
export function checkWidth({ headings }: Table, { cells }: Row, columnsRead: number): void {
  if (cells.length < columnsRead || cells.slice(headings.length).some(Boolean)) {
    throw new BadRow(null, {
      en: `it has ${count(cells.length, 'cell')} under ${headings.length} headings. Look for a missing cell, or a separator outside quotes.`,
      fr: `le nombre de cellules (${cells.length}) n’est pas celui des en-têtes (${headings.length}). Cherchez une cellule manquante, ou un séparateur hors guillemets.`,
    });
  }
}
