import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { knowsHeading } from '#server/office/import/headings.ts';
import { fileReader } from '#server/office/import/images.ts';
import { readCatalogue } from '#server/office/import/read-catalogue.ts';
import { readTables } from '#server/platform/spreadsheets/read-tables.ts';
import { projectRoot } from './folders.ts';

export const examples = join(projectRoot, 'docs/examples');

/** Reads a CSV text or a workbook as the command does. */
export async function readContent(content, { folder = examples, mapping = {}, ...options } = {}) {
  const tables = await readTables(Buffer.from(content), knowsHeading(mapping));
  return readCatalogue(tables, { mapping, today: '2026-03-10', files: fileReader(folder), ...options });
}

const formats = {
  date: 'dd/mm/yyyy',
  dollars: '[$$-409]#,##0.00',
  pounds: '&quot;£&quot;0',
  inches: '0.0 &quot;in&quot;',
  month: 'mmmm yyyy',
  padded: '000',
};

/** A string is an inline string. An object gives a value `v`, with a formula `f`, a type `t` or one of `formats`. */
function cellXml(cell, address) {
  if (cell === null) return '';
  if (typeof cell === 'number') return cellXml({ v: cell }, address);
  if (typeof cell === 'string') return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  const { v, f, t, format } = cell;
  const style = Object.keys(formats).indexOf(format) + 1;
  return `<c r="${address}" s="${style}"${t ? ` t="${t}"` : ''}>${f ? `<f>${f}</f>` : ''}${v === undefined ? '' : `<v>${v}</v>`}</c>`;
}

/** A workbook written by hand, and so not by the library that reads it. A sheet is its rows, or `{ rows, merges, state }`. */
export function workbook(sheets, date1904 = 'false') {
  const all = Object.keys(sheets).map((name, at) => ({
    name,
    id: at + 1,
    ...(Array.isArray(sheets[name]) ? { rows: sheets[name] } : sheets[name]),
  }));
  const each = (write) => all.map(write).join('');
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const relation = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const part = (name, type) =>
    `<Override PartName="/xl/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const links = (content) =>
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${content}</Relationships>`;
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="${relation}/${type}" Target="${target}.xml"/>`;
  const codes = Object.values(formats);
  const files = {
    '[Content_Types].xml': `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${part('workbook', 'sheet.main')}${part('styles', 'styles')}${each(({ id }) => part(`worksheets/sheet${id}`, 'worksheet'))}</Types>`,
    '_rels/.rels': links(link('r', 'officeDocument', 'xl/workbook')),
    'xl/_rels/workbook.xml.rels': links(
      link('s', 'styles', 'styles') + each(({ id }) => link(`r${id}`, 'worksheet', `worksheets/sheet${id}`)),
    ),
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${relation}"><workbookPr date1904="${date1904}"/><sheets>${each(({ name, id, state = 'visible' }) => `<sheet name="${name}" sheetId="${id}" state="${state}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/styles.xml': `<styleSheet ${main}><numFmts>${codes.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code}"/>`).join('')}</numFmts><cellXfs><xf numFmtId="0"/>${codes.map((_, at) => `<xf numFmtId="${164 + at}" applyNumberFormat="1"/>`).join('')}</cellXfs></styleSheet>`,
  };
  for (const { id, rows, merges = [] } of all) {
    const data = rows.map(
      (cells, row) =>
        `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, `${String.fromCodePoint(65 + at)}${row + 1}`)).join('')}</row>`,
    );
    const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join('');
    files[`xl/worksheets/sheet${id}.xml`] =
      `<worksheet ${main}><sheetData>${data.join('')}</sheetData>${merged && `<mergeCells>${merged}</mergeCells>`}</worksheet>`;
  }
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]))),
  );
}
