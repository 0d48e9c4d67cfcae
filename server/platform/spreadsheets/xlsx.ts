import { read, utils, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { zipSync } from 'fflate';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { DAMAGED, unpack } from './archive.ts';
import { BadValue, quote, quoteInFrench } from './problem.ts';
import {
  HEADER_WITHIN_ROWS,
  MAX_ROWS,
  tooManyRows,
  toTable,
  type KnowsHeading,
  type Row,
  type Table,
} from './table.ts';
import { unitNamed } from './values.ts';

const MAX_COLUMNS = 256;
const MAX_SHEETS = 50;
const SAVE_AS = { en: 'Save it as XLSX or CSV.', fr: 'Enregistrez-le en XLSX ou en CSV.' };

/** Refuses from a sheet's text what would be slow to parse, or could not be told afterwards. */
function screenSheet(xml: string): string {
  if (
    xml.split(/<\/(?:\w+:)?row>/).filter((row) => /[:/](v|is)>/.test(row)).length >
    MAX_ROWS + HEADER_WITHIN_ROWS
  )
    throw tooManyRows();
  // The library reads a formula that was never calculated as zero.
  const uncalculated = /<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*<\/f>(<v ?\/>|<v><\/v>)?<\/c>/.exec(
    xml,
  );
  if (uncalculated)
    throw new BadValue({
      en: `has a formula without its result, in cell ${uncalculated[1]}. Open it in a spreadsheet and save it again.`,
      fr: `contient une formule sans résultat, en cellule ${uncalculated[1]}. Ouvrez-le dans un tableur et enregistrez-le de nouveau.`,
    });
  // The library makes a cell for each one that a link covers.
  return xml.replaceAll(/<(?:\w+:)?hyperlink [^<>]*>/g, '');
}

function openWorkbook(bytes: Buffer): WorkBook {
  if (bytes[0] === 0xd0)
    throw new BadValue({
      en: `is an old Excel workbook (.xls), or has a password. ${SAVE_AS.en}`,
      fr: `est un ancien classeur Excel (.xls), ou a un mot de passe. ${SAVE_AS.fr}`,
    });
  const files = unpack(
    bytes,
    (name) => /\.(xml|rels)$/i.test(name) && !/drawings|comments|pivot/i.test(name),
  );
  if (files.has('content.xml'))
    throw new BadValue({
      en: `is an OpenDocument file (.ods). ${SAVE_AS.en}`,
      fr: `est un fichier OpenDocument (.ods). ${SAVE_AS.fr}`,
    });
  if (!files.has('xl/workbook.xml'))
    throw new BadValue({
      en: `is an archive, but not an XLSX workbook. Unzip it, or save it as XLSX or CSV.`,
      fr: 'est une archive, mais pas un classeur XLSX. Décompressez-la, ou enregistrez en XLSX ou en CSV.',
    });
  const sheets = [...files].filter(([name]) => /worksheets\/[^/]+\.xml$/.test(name));
  if (sheets.length > MAX_SHEETS)
    throw new BadValue({
      en: `has more than the limit of ${MAX_SHEETS} sheets.`,
      fr: `dépasse la limite de ${MAX_SHEETS} feuilles.`,
    });
  for (const [name, content] of sheets) files.set(name, Buffer.from(screenSheet(content.toString())));
  for (const name of files.keys()) if (name.includes('worksheets/_rels')) files.delete(name);
  try {
    // Packed again, so that the library reads nothing but what was measured.
    const archive = zipSync(Object.fromEntries(files), { level: 0 });
    return read(archive, { cellNF: true, cellFormula: false, cellHTML: false });
  } catch {
    throw new BadValue(DAMAGED);
  }
}

function dayOf(serial: number, from1904: boolean): string {
  // Excel counts a 29 February 1900, which never was.
  const start = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, serial >= 1 && serial < 61 ? 31 : 30);
  return utcDay(start + Math.floor(serial + 1e-8) * DAY_MS);
}

