import { isDeepStrictEqual } from 'node:util';
import { fold } from '#shared/text.ts';
import { addArtist } from '../catalogue/paintings.ts';
import type { Transaction } from '../platform/context.ts';
import type { PaintingRow } from './painting-rows.ts';

export interface ArtistRegister {
  /** Finds the row's artist by name, whatever its case and accents, or adds them. Stores the years that the row gives. */
  store(row: PaintingRow): Promise<string>;
  counts(): { added: number; updated: number };
}

export async function openArtists(tx: Transaction): Promise<ArtistRegister> {
  const stored = await tx.db
    .selectFrom('artists')
    .select(['id', 'name', 'birth_year', 'death_year'])
    .orderBy('id')
    .execute();
  const byName = new Map(stored.map((artist) => [fold(artist.name), artist]));
  const [added, updated, seen] = [new Set<string>(), new Set<string>(), new Set<string>()];
  return {
    counts: () => ({ added: added.size, updated: updated.size }),
    async store({ artist, birthYear, deathYear }) {
      const known = byName.get(fold(artist));
      const details = {
        // The file's first spelling is the one that counts.
        name: known && seen.has(known.id) ? known.name : artist,
        birth_year: birthYear ?? known?.birth_year ?? null,
        death_year: deathYear ?? known?.death_year ?? null,
      };
      const id = known?.id ?? (await addArtist(tx, { ...details, biography_en: '', biography_fr: '' }));
      if (!known) added.add(id);
      else if (!isDeepStrictEqual({ ...known }, { id, ...details })) {
        await tx.db.updateTable('artists').set(details).where('id', '=', id).execute();
        if (!added.has(id)) updated.add(id);
      }
      seen.add(id);
      byName.set(fold(artist), { id, ...details });
      return id;
    },
  };
}

/** Removes what a corrected name leaves behind: an artist with no work, and nothing written about them. */
export async function removeIfBare({ db }: Transaction, ids: Iterable<string>): Promise<void> {
  for (const id of ids) {
    await db
      .deleteFrom('artists')
      .where((artist) => artist.and({ id, biography_en: '', biography_fr: '' }))
      .where('picture', 'is', null)
      .where('id', 'not in', db.selectFrom('paintings').select('artist_id').where('artist_id', '=', id))
      .where('id', 'not in', db.selectFrom('artist_years').select('artist_id').where('artist_id', '=', id))
      .execute();
  }
}
