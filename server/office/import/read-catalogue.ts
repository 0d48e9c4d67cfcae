import { dateOrderOf } from '#server/market/rates/ecb-days.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { quote, tryRow, type Remark } from '#server/platform/spreadsheets/problem.ts';
import { checkWidth, type Table } from '#server/platform/spreadsheets/table.ts';
import { decimalMarkOf } from '#server/platform/spreadsheets/values.ts';
import { fold } from '#shared/text.ts';
import { amountFields, readArtist, type ArtistRow } from './artist-rows.ts';
import { readDocument, type DocumentRow } from './attachment-rows.ts';
import { Cells, type ReadingOptions } from './cells.ts';
import { listHeadings, squeeze } from './columns.ts';
import type { Kind } from './headings.ts';
import { columnsOf, isOfKind, kindOf } from './kinds.ts';
import { paintingReader, type PaintingRow } from './painting-rows.ts';
import type { ImportReport } from './report.ts';
import { readValuation, type ValuationRow } from './valuation-rows.ts';

/** All that one file says. */
export interface Catalogue {
  readonly paintings: PaintingRow[];
  readonly artists: ArtistRow[];
  readonly valuations: ValuationRow[];
  readonly documents: DocumentRow[];
  readonly problems: Remark[];
  readonly tables: ImportReport['tables'][number][];
  readonly ignoredColumns: string[];
  readonly ignoredSheets: string[];
}

function chooseTables(
  all: readonly Table[],
  { sheet, kind, mapping }: ReadingOptions,
): { table: Table; kind: Kind }[] {
  const tables = all.filter((table) => sheet === undefined || fold(table.sheet ?? '') === fold(sheet));
  if (tables.length === 0) {
    const sheets = all.flatMap((table) => (table.sheet === undefined ? [] : quote(table.sheet)));
    throw new OperatorError(
      `There is no sheet ${quote(sheet ?? '')}. The file has ${sheets.join(', ') || 'none'}.`,
    );
  }
  const headings = tables.flatMap((table) => table.headings);
  for (const [field, wanted] of Object.entries(mapping)) {
    if (wanted !== '' && !headings.some((heading) => squeeze(heading) === squeeze(wanted)))
      throw new OperatorError(
        `--map ${field}: there is no column ${quote(wanted)}. ${listHeadings(headings)}`,
      );
  }
  const typed = tables.map((table) => ({ table, kind: kind ?? kindOf(table, mapping) }));
  const known = typed.filter((each) => isOfKind(each.table, each.kind, mapping));
  if (kind && known.length > 1)
    throw new OperatorError('--kind is for one table. Name its sheet with --sheet.');
  // With nothing recognised, reading the first says what it lacks.
  return known.length > 0 ? known : typed.slice(0, 1);
}

/** Understands a file's tables, without a database. Each row becomes a record or a problem. */
export async function readCatalogue(tables: readonly Table[], options: ReadingOptions): Promise<Catalogue> {
  const chosen = chooseTables(tables, options);
  const catalogue: Catalogue = {
    paintings: [],
    artists: [],
    valuations: [],
    documents: [],
    problems: [],
    tables: [],
    ignoredColumns: [],
    ignoredSheets: tables.flatMap((table) =>
      chosen.some((each) => each.table === table) ? [] : (table.sheet ?? []),
    ),
  };
  const readPainting = paintingReader();

  async function readTable(table: Table, kind: Kind): Promise<void> {
    const { columns, lastRequired } = columnsOf(table, kind, options.mapping);
    if (table.rows.length === 0) throw new OperatorError(`There are headings but no ${kind}.`);
    const sheet = table.sheet === undefined ? {} : { sheet: table.sheet };
    const under = (field: string): string[] =>
      table.rows.map(({ cells, figures }) => {
        const at = columns[field]?.index ?? -1;
        // Only what was typed as text shows how its writer spells dates and numbers.
        return figures?.[at] === undefined ? (cells[at] ?? '') : '';
      });
    const order = dateOrderOf(under('date'));
    // A painting's size and price bind its buyers, so their mark is never inferred.
    const amounts =
      kind === 'paintings' ? [] : [...amountFields, 'rating_index', 'price', 'value'].flatMap(under);
    const reading = { ...options, decimal: options.decimal ?? decimalMarkOf(amounts) };
    for (const row of table.rows) {
      const cells = new Cells({ ...sheet, row: row.number }, row, columns, reading);
      await tryRow(cells.place, catalogue.problems, async () => {
        if (table.sheet === undefined) checkWidth(table, row, lastRequired + 1);
        if (kind === 'paintings') catalogue.paintings.push(await readPainting(cells));
        else if (kind === 'artists') catalogue.artists.push(await readArtist(cells));
        else if (kind === 'valuations') catalogue.valuations.push(readValuation(cells, order));
        else catalogue.documents.push(await readDocument(cells));
      });
    }
    const used = new Set(Object.values(columns).map((column) => column?.index));
    catalogue.ignoredColumns.push(
      ...table.headings.filter((heading, index) => heading !== '' && !used.has(index)),
    );
    catalogue.tables.push({ ...sheet, kind, rows: table.rows.length });
  }

  for (const { table, kind } of chosen) {
    await readTable(table, kind).catch((error: unknown) => {
      if (!(error instanceof OperatorError) || table.sheet === undefined) throw error;
      throw new OperatorError(`Sheet ${quote(table.sheet)}: ${error.message}`);
    });
  }
  return catalogue;
}
