import type { Context } from '#server/platform/context.ts';
import { pathOf } from '#server/platform/files/files.ts';
import { newId } from '#server/platform/random.ts';
import {
  BadRow,
  describePlace,
  placeInFrench,
  quote,
  quoteInFrench,
  remark,
  tryRow,
  type Place,
} from '#server/platform/spreadsheets/problem.ts';
import { isoCode } from '#shared/money/money.ts';
import { fold } from '#shared/text.ts';
import { amountFields, type ArtistDetails, type ArtistRow } from './artist-rows.ts';
import { mergeWording } from './cells.ts';
import type { Artist } from './changes.ts';
import { fieldInFrench } from './field-names.ts';
import type { Plan } from './plan.ts';
import { differs } from './report.ts';
import { DEFAULT_CURRENCY } from './terms.ts';

export interface ArtistRegister {
  /** Finds an artist by name, whatever its case and accents, or adds them. Plans nothing if it refuses the row. */
  register(place: Place, name: string, details: ArtistDetails): string;
  find(name: string): Artist | undefined;
  readonly nameOf: (id: string) => string;
}

/** Museums list `Landseer, Edwin` where a catalogue says `Edwin Landseer`. */
const artistKey = (name: string): string => fold(name).replace(/^([^,]+), ?([^,]+)$/, '$2 $1');

export async function openArtists({ db, random }: Context, plan: Plan): Promise<ArtistRegister> {
  const stored = await db.selectFrom('artists').selectAll().orderBy('id').execute();
  const byId = new Map(stored.map((artist) => [artist.id, artist]));
  const byName = new Map(stored.map((artist) => [artistKey(artist.name), artist]));
  const seen = new Set<string>();
  const firstSaid = new Map<string, { value: string | number; place: Place }>();

  /** Rows that disagree would overwrite each other at every import. */
  function agree(place: Place, name: string, details: ArtistDetails): void {
    const facts = [
      { en: 'year of birth', fr: 'une autre année de naissance', value: details.birth_year },
      { en: 'year of death', fr: 'une autre année de décès', value: details.death_year },
      { en: 'portrait', fr: 'un autre portrait', value: details.portrait && pathOf(details.portrait) },
      { en: 'biography', fr: 'une autre biographie', value: details.biography?.en },
      { en: 'French biography', fr: 'une autre biographie française', value: details.biography?.fr },
    ].flatMap(({ value, ...fact }) =>
      value === undefined ? [] : [{ fact, value, key: `${fact.en} ${artistKey(name)}` }],
    );
    for (const { fact, value, key } of facts) {
      const first = firstSaid.get(key);
      if (first && first.value !== value)
        throw new BadRow(null, {
          en: `${quote(name)} has another ${fact.en} in ${describePlace(first.place)}.`,
          fr: `${quoteInFrench(name)} a ${fact.fr} à la ${placeInFrench(first.place)}.`,
        });
    }
    for (const { value, key } of facts) if (!firstSaid.has(key)) firstSaid.set(key, { value, place });
  }

  return {
    find: (name) => byName.get(artistKey(name)),
    nameOf: (id) => (plan.artists.get(id) ?? byId.get(id))?.name ?? '',
    register(place, name, details) {
      const known = byName.get(artistKey(name));
      const birth_year = details.birth_year ?? known?.birth_year ?? null;
      const death_year = details.death_year ?? known?.death_year ?? null;
      if (birth_year && death_year && death_year < birth_year)
        throw new BadRow(null, {
          en: `${quote(name)} would die in ${death_year}, before being born in ${birth_year}.`,
          fr: `${quoteInFrench(name)} mourrait en ${death_year}, avant sa naissance en ${birth_year}.`,
        });
      agree(place, name, details);
      const biography = mergeWording(details.biography, known?.biography_en, known?.biography_fr);
      const picture = details.portrait ? pathOf(details.portrait) : (known?.picture ?? null);
      if (details.portrait && picture !== known?.picture) plan.addFile(details.portrait);
      const keepsName = known && (seen.has(known.id) || (name.includes(',') && !known.name.includes(',')));
      const wanted = {
        // The file's first spelling is the one that counts.
        name: keepsName ? known.name : name,
        birth_year,
        death_year,
        biography_en: biography.en,
        biography_fr: biography.fr,
        picture,
      };
      const id = known?.id ?? newId(random);
      if (!known || differs(wanted, known)) {
        if (!plan.artists.has(id)) plan.report.artists[known ? 'updated' : 'added'] += 1;
        plan.artists.set(id, { id, ...wanted });
      }
      seen.add(id);
      byName.set(artistKey(name), { id, ...wanted });
      return id;
    },
  };
}

export async function planArtists(
  { db }: Context,
  { report, rest }: Plan,
  artists: ArtistRegister,
  rows: readonly ArtistRow[],
): Promise<void> {
  const stored = rows.length > 0 ? await db.selectFrom('artist_years').selectAll().execute() : [];
  const byYear = new Map(stored.map((each) => [`${each.artist_id} ${each.year}`, each]));
  const met = new Map<string, Place>();

  function planRow({ place, name, details, results }: ArtistRow): void {
    const key = `${artistKey(name)} ${results?.year}`;
    const twin = results && met.get(key);
    if (twin)
      throw new BadRow(null, {
        en: `${describePlace(twin)} has the same artist and year.`,
        fr: `la ${placeInFrench(twin)} a le même artiste et la même année.`,
      });
    const known = artists.find(name);
    const before = byYear.get(`${known?.id} ${results?.year}`);
    const currency = results?.currency ?? before?.currency ?? DEFAULT_CURRENCY;
    const left = amountFields.find(
      (field) => typeof before?.[field] === 'number' && results?.figures[field] === undefined,
    );
    if (before && left && currency !== before.currency)
      throw new BadRow(null, {
        en: `the ${left} stored for ${before.year} is in ${isoCode(before.currency)}. Give it in ${isoCode(currency)} too.`,
        fr: `le ${fieldInFrench(left)} enregistré pour ${before.year} est en ${isoCode(before.currency)}. Donnez-le aussi en ${isoCode(currency)}.`,
      });
    const artist_id = artists.register(place, name, details);
    if (!results) return;
    met.set(key, place);
    if (!known)
      report.notes.push(
        remark(place, null, {
          en: `${quote(name)} is a new artist.`,
          fr: `${quoteInFrench(name)} est un nouvel artiste.`,
        }),
      );
    const wanted = { artist_id, year: results.year, currency, ...results.figures };
    const outcome = before ? (differs(wanted, before) ? 'updated' : 'unchanged') : 'added';
    report.statistics[outcome] += 1;
    if (!before && !results.currency && amountFields.some((field) => field in results.figures))
      report.defaults.statistics_currency += 1;
    if (outcome !== 'unchanged') rest.push({ kind: 'statistics', figures: wanted });
  }

  for (const row of rows) await tryRow(row.place, report.problems, () => planRow(row));
}
