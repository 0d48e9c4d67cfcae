import { strToU8 } from 'fflate';
import { DAY_MS, SECOND_MS, utcDay } from '../time.ts';
import { Bytes } from './bytes.ts';
import {
  decimals,
  headerOf,
  looksLikeFormula,
  remembering,
  type Column,
  type Sheet,
  type SheetLocale,
} from './sheet.ts';
import { wallClock } from './wall-clock.ts';

/** Without it, Excel reads the file in a legacy encoding. */
const BYTE_ORDER_MARK = '\ufeff';
const [CR, LF, SPACE, COLON] = [13, 10, 32, 58];
const CHUNK_BYTES = 128 * 1024;

/** What spreadsheets set to each language expect of a CSV. */
const punctuation = { en: { delimiter: ',', mark: '.' }, fr: { delimiter: ';', mark: ',' } } as const;

/**
 * An apostrophe keeps a text from running as a formula. Any delimiter is quoted, not ours alone: LibreOffice splits
 * on all three by default, which would start a new cell with the rest of the text.
 */
function field(text: string): string {
  const inert = looksLikeFormula(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

const asciiSet = (members: RegExp): Uint8Array =>
  Uint8Array.from({ length: 128 }, (_, code) => Number(members.test(String.fromCharCode(code))));

/** `field` leaves alone a text of these that starts with a letter or a digit, as most do. */
const PLAIN = asciiSet(/[\w .:'()-]/);
const PLAIN_START = asciiSet(/\w/);

/** Writes `2026-01-31 23:30:00`, which every spreadsheet reads as a date. */
function instantWriter(timeZone: string, out: Bytes): (instant: number) => void {
  const shift = wallClock(timeZone);
  const dates = new Map<number, Uint8Array>();
  return (instant) => {
    const shifted = shift(instant);
    const day = Math.floor(shifted / DAY_MS);
    let date = dates.get(day);
    if (date === undefined) dates.set(day, (date = strToU8(utcDay(shifted))));
    const seconds = ((shifted - day * DAY_MS) / SECOND_MS) | 0;
    out.add(date);
    out.addTwoDigits(SPACE, (seconds / 3600) | 0);
    out.addTwoDigits(COLON, ((seconds / 60) | 0) % 60);
    out.addTwoDigits(COLON, seconds % 60);
  };
}

function fieldWriter<Row>(
  column: Column<Row>,
  { language, timeZone }: SheetLocale,
  out: Bytes,
): (row: Row) => void {
  const encode = remembering((text) => strToU8(field(text)));
  const addText = (text: string | null): void => {
    if (text && !(PLAIN_START[text.charCodeAt(0)] && out.addIfPlain(text, PLAIN))) out.add(encode(text));
  };
  if (column.kind === 'text') {
    const { cell } = column;
    return (row) => addText(cell(row, language));
  }
  const { kind, cell } = column;
  if (kind === 'instant') {
    const addInstant = instantWriter(timeZone, out);
    return (row) => {
      const instant = cell(row);
      if (instant !== null) addInstant(instant);
    };
  }
  const [scale, mark] = [decimals[kind], punctuation[language].mark.charCodeAt(0)];
  return (row) => {
    const units = cell(row);
    if (units !== null) out.addDecimal(units, scale, mark);
  };
}

/** A spreadsheet CSV, for the terminal and the server alike: `head`, then the lines of any number of batches. */
export function spreadsheetCsv<Row>(
  { columns }: Sheet<Row>,
  locale: SheetLocale,
): { head: Uint8Array; linesOf: (rows: Iterable<Row>) => Generator<Uint8Array> } {
  const { delimiter } = punctuation[locale.language];
  const header = columns.map((column) => field(headerOf(column, locale))).join(delimiter);
  const out = new Bytes();
  const writers = columns.map((column, at) => ({
    write: fieldWriter(column, locale, out),
    end: at < columns.length - 1 ? delimiter.charCodeAt(0) : CR,
  }));
  function addLine(row: Row): void {
    for (const { write, end } of writers) {
      write(row);
      out.addByte(end);
    }
    out.addByte(LF);
  }
  return {
    head: strToU8(`${BYTE_ORDER_MARK}${header}\r\n`),
    *linesOf(rows) {
      for (const row of rows) {
        addLine(row);
        if (out.length >= CHUNK_BYTES) yield out.take();
      }
      yield out.take();
    },
  };
}

export function* writeCsv<Row>(
  sheet: Sheet<Row>,
  rows: Iterable<Row>,
  locale: SheetLocale,
): Generator<Uint8Array> {
  const { head, linesOf } = spreadsheetCsv(sheet, locale);
  yield head;
  yield* linesOf(rows);
}
