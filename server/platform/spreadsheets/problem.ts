/** Why a cell cannot be used. The message continues a sentence that starts with the cell's content. */
export class BadValue extends Error {}

/** A row, numbered as a spreadsheet shows it. Only a workbook has sheets. */
export interface Place {
  readonly sheet?: string;
  readonly row: number;
}

/** Something to tell the operator about one row. */
export interface Remark extends Place {
  readonly column: string | null;
  readonly cause: string;
}

export class BadRow extends Error {
  readonly column: string | null;

  constructor(column: string | null, cause: string) {
    super(cause);
    this.column = column;
  }
}

/** Runs the work of one row. If the row is bad, adds its problem to `problems` instead of throwing. */
export async function tryRow(place: Place, problems: Remark[], work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof BadRow)) throw error;
    problems.push({ ...place, column: error.column, cause: error.message });
  }
}

const MAX_QUOTED = 60;
const MAX_LISTED = 50;

/** A file's text for a message: short, on one line, and unable to drive the operator's terminal. */
export function quote(text: string): string {
  const line = text.slice(0, MAX_QUOTED).replaceAll(/\p{Cc}+/gu, ' ');
  return `"${line}${text.length > MAX_QUOTED ? '…' : ''}"`;
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}

export function describePlace({ sheet, row }: Place): string {
  return sheet === undefined ? `row ${row}` : `sheet ${quote(sheet)}, row ${row}`;
}

export function listRemarks(remarks: readonly Remark[]): string[] {
  const lines = remarks
    .slice(0, MAX_LISTED)
    .map(
      ({ column, cause, ...place }) =>
        `  ${describePlace(place).replace(/^./, (first) => first.toUpperCase())}${column === null ? '' : `, column ${quote(column)}`}: ${cause}`,
    );
  return remarks.length > MAX_LISTED ? [...lines, `  …and ${remarks.length - MAX_LISTED} more.`] : lines;
}
