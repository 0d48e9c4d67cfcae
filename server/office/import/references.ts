import { BadRow, quote, quoteInFrench } from '#server/platform/spreadsheets/problem.ts';
import { symbolOf } from '#shared/parts.ts';
import { fold } from '#shared/text.ts';
import type { Cells } from './cells.ts';
import type { ReferenceField } from './headings.ts';
import type { PlannedPainting } from './plan.ts';

/** How a row names a painting that is already in the catalogue. */
export interface Reference {
  readonly column: string | null;
  /** The operator's id, a symbol or a title. */
  readonly name: string;
  readonly title: string | undefined;
  readonly artist: string | undefined;
}

export function readReference<F extends string>(cells: Cells<F | ReferenceField>): Reference {
  const [id, title] = [cells.line('id'), cells.line('title')];
  const field = id === undefined && cells.columns.title ? 'title' : 'id';
  return {
    column: cells.columns[field]?.heading ?? null,
    name:
      id ??
      title ??
      cells.fail(field, { en: 'the painting is missing.', fr: 'le tableau n’est pas indiqué.' }),
    title,
    artist: cells.line('artist'),
  };
}

/** Returns what finds the painting that a row names. */
export function paintingFinder(
  paintings: readonly PlannedPainting[],
  nameOfArtist: (id: string) => string,
): (reference: Reference) => PlannedPainting {
  const byName = Map.groupBy(
    paintings.flatMap((painting) => {
      const titles = [painting.title_en, painting.title_fr].map(fold);
      const id = painting.import_key?.startsWith('id:')
        ? [fold(painting.import_key.slice('id:'.length))]
        : [];
      const names = new Set([...id, fold(symbolOf(painting.number)), ...titles]);
      return [...names].map((name) => ({
        ...painting,
        artist: nameOfArtist(painting.artist_id),
        name,
        titles,
      }));
    }),
    ({ name }) => name,
  );
  return ({ column, name, title, artist }) => {
    const named = byName.get(fold(name)) ?? [];
    const [match, rival] = named.filter(
      (each) =>
        (!artist || fold(artist) === fold(each.artist)) && (!title || each.titles.includes(fold(title))),
    );
    if (match && !rival) return match;
    if (match && rival)
      throw new BadRow(column, {
        en: `${quote(name)} could be ${symbolOf(match.number)} or ${symbolOf(rival.number)}. Give its id, or add its title and artist.`,
        fr: `${quoteInFrench(name)} peut être ${symbolOf(match.number)} ou ${symbolOf(rival.number)}. Donnez son identifiant, ou ajoutez son titre et son artiste.`,
      });
    const [other] = named;
    throw new BadRow(
      column,
      other
        ? {
            en: `${quote(name)} is ${quote(other.title_en)} by ${quote(other.artist)}, which is not what the row says.`,
            fr: `${quoteInFrench(name)} est ${quoteInFrench(other.title_fr)} de ${quoteInFrench(other.artist)}, ce qui n’est pas ce que dit la ligne.`,
          }
        : {
            en: `${quote(name)} is not the id, symbol or title of a painting in the catalogue.`,
            fr: `${quoteInFrench(name)} n’est ni l’identifiant, ni le symbole, ni le titre d’un tableau du catalogue.`,
          },
    );
  };
}
