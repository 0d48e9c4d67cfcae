/** A stranger's words can neither drive the operator's terminal, nor reorder it, nor pass for another row. */
export function harmless(line: string): string {
  return line.replaceAll(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, ' ');
}

type Cell = string | number | null | undefined;

export interface Column<Row> {
  readonly figure: (row: Row) => Cell;
}

/** A column of figures, aligned on the right. */
export function figures<Row>(figure: (row: Row) => Cell): Column<Row> {
  return { figure };
}

/** Rows under their headings. A column that is empty throughout is left out. */
export function table<Row>(
  rows: readonly Row[],
  columns: Readonly<Record<string, ((row: Row) => Cell) | Column<Row>>>,
  whenEmpty: string,
): string {
  if (rows.length === 0) return whenEmpty;
  const padded = Object.entries(columns).flatMap(([heading, column]) => {
    const isText = typeof column === 'function';
    const cells = rows.map((row) => harmless(String((isText ? column : column.figure)(row) ?? '')));
    if (!cells.some(Boolean)) return [];
    const width = cells.reduce((widest, cell) => Math.max(widest, cell.length), heading.length);
    return [[heading, ...cells].map((cell) => (isText ? cell.padEnd(width) : cell.padStart(width)))];
  });
  const line = (at: number): string => padded.map((column) => column[at]).join('  ');
  return Array.from({ length: rows.length + 1 }, (_, at) => line(at).trimEnd()).join('\n');
}

/** An instant to the second, in UTC. */
export function utcTime(instant: number | string): string {
  return new Date(instant).toISOString().slice(0, 19).replace('T', ' ');
}