/** The currency or unit that a number format such as `#,##0.00 [$€-40C]` or `0.0 "cm"` shows. */
function labelOf(format: string): string {
  const [positive = ''] = format.replaceAll(/[_*]./g, '').split(';');
  const literal = positive
    .replaceAll(/\[\$([^\]-]*)[^\]]*\]/g, '$1')
    .replaceAll(/\[[^\]]*\]|general|e[+-]0+|[\d#?.,/@\\"()+\s-]/gi, '');
  return unitNamed(literal) ?? (/[\p{Sc}%]|^[A-Z]{3}$/u.test(literal) ? literal : '');
}

function contentOf(cell: CellObject, from1904: boolean): { text: string; figure?: string } {
  if (cell.t === 'e') return { text: cell.w ?? '#N/A' };
  if (typeof cell.v !== 'number')
    return {
      text: String(cell.v ?? '')
        .replaceAll(/\r\n?/g, '\n')
        .normalize('NFC'),
    };
  const format = String(cell.z ?? 'General');
  const isDate = /[dy]|mmm/i.test(format.replaceAll(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ''));
  if (isDate && Math.abs(cell.v) < 3_000_000) {
    const day = dayOf(cell.v, from1904);
    // A spreadsheet takes the title "March 1960" for a date.
    return { text: cell.w ?? day, figure: day };
  }
  // Fifteen digits are all that a spreadsheet keeps: the rest is the noise of binary fractions.
  const plain = cell.v.toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 15 });
  return {
    text: /^0+$/.test(format) && Number.isInteger(cell.v) ? plain.padStart(format.length, '0') : plain,
    // A fourth decimal keeps 28.875 from being taken for thousands.
    figure: `${plain}${/\.\d{3}$/.test(plain) ? '0' : ''} ${labelOf(format)}`.trim(),
  };
}

function rowsOf(sheet: WorkSheet, name: string, from1904: boolean): Row[] {
  const rows = new Map<number, { number: number; cells: string[]; figures: (string | undefined)[] }>();
  for (const [address, cell] of Object.entries(sheet) as [string, CellObject][]) {
    if (address.startsWith('!')) continue;
    const { text, figure } = contentOf(cell, from1904);
    if (text.trim() === '') continue;
    const { r, c } = utils.decode_cell(address);
    if (c >= MAX_COLUMNS)
      throw new BadValue({
        en: `has more than the limit of ${MAX_COLUMNS} columns, in sheet ${quote(name)}.`,
        fr: `dépasse la limite de ${MAX_COLUMNS} colonnes, dans la feuille ${quoteInFrench(name)}.`,
      });
    const row = rows.get(r) ?? { number: r + 1, cells: [], figures: [] };
    row.cells[c] = text;
    row.figures[c] = figure;
    rows.set(r, row);
  }
  const width = Math.max(0, ...[...rows.values()].map(({ cells }) => cells.length));
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const top = rows.get(start.r);
    const text = top?.cells[start.c];
    if (!top || text === undefined) continue;
    // A banner across the table is a title. A cell merged downwards speaks for each of its rows.
    if (end.c > start.c && end.c >= width - 1 && top.cells.filter(Boolean).length === 1) rows.delete(start.r);
    for (let r = start.r + 1; r <= Math.min(end.r, start.r + MAX_ROWS); r += 1) {
      const row = rows.get(r);
      if (row?.cells[start.c] !== undefined) break;
      if (!row) continue;
      row.cells[start.c] = text;
      row.figures[start.c] = top.figures[start.c];
    }
  }
  return [...rows.values()]
    .map((row) => ({ ...row, cells: Array.from(row.cells, (cell: string | undefined) => cell ?? '') }))
    .toSorted((first, second) => first.number - second.number);
}

/** A table for each sheet. A hidden sheet gives an empty one. */
export function readWorkbook(bytes: Buffer, knows: KnowsHeading): Table[] {
  const { SheetNames, Sheets, Workbook } = openWorkbook(bytes);
  if (SheetNames.length === 0) throw new BadValue(DAMAGED);
  return SheetNames.map((name, at) => {
    const sheet = Sheets[name];
    if (!sheet) throw new BadValue(DAMAGED);
    const rows = Workbook?.Sheets?.[at]?.Hidden
      ? []
      : rowsOf(sheet, name, Workbook?.WBProps?.date1904 ?? false);
    return { sheet: name, ...toTable(rows, knows) };
  });
}
