import { execFile, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { XMLParser } from 'fast-xml-parser';

export const hasLibreOffice = () => !spawnSync('soffice', ['--version']).error;

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  transformTagName: (name) => name.replace(/^.*:/, ''),
  isArray: (name) => ['table', 'table-row', 'table-cell', 'p'].includes(name),
});

function cellsOf(row) {
  return row['table-cell'].flatMap((cell) =>
    Array(Math.min(Number(cell['table:number-columns-repeated'] ?? 1), 26)).fill({
      type: cell['office:value-type'],
      value: cell['office:value'] ?? cell['office:date-value'] ?? cell.p?.join('\n'),
      formula: cell['table:formula'],
    }),
  );
}

/**
 * Opens files of one folder in one start of LibreOffice, with a profile in that folder. Gives the sheets of each,
 * and their rows by header, as LibreOffice understood them.
 */
export async function openInLibreOffice(folder, names, options: string[] = []) {
  const profile = `-env:UserInstallation=${pathToFileURL(path.join(folder, 'profile')).href}`;
  await promisify(execFile)(
    'soffice',
    [profile, '--headless', ...options, '--convert-to', 'fods', ...names],
    {
      cwd: folder,
      env: { ...process.env, LC_ALL: 'C.UTF-8' },
    },
  );
  return names.map((name) => {
    const { document } = parser.parse(readFileSync(path.join(folder, `${path.parse(name).name}.fods`)));
    return document.body.spreadsheet.table.map((table) => {
      const [header, ...rows] = table['table-row'].map(cellsOf).filter((cells) => cells[0].type);
      return {
        name: table['table:name'],
        rows: rows.map((cells) => Object.fromEntries(cells.map((cell, at) => [header[at]?.value, cell]))),
      };
    });
  });
}
