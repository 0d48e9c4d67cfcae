import { setMark } from '#server/market/catalogue/marks.ts';
import {
  addPainting,
  lockPainting,
  type NewPainting,
  type PaintingRecord,
} from '#server/market/catalogue/paintings.ts';
import { type Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { pathOf, storeFile } from '#server/platform/files/files.ts';
import { tryRow } from '#server/platform/spreadsheets/problem.ts';
import { Market, symbolOf } from '#shared/parts.ts';
import { removeIfBare, type ArtistRegister } from './artists.ts';
import type { Attachment } from './attachment-rows.ts';
import { mergeWording } from './cells.ts';
import { paintingMatcher } from './matching.ts';
import { isIdKey, type PaintingRow } from './painting-rows.ts';
import type { ImportReport } from './report.ts';
import { describeTerms, isTaken, reissue, termsOf } from './terms.ts';

type Description = Omit<NewPainting, 'artist_id' | 'total_parts' | 'issue_price' | 'currency' | 'market'>;

function describe(row: PaintingRow, stored: PaintingRecord | undefined): Description {
  const title = mergeWording(row.title, stored?.title_en, stored?.title_fr);
  const medium = mergeWording(row.medium, stored?.medium_en, stored?.medium_fr);
  const description = mergeWording(row.description, stored?.description_en, stored?.description_fr);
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

/** Returns the documents and further pictures that the rows name, by painting. */
export async function storePaintings(
  tx: Transaction,
  artists: ArtistRegister,
  rows: readonly PaintingRow[],
  open: boolean,
  report: ImportReport,
): Promise<Map<string, readonly Attachment[]>> {
  const match = await paintingMatcher(tx, rows);
  const attachments = new Map<string, readonly Attachment[]>();
  const formerArtists = new Set<string>();

  async function update(row: PaintingRow, stored: PaintingRecord, wanted: NewPainting): Promise<void> {
    const note = (cause: string): number =>
      report.notes.push({ ...row.place, column: null, cause: `${symbolOf(stored.number)} ${cause}` });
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
    await tx.db.updateTable('paintings').set(wanted).where('id', '=', stored.id).execute();
    if (changed.includes('issue_price')) await setMark(tx, stored, wanted.issue_price);
    await recordEvent(tx, { kind: 'painting', painting_id: stored.id });
  }

  async function store(row: PaintingRow): Promise<void> {
    const id = match(row);
    const stored = id === undefined ? undefined : await lockPainting(tx, id);
    const terms = termsOf(row, stored);
    const artist_id = await artists.store(row.place, row.artist, row.life);
    // Nothing below refuses the row, so a row that is skipped has written nothing.
    const before = stored?.market ?? Market.announced;
    const market = open && before === Market.announced ? Market.primary : before;
    const wanted = { ...describe(row, stored), ...terms, market, artist_id };
    if (row.picture && wanted.cover) {
      await storeFile(tx, row.picture.full);
      await storeFile(tx, row.picture.thumbnail);
    }
    if (market !== before) report.opened += 1;
    if (market === Market.announced) report.announced += 1;
    attachments.set((stored ?? (await addPainting(tx, wanted))).id, row.attachments);
    if (stored) return update(row, stored, wanted);
    report.added += 1;
    if (row.cents === undefined) report.defaults.price += 1;
    if (row.currency === undefined) report.defaults.currency += 1;
  }

  for (const row of rows) await tryRow(row.place, report.problems, () => store(row));
  await removeIfBare(tx, formerArtists);
  return attachments;
}
