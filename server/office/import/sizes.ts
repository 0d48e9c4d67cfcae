import { BadRow } from '#server/platform/spreadsheets/problem.ts';
import { readLength, readUnit, type Unit } from '#server/platform/spreadsheets/values.ts';
import type { Cells } from './cells.ts';
import { isAlike, readDimensions, reconcile, sizeIfReadable, turned } from './dimensions.ts';
import type { PaintingField } from './headings.ts';
import { findMeasures, type Size, type SizeColumn } from './measures.ts';

type Row = Cells<PaintingField>;

function unitOf(cells: Row, field: PaintingField): Unit | undefined {
  return cells.columns[field]?.unit ?? cells.read('unit', readUnit) ?? cells.options.unit;
}

function dimensionsColumn(cells: Row): SizeColumn {
  const heading = cells.columns.dimensions?.heading ?? '';
  return { heading, unit: unitOf(cells, 'dimensions'), mark: cells.markOf('dimensions') };
}

function readSides(cells: Row): Size {
  const side = (field: PaintingField): number =>
    cells.figure(field, (text) => readLength(text, unitOf(cells, field), cells.markOf(field))) ??
    cells.missing(field);
  return { widthUm: side('width'), heightUm: side('height') };
}

export function readSize(cells: Row): Size {
  // Museums write 0 for a side that they have not entered.
  const hasSides = Number(cells.text('width')) !== 0 && Number(cells.text('height')) !== 0;
  if (hasSides || (cells.columns.width && cells.text('dimensions') === '')) {
    const sides = readSides(cells);
    return cells.read('dimensions', (text) => reconcile(sides, text, dimensionsColumn(cells))) ?? sides;
  }
  return (
    cells.read('dimensions', (text) => readDimensions(text, dimensionsColumn(cells))) ??
    cells.fail('dimensions', { en: 'the size is missing.', fr: 'les dimensions manquent.' })
  );
}

const ROWS_SAMPLED = 200;

/** Whether a table's width column holds heights, as Tate's does. `support: 457 x 352 mm` always starts with the height. */
export function hasCrossedSides(rows: readonly Row[]): boolean {
  let lead = 0;
  for (const cells of rows.slice(0, ROWS_SAMPLED)) {
    const support = findMeasures(cells.text('dimensions')).find(({ caption }) => /^ ?support:/.test(caption));
    try {
      const size = support && sizeIfReadable(support, dimensionsColumn(cells));
      if (!size) continue;
      const sides = readSides(cells);
      lead += Number(isAlike(size, turned(sides))) - Number(isAlike(size, sides));
    } catch (error) {
      // It is reported when the row itself is read.
      if (!(error instanceof BadRow)) throw error;
    }
  }
  return lead > 0;
}

const CM = 10_000;
const METRE = 100 * CM;
const LONGEST_SIDE = 15 * METRE;
const LARGEST_AREA = 50 * METRE * METRE;

/** Refuses what a wrong unit would give, since the size sets the number of parts on sale. */
export function checkPlausible({ widthUm, heightUm }: Size): void {
  const [short, long] = [Math.min(widthUm, heightUm), Math.max(widthUm, heightUm)];
  const looksLikeMetres = long < 3 * CM && (short % CM !== 0 || long % CM !== 0);
  const isSmall = short < CM || looksLikeMetres;
  if (!isSmall && long <= LONGEST_SIDE && short * long <= LARGEST_AREA) return;
  const [unit, length] = isSmall ? ['cm', CM] : ['m', METRE];
  throw new BadRow(null, {
    en: `${heightUm / length} ${unit} high by ${widthUm / length} ${unit} wide is implausible for a painting. Check the unit, or add --any-size if it is right.`,
    fr: `${(heightUm / length).toLocaleString('fr')} ${unit} de haut sur ${(widthUm / length).toLocaleString('fr')} ${unit} de large, c’est invraisemblable pour un tableau. Vérifiez l’unité, ou cochez «\u00a0Accepter toute taille\u00a0» si c’est exact.`,
  });
}
