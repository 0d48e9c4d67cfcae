import { strToU8, Zip, ZipDeflate } from 'fflate';
import { writeDecimal } from '../money/decimal.ts';
import { DAY_MS } from '../time.ts';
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
import { escapeXml, SHEET_END, sheetPath, sheetStart, styleId, workbookParts } from './xlsx-parts.ts';

/** Excel's and LibreOffice's, header included. */
const MAX_SHEET_ROWS = 1_048_576;
/** Spreadsheets count days from 30 December 1899. */
const DAYS_BEFORE_1970 = 25_569;
const CHARACTERS_PER_PUSH = 60_000;

const figureWidths = { count: 9, amount: 14, rate: 9, instant: 19 } as const;

/** Cells are written from after their address. */
export function textCell(text: string, style = styleId(looksLikeFormula(text) ? 'quoted' : 'text')): string {
  return `" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(text)}</t></is></c>`;
}

export function headerCell(text: string, overFigures: boolean): string {
  return textCell(text, styleId(overFigures ? 'figureHeader' : 'textHeader'));
}

const figureStyles = { count: styleId('count'), amount: styleId('amount'), rate: styleId('rate') };
const timeStyles = { instant: styleId('instant'), day: styleId('day') };

export function figureCell(kind: keyof typeof decimals, value: number): string {
  return `" s="${figureStyles[kind]}"><v>${kind === 'count' ? value : writeDecimal(value, decimals[kind])}</v></c>`;
}

function timeCell(kind: keyof typeof timeStyles, wallTime: number): string {
  return `" s="${timeStyles[kind]}"><v>${wallTime / DAY_MS + DAYS_BEFORE_1970}</v></c>`;
}

/** From `YYYY-MM-DD`. */
export function dayCell(day: string): string {
  return timeCell('day', Date.parse(day));
}

function cellWriter<Row>(column: Column<Row>, locale: SheetLocale): (row: Row) => string | null {
  if (column.kind === 'text') {
    const write = remembering(textCell);
    return (row) => {
      const text = column.cell(row, locale.language);
      return text === null ? null : write(text);
    };
  }
  const { kind, cell } = column;
  const shift = wallClock(locale.timeZone);
  return (row) => {
    const value = cell(row);
    if (value === null) return null;
    return kind === 'instant' ? timeCell(kind, shift(value)) : figureCell(kind, value);
  };
}

/** Our sheets have fewer than 27 columns. */
function rowXml(number: number, cells: readonly (string | null)[]): string {
  const placed = cells.map((cell, at) => cell && `<c r="${String.fromCharCode(65 + at)}${number}${cell}`);
  return `<row r="${number}">${placed.join('')}</row>`;
}

export interface Worksheet {
  readonly name: string;
  /** In characters. */
  readonly widths: readonly number[];
  readonly header: readonly string[];
  readonly rows: Iterable<readonly (string | null)[]>;
}

/** A workbook of one table. */
export function writeXlsx<Row>(
  { name, columns }: Sheet<Row>,
  rows: Iterable<Row>,
  locale: SheetLocale,
  maxRows = MAX_SHEET_ROWS,
): Generator<Uint8Array> {
  const writers = columns.map((column) => cellWriter(column, locale));
  const header = columns.map((column) => headerCell(headerOf(column, locale), column.kind !== 'text'));
  const widths = columns.map((column) => {
    const content = column.kind === 'text' ? column.width : figureWidths[column.kind];
    return Math.max(content, headerOf(column, locale).length) + 2;
  });
  function* cells(): Generator<(string | null)[]> {
    for (const row of rows) yield writers.map((write) => write(row));
  }
  return writeWorkbook([{ name: name[locale.language], widths, header, rows: cells() }], maxRows);
}

/** Compressed as its rows arrive. Past `maxRows`, a sheet continues on a new one, under the same header. */
export function* writeWorkbook(
  sheets: readonly Worksheet[],
  maxRows = MAX_SHEET_ROWS,
): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  const addFile = (path: string): ZipDeflate => {
    const file = new ZipDeflate(path, { level: 1 });
    zip.add(file);
    return file;
  };
  const names: string[] = [];
  const addSheet = (name: string): ZipDeflate => addFile(sheetPath(names.push(name) - 1));

  for (const { name, widths, header, rows } of sheets) {
    const top = sheetStart(widths) + rowXml(1, header);
    let [sheet, xml, filled, count] = [addSheet(name), top, 1, 1];
    for (const row of rows) {
      if (filled === maxRows) {
        sheet.push(strToU8(xml + SHEET_END), true);
        [sheet, xml, filled] = [addSheet(`${name} ${++count}`), top, 1];
      }
      xml += rowXml(++filled, row);
      if (xml.length < CHARACTERS_PER_PUSH) continue;
      sheet.push(strToU8(xml));
      xml = '';
      yield* ready.splice(0);
    }
    sheet.push(strToU8(xml + SHEET_END), true);
  }
  for (const [path, content] of Object.entries(workbookParts(names)))
    addFile(path).push(strToU8(content), true);
  zip.end();
  yield* ready;
}
