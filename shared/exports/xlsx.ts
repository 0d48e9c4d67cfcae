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
function textCell(text: string, style = styleId(looksLikeFormula(text) ? 'quoted' : 'text')): string {
  return `" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(text)}</t></is></c>`;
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
  const style = styleId(kind);
  const digits = (value: number): string => {
    if (kind === 'instant') return String(shift(value) / DAY_MS + DAYS_BEFORE_1970);
    return kind === 'count' ? String(value) : writeDecimal(value, decimals[kind]);
  };
  return (row) => {
    const value = cell(row);
    return value === null ? null : `" s="${style}"><v>${digits(value)}</v></c>`;
  };
}

/** Our sheets have fewer than 27 columns. */
function rowXml(number: number, cells: readonly (string | null)[]): string {
  const placed = cells.map((cell, at) => cell && `<c r="${String.fromCharCode(65 + at)}${number}${cell}`);
  return `<row r="${number}">${placed.join('')}</row>`;
}

/** A workbook, compressed as its rows arrive. Past `maxRows` it continues on a new sheet, under the same header. */
export function* writeXlsx<Row>(
  { name, columns }: Sheet<Row>,
  rows: Iterable<Row>,
  locale: SheetLocale,
  maxRows = MAX_SHEET_ROWS,
): Generator<Uint8Array> {
  const writers = columns.map((column) => cellWriter(column, locale));
  const header = columns.map((column) =>
    textCell(headerOf(column, locale), styleId(column.kind === 'text' ? 'textHeader' : 'figureHeader')),
  );
  const widths = columns.map((column) => {
    const content = column.kind === 'text' ? column.width : figureWidths[column.kind];
    return Math.max(content, headerOf(column, locale).length) + 2;
  });
  const top = sheetStart(widths) + rowXml(1, header);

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
  const addSheet = (): ZipDeflate => {
    const count = names.length;
    names.push(count === 0 ? name[locale.language] : `${name[locale.language]} ${count + 1}`);
    return addFile(sheetPath(count));
  };

  let sheet = addSheet();
  let xml = top;
  let filled = 1;
  for (const row of rows) {
    if (filled === maxRows) {
      sheet.push(strToU8(xml + SHEET_END), true);
      [sheet, xml, filled] = [addSheet(), top, 1];
    }
    xml += rowXml(
      ++filled,
      writers.map((write) => write(row)),
    );
    if (xml.length < CHARACTERS_PER_PUSH) continue;
    sheet.push(strToU8(xml));
    xml = '';
    yield* ready.splice(0);
  }
  sheet.push(strToU8(xml + SHEET_END), true);
  for (const [path, content] of Object.entries(workbookParts(names)))
    addFile(path).push(strToU8(content), true);
  zip.end();
  yield* ready;
}
