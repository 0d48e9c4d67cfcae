import { dateOrderOf } from '#server/market/rates/ecb-days.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { quote, quoteInFrench, remark, tryRow, type Remark } from '#server/platform/spreadsheets/problem.ts';
import { checkWidth, type Table } from '#server/platform/spreadsheets/table.ts';
import { decimalMarkOf } from '#shared/money/decimal.ts';
import { kindNames } from '#shared/office/commands/import.ts';
import { fold } from '#shared/text.ts';
import { amountFields, readArtist, type ArtistRow } from './artist-rows.ts';
import { readDocument, type DocumentRow } from './attachment-rows.ts';
import { Cells, type ReadingOptions } from './cells.ts';
import { listHeadings, squeeze } from './columns.ts';
import { listsSurnamesFirst } from './creators.ts';
import { readEntry, type DossierRow } from './dossier-rows.ts';
import type { Kind } from './headings.ts';
import { columnsOf, isOfKind, kindInDoubt, kindOf } from './kinds.ts';
import type { NamedRow } from './left-out.ts';
import { paintingReader, type PaintingRow } from './painting-rows.ts';
import type { ImportReport } from './report.ts';
import { hasCrossedSides } from './sizes.ts';
import { readValuation, type ValuationRow } from './valuation-rows.ts';

/** All that one file says. */
export interface Catalogue {
  readonly paintings: PaintingRow[];
  readonly artists: ArtistRow[];
  readonly valuations: ValuationRow[];
  readonly documents: DocumentRow[];
  readonly dossier: DossierRow[];
  /** Every row of paintings, good or bad. */
  readonly namedRows: NamedRow[];
  readonly problems: Remark[];
  readonly notes: Remark[];
  readonly tables: ImportReport['tables'][number][];
  readonly ignoredColumns: string[];
  readonly ignoredSheets: string[];
}

/** The fields whose cells show each other's decimal mark. A painting's price binds its buyers, so only prices speak for it. */
const paintingNumbers = [['width', 'height'], ['dimensions'], ['price'], ['parts']];
const otherNumbers = [...amountFields, 'rating_index', 'lots_sold', 'lots_unsold', 'price', 'value', 'sum'];

function chooseTables(
  all: readonly Table[],
  options: ReadingOptions,
): { table: Table; kind: Kind | undefined }[] {
  const { sheet, kind, mapping } = options;
  const tables = all.filter((table) => sheet === undefined || fold(table.sheet ?? '') === fold(sheet));
  if (tables.length === 0) {
    const sheets = all.flatMap((table) => (table.sheet === undefined ? [] : table.sheet));
    throw new OperatorError({
      en: `There is no sheet ${quote(sheet ?? '')}. The file has ${sheets.map(quote).join(', ') || 'none'}.`,
      fr: `Il n’y a pas de feuille ${quoteInFrench(sheet ?? '')}. Feuilles du fichier\u00a0: ${sheets.map(quoteInFrench).join(', ') || 'aucune'}.`,
    });
  }
  const headings = tables.flatMap((table) => table.headings);
  for (const [field, wanted] of Object.entries(mapping)) {
    if (wanted !== '' && !headings.some((heading) => squeeze(heading) === squeeze(wanted)))
      throw new OperatorError({
        en: `--map ${field}: there is no column ${quote(wanted)}. ${listHeadings(headings).en}`,
        fr: `Correspondance de ${field}\u00a0: il n’y a pas de colonne ${quoteInFrench(wanted)}. ${listHeadings(headings).fr}`,
      });
  }
  const typed = tables.map((table) => ({ table, kind: kind ?? kindOf(table, options) }));
  const known = typed.filter((each) => isOfKind(each.table, each.kind ?? 'artists', mapping));
  if (kind && known.length > 1)
    throw new OperatorError({
      en: '--kind is for one table. Name its sheet with --sheet.',
      fr: 'Le contenu ne se précise que pour une seule table. Indiquez sa feuille.',
    });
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
    dossier: [],
    namedRows: [],
    problems: [],
    notes: [],
    tables: [],
    ignoredColumns: [],
    ignoredSheets: tables.flatMap((table) =>
      chosen.some((each) => each.table === table) ? [] : (table.sheet ?? []),
    ),
  };
  const readPainting = paintingReader();

  async function readTable(table: Table, kind: Kind | undefined): Promise<void> {
    if (!kind) throw kindInDoubt(table);
    const { columns, lastRequired } = columnsOf(table, kind, options);
    if (table.rows.length === 0)
      throw new OperatorError({
        en: `There are headings but no ${kindNames[kind].en}.`,
        fr: `Il y a des en-têtes, mais la liste des ${kindNames[kind].fr} est vide.`,
      });
    const sheet = table.sheet === undefined ? {} : { sheet: table.sheet };
    const under = (field: string): string[] =>
      table.rows.map(({ cells, figures }) => {
        const at = columns[field]?.index ?? -1;
        // Only what was typed as text shows how its writer spells dates and numbers.
        return figures?.[at] === undefined ? (cells[at] ?? '') : '';
      });
    const order = dateOrderOf([...under('date'), ...under('until')]);
    for (const fields of kind === 'paintings' ? paintingNumbers : [otherNumbers]) {
      const mark = decimalMarkOf(fields.flatMap(under));
      for (const field of fields) columns[field] &&= { ...columns[field], mark };
    }
    columns['artist'] &&= { ...columns['artist'], isSurnameFirst: listsSurnamesFirst(under('artist')) };
    const rows = table.rows.map((row) => ({
      row,
      cells: new Cells({ ...sheet, row: row.number }, row, columns, options),
    }));
    const { width, height } = columns;
    const isMapped = 'width' in options.mapping || 'height' in options.mapping;
    if (width && height && !isMapped && hasCrossedSides(rows.map(({ cells }) => cells))) {
      Object.assign(columns, { width: height, height: width });
      catalogue.notes.push(
        remark({ ...sheet, row: table.rows[0]?.number ?? 1 }, width.heading, {
          en: `this column was read as the height, and ${quote(height.heading)} as the width, as the dimensions show.`,
          fr: `cette colonne a été lue comme la hauteur, et ${quoteInFrench(height.heading)} comme la largeur, comme l’indiquent les dimensions.`,
        }),
      );
    }
    for (const { row, cells } of rows) {
      if (kind === 'paintings') {
        const names = ['id', 'title', 'title_fr'].map((field) => cells.text(field));
        catalogue.namedRows.push({
          place: cells.place,
          artist: cells.text('artist') || (options.artist ?? ''),
          names,
        });
      }
      await tryRow(cells.place, catalogue.problems, async () => {
        if (table.sheet === undefined) checkWidth(table, row, lastRequired + 1);
        if (kind === 'paintings') catalogue.paintings.push(await readPainting(cells));
        else if (kind === 'artists') catalogue.artists.push(await readArtist(cells));
        else if (kind === 'valuations') catalogue.valuations.push(await readValuation(cells, order));
        else if (kind === 'dossier') catalogue.dossier.push(await readEntry(cells, order));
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
      throw new OperatorError({
        en: `Sheet ${quote(table.sheet)}: ${error.text.en}`,
        fr: `Feuille ${quoteInFrench(table.sheet)}\u00a0: ${error.text.fr}`,
      });
    });
  }
  return catalogue;
}
