import type { Language, Text } from '#shared/text.ts';

/** Why a cell cannot be used. The message continues a sentence that starts with the cell's content. */
export class BadValue extends Error {
  readonly text: Text;

  /** English alone is for what only the command line meets. */
  constructor(cause: Text | string) {
    const text = typeof cause === 'string' ? { en: cause, fr: cause } : cause;
    super(text.en);
    this.text = text;
  }
}

/** A row, numbered as a spreadsheet shows it. Only a workbook has sheets. */
export interface Place {
  readonly sheet?: string;
  readonly row: number;
}

/** Something to tell the operator about one row. */
export interface Remark extends Place {
  readonly column: string | null;
  readonly cause: string;
  readonly cause_fr: string;
}

export function remark(place: Place, column: string | null, cause: Text): Remark {
  return { ...place, column, cause: cause.en, cause_fr: cause.fr };
}

export class BadRow extends Error {
  readonly column: string | null;
  readonly text: Text;

  constructor(column: string | null, cause: Text) {
    super(cause.en);
    this.text = cause;
    this.column = column;
  }
}

/** Runs the work of one row. If the row is bad, adds its problem to `problems` instead of throwing. */
export async function tryRow(place: Place, problems: Remark[], work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof BadRow)) throw error;
    problems.push(remark(place, error.column, error.text));
  }
}

const MAX_QUOTED = 60;
const MAX_LISTED = 50;

/** A file's text for a message: short, on one line, and unable to drive the operator's terminal. */
export function quote(text: string): string {
  const line = text.slice(0, MAX_QUOTED).replaceAll(/\p{Cc}+/gu, ' ');
  return `"${line}${text.length > MAX_QUOTED ? '…' : ''}"`;
}

export function quoteInFrench(text: string): string {
  return `«\u00a0${quote(text).slice(1, -1)}\u00a0»`;
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}

export function describePlace({ sheet, row }: Place): string {
  return sheet === undefined ? `row ${row}` : `sheet ${quote(sheet)}, row ${row}`;
}

export function placeInFrench({ sheet, row }: Place): string {
  return sheet === undefined ? `ligne ${row}` : `ligne ${row} de la feuille ${quoteInFrench(sheet)}`;
}

function describeRemark({ column, cause, cause_fr, ...place }: Remark): Text {
  return {
    en: `${describePlace(place)}${column === null ? '' : `, column ${quote(column)}`}: ${cause}`,
    fr: `${placeInFrench(place)}${column === null ? '' : `, colonne ${quoteInFrench(column)}`}\u00a0: ${cause_fr}`,
  };
}

export function listRemarks(remarks: readonly Remark[], language: Language = 'en'): string[] {
  const lines = remarks
    .slice(0, MAX_LISTED)
    .map((each) => `  ${describeRemark(each)[language].replace(/^./, (first) => first.toUpperCase())}`);
  const left = remarks.length - MAX_LISTED;
  const more = { en: `  …and ${left} more.`, fr: `  …et ${left} de plus.` };
  return left > 0 ? [...lines, more[language]] : lines;
}
