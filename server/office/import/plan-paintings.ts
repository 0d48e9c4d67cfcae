import type { NewPainting, PaintingRecord } from '#server/market/catalogue/paintings.ts';
import type { Context } from '#server/platform/context.ts';
import { pathOf } from '#server/platform/files/files.ts';
import { newId } from '#server/platform/random.ts';
import { BadRow, remark, tryRow } from '#server/platform/spreadsheets/problem.ts';
import { Market, symbolOf } from '#shared/parts.ts';
import { inEachLanguage, type Text } from '#shared/text.ts';
import type { ArtistRegister } from './artists.ts';
import type { Attachment } from './attachment-rows.ts';
import { mergeWording } from './cells.ts';
import { afterEmptying } from './emptying.ts';
import { fieldInEnglish, fieldInFrench } from './field-names.ts';
import { paintingMatcher, sameSize } from './matching.ts';
import { isIdKey, type PaintingRow } from './painting-rows.ts';
import type { StoringOptions } from './plan-catalogue.ts';
import type { Plan, PlannedPainting } from './plan.ts';
import { checkPlausible } from './sizes.ts';
import { describeTerms, isTaken, sameTerms, termsOf, type Terms } from './terms.ts';

type Description = Omit<NewPainting, keyof Terms | 'market'>;

function describe(row: PaintingRow, artist_id: string, stored: PaintingRecord | undefined): Description {
  const title = mergeWording(row.title, stored?.title_en, stored?.title_fr);
  const medium = mergeWording(row.medium, stored?.medium_en, stored?.medium_fr);
  const description = mergeWording(row.description, stored?.description_en, stored?.description_fr);
  const cover = row.picture && pathOf(row.picture.full);
  return {
    import_key: stored && isIdKey(stored.import_key) ? stored.import_key : row.key,
    import_id: row.id ?? stored?.import_id ?? null,
    title_en: title.en,
    title_fr: title.fr,
    medium_en: medium.en,
    medium_fr: medium.fr,
    description_en: description.en,
    description_fr: description.fr,
    year: row.year ?? stored?.year ?? null,
    width_um: row.widthUm,
    height_um: row.heightUm,
    artist_id,
    ...(row.picture && cover !== stored?.cover && { cover, thumbnail: pathOf(row.picture.thumbnail) }),
  };
}

/** They follow the cover and the key. */
const UNREPORTED: ReadonlySet<string> = new Set(['thumbnail', 'import_id']);

interface PlannedPaintings {
  /** The whole catalogue, in order. */
  readonly paintings: readonly PlannedPainting[];
  /** The documents and further pictures that the rows name, by painting. */
  readonly attachments: ReadonlyMap<string, readonly Attachment[]>;
  /** Those who lose a painting to another artist. */
  readonly formerArtists: ReadonlySet<string>;
}

