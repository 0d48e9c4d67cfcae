import { Market, symbolOf } from '#shared/parts.ts';
import type { Text } from '#shared/text.ts';
import {
  addPainting,
  lockCatalogue,
  lockPainting,
  type NewPainting,
  type PaintingRecord,
} from '../catalogue/paintings.ts';
import { recordEvent } from '../events/log.ts';
import { pathOf, storeFile } from '../files/files.ts';
import { transact, type Context, type Transaction } from '../platform/context.ts';
import { openArtists, removeIfBare } from './artists.ts';
import { paintingMatcher } from './matching.ts';
import { isIdKey, type Catalogue, type PaintingRow, type Wording } from './painting-rows.ts';
import { tryRow, type Remark } from './problem.ts';
import { describeTerms, isTaken, reissue, termsOf } from './terms.ts';

export interface StoringOptions {
  readonly open?: boolean;
  readonly dryRun?: boolean;
  readonly skipBadRows?: boolean;
}

export interface ImportReport {
  /** False if bad rows stopped the import. The counts then tell what the other rows would have done. */
  ok: boolean;
  dry_run: boolean;
  added: number;
  updated: number;
  unchanged: number;
  opened: number;
  /** Paintings of the file that are still not for sale. */
  announced: number;
  artists: { added: number; updated: number };
  /** How many new paintings took each default. */
  defaults: { price: number; currency: number };
  ignored_columns: readonly string[];
  problems: Remark[];
  notes: Remark[];
}

/** A language that was never given shows the other one, and goes on following it. */
function merge(
  said: Wording,
  stored: PaintingRecord | undefined,
  field: 'title' | 'medium' | 'description',
): Text {
  const [en, fr] = [stored?.[`${field}_en`] ?? '', stored?.[`${field}_fr`] ?? ''];
  if (en !== fr) return { en: said.en ?? en, fr: said.fr ?? fr };
  return { en: said.en ?? said.fr ?? en, fr: said.fr ?? said.en ?? fr };
}

type Description = Omit<NewPainting, 'artist_id' | 'total_parts' | 'issue_price' | 'currency' | 'market'>;

function describe(row: PaintingRow, stored: PaintingRecord | undefined): Description {
  const title = merge(row.title, stored, 'title');
  const medium = merge(row.medium, stored, 'medium');
  const description = merge(row.description, stored, 'description');
  const cover = row.picture && pathOf(row.picture.full);
  return {
    import_key: stored && isIdKey(stored.import_key) ? stored.import_key : row.key,
    title_en: title.en,
    title_fr: title.fr,
    medium_en: medium.en,
    medium_fr: medium.fr,
    description_en: description.en,
    description_fr: description.fr,
    year: row.year ?? stored?.year ?? null,
    width_um: row.widthUm,
    height_um: row.heightUm,
    ...(row.picture && cover !== stored?.cover && { cover, thumbnail: pathOf(row.picture.thumbnail) }),
  };
}

async function storeRows(
  tx: Transaction,
  rows: readonly PaintingRow[],
  open: boolean,
  report: ImportReport,
): Promise<void> {
  await lockCatalogue(tx);
  const [match, artists] = [await paintingMatcher(tx, rows), await openArtists(tx)];
  const formerArtists = new Set<string>();

  async function update(row: PaintingRow, stored: PaintingRecord, wanted: NewPainting): Promise<void> {
    const note = (cause: string): number =>
      report.notes.push({ row: row.row, column: null, cause: `${symbolOf(stored.number)} ${cause}` });
    if (describeTerms(wanted) !== describeTerms(stored) && (await isTaken(tx, stored))) {
      note(
        `has holders or reservations, so it keeps its ${describeTerms(stored)}, not ${describeTerms(wanted)}.`,
      );
      Object.assign(wanted, {
        total_parts: stored.total_parts,
        issue_price: stored.issue_price,
        currency: stored.currency,
      });
    }
    const changed = (Object.keys(wanted) as (keyof NewPainting)[]).filter(
      (field) => wanted[field] !== stored[field],
    );
    const corrected = changed.filter((field) => !['market', 'thumbnail'].includes(field));
    report[corrected.length > 0 ? 'updated' : 'unchanged'] += 1;
    if (changed.length === 0) return;
    if (corrected.length > 0)
      note(`changes its ${corrected.map((field) => field.replace(/_(um|id)$/, '')).join(', ')}.`);
    if (changed.includes('total_parts')) await reissue(tx, stored, wanted.total_parts);
    if (changed.includes('artist_id')) formerArtists.add(stored.artist_id);
    const reference_price = changed.includes('issue_price') ? wanted.issue_price : stored.reference_price;
    await tx.db
      .updateTable('paintings')
      .set({ ...wanted, reference_price })
      .where('id', '=', stored.id)
      .execute();
    await recordEvent(tx, { kind: 'painting', painting_id: stored.id });
  }

  async function store(row: PaintingRow): Promise<void> {
    const id = match(row);
    const stored = id === undefined ? undefined : await lockPainting(tx, id);
    const terms = termsOf(row, stored);
    // Nothing below refuses the row, so a row that is skipped has written nothing.
    const before = stored?.market ?? Market.announced;
    const market = open && before === Market.announced ? Market.primary : before;
    const wanted = { ...describe(row, stored), ...terms, market, artist_id: await artists.store(row) };
    if (row.picture && wanted.cover) {
      await storeFile(tx, row.picture.full);
      await storeFile(tx, row.picture.thumbnail);
    }
    if (market !== before) report.opened += 1;
    if (market === Market.announced) report.announced += 1;
    if (stored) return update(row, stored, wanted);
    await addPainting(tx, wanted);
    report.added += 1;
    if (row.cents === undefined) report.defaults.price += 1;
    if (row.currency === undefined) report.defaults.currency += 1;
  }

  for (const row of rows) await tryRow(row.row, report.problems, () => store(row));
  await removeIfBare(tx, formerArtists);
  report.artists = artists.counts();
}

class Undo extends Error {}

/** Stores a catalogue in one transaction. A dry run does the same work and rolls it back, so it cannot disagree. */
export async function storeCatalogue(
  context: Context,
  catalogue: Catalogue,
  options: StoringOptions,
): Promise<ImportReport> {
  const report: ImportReport = {
    ok: true,
    dry_run: options.dryRun ?? false,
    added: 0,
    updated: 0,
    unchanged: 0,
    opened: 0,
    announced: 0,
    artists: { added: 0, updated: 0 },
    defaults: { price: 0, currency: 0 },
    ignored_columns: catalogue.ignoredColumns,
    problems: [...catalogue.problems],
    notes: [],
  };
  await transact(context, async (tx) => {
    await storeRows(tx, catalogue.paintings, options.open ?? false, report);
    const someGood = report.added + report.updated + report.unchanged > 0;
    report.ok = report.problems.length === 0 || (options.skipBadRows === true && someGood);
    if (report.dry_run || !report.ok) throw new Undo();
  }).catch((error: unknown) => {
    if (!(error instanceof Undo)) throw error;
  });
  report.problems.sort((first, second) => first.row - second.row);
  return report;
}