export async function planPaintings(
  snapshot: Context,
  plan: Plan,
  artists: ArtistRegister,
  rows: readonly PaintingRow[],
  { open = false, anySize = false, only }: StoringOptions,
): Promise<PlannedPaintings> {
  const { report } = plan;
  const existing = await snapshot.db
    .selectFrom('paintings')
    .innerJoin('artists', 'artists.id', 'paintings.artist_id')
    .selectAll('paintings')
    .select('artists.name as artist')
    .orderBy('number')
    .execute();
  const match = paintingMatcher(existing, rows);
  const paintings = new Map<string, PlannedPainting>(existing.map((stored) => [stored.id, stored]));
  const lastNumber = existing.at(-1)?.number ?? 0;
  const attachments = new Map<string, readonly Attachment[]>();
  const formerArtists = new Set<string>();
  const emptied = typeof only === 'object' ? only.emptied : undefined;

  function add(row: PaintingRow, description: Description, terms: Terms): string {
    const id = newId(snapshot.random);
    plan.changeOf(id).add = { ...description, ...terms, market: open ? Market.primary : Market.announced };
    report.added += 1;
    if (row.currency === undefined) report.defaults.currency += 1;
    paintings.set(id, {
      ...description,
      ...terms,
      id,
      number: lastNumber + report.added,
      import_key: row.key,
    });
    return id;
  }

  async function correct(
    { place }: PaintingRow,
    stored: PaintingRecord,
    description: Description,
    asked: Terms,
  ): Promise<string> {
    const { id } = stored;
    const note = (cause: Text): number =>
      report.notes.push(
        remark(
          place,
          null,
          inEachLanguage((each) => `${symbolOf(stored.number)} ${cause[each]}`),
        ),
      );
    let terms = sameTerms(asked, stored) ? undefined : asked;
    if (terms && (await isTaken(snapshot, stored))) {
      note({
        en: `has holders or reservations, so it keeps its ${describeTerms(stored).en}, not ${describeTerms(terms).en}.`,
        fr: `a des détenteurs ou des réservations\u00a0: il garde ${describeTerms(stored).fr}, et non ${describeTerms(terms).fr}.`,
      });
      terms = undefined;
    }
    const wanted = { ...description, ...terms };
    const corrected = (Object.keys(wanted) as (keyof typeof wanted)[]).filter(
      (field) => !UNREPORTED.has(field) && wanted[field] !== stored[field],
    );
    report[corrected.length > 0 ? 'updated' : 'unchanged'] += 1;
    const names = [
      ...new Set(corrected.map((field) => field.replace(/_(um|id)$/, '').replace('priced', 'issue_price'))),
    ];
    if (corrected.length > 0)
      note({
        en: `changes its ${names.map(fieldInEnglish).join(', ')}.`,
        fr: `change\u00a0: ${names.map(fieldInFrench).join(', ')}.`,
      });
    const isRespelled = description.import_id !== stored.import_id;
    if (corrected.length > 0 || isRespelled || (open && stored.market === Market.announced))
      plan.changeOf(id).correct = { description, terms, open };
    if (terms) plan.newTerms.set(id, { place, terms });
    if (corrected.includes('artist_id')) formerArtists.add(stored.artist_id);
    paintings.set(id, { ...stored, ...wanted });
    return id;
  }

  async function planRow(row: PaintingRow): Promise<void> {
    const edited = typeof only === 'object' ? existing.find(({ id }) => id === only.id) : undefined;
    const stored = edited ?? match(row);
    if (stored && only === 'new') {
      throw new BadRow(null, {
        en: `this painting is already in the catalogue, as ${symbolOf(stored.number)}. Edit it, or give the new one an inventory number of its own.`,
        fr: `ce tableau est déjà au catalogue, sous ${symbolOf(stored.number)}. Modifiez-le, ou donnez au nouveau son propre numéro d’inventaire.`,
      });
    }
    if (!anySize && !(stored && sameSize(row, stored))) checkPlausible(row);
    const terms = termsOf(row, stored);
    if (open && !terms.priced)
      throw new BadRow(null, {
        en: 'the painting has no price, so it cannot go on sale. Give that of one part in a column "price", or with --price.',
        fr: 'le tableau n’a pas de prix, et ne peut donc être mis en vente. Indiquez celui d’une part, dans une colonne «\u00a0prix\u00a0» ou pour tout le fichier.',
      });
    const kept = stored && emptied ? afterEmptying(stored, emptied) : stored;
    const description = describe(row, artists.register(row.place, row.artist, row.life), kept);
    if (emptied?.picture) Object.assign(description, { cover: null, thumbnail: null });
    // An edited painting keeps its import key, so that its original spreadsheet still finds it.
    if (edited) description.import_key = edited.import_key;
    // Nothing below refuses the row, so a row that is skipped has planned nothing.
    if (row.picture && description.cover) {
      plan.addFile(row.picture.full);
      plan.addFile(row.picture.thumbnail);
    }
    if (!terms.priced) report.defaults.price += 1;
    if (!stored || stored.market === Market.announced) report[open ? 'opened' : 'announced'] += 1;
    const id = stored ? await correct(row, stored, description, terms) : add(row, description, terms);
    attachments.set(id, row.attachments);
  }

  for (const row of rows) await tryRow(row.place, report.problems, () => planRow(row));
  return { paintings: [...paintings.values()], attachments, formerArtists };
}
