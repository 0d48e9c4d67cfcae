import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { pathOf } from '#server/platform/files/files.ts';
import { BadRow, quote, quoteInFrench } from '#server/platform/spreadsheets/problem.ts';
import { symbolOf } from '#shared/parts.ts';
import { fold } from '#shared/text.ts';
import { isIdKey, nameKey, type PaintingRow } from './painting-rows.ts';

type Stored = PaintingRecord & { artist: string };

const sameArtist = (row: PaintingRow, stored: Stored): boolean => fold(row.artist) === fold(stored.artist);
const sameTitle = (row: PaintingRow, stored: Stored): boolean =>
  [stored.title_en, stored.title_fr].map(fold).includes(fold(row.name));

export function sameSize(row: PaintingRow, stored: PaintingRecord): boolean {
  return row.widthUm === stored.width_um && row.heightUm === stored.height_um;
}

/** Two catalogues may both number their works from 1, and an artist may have left two "Untitled". */
function isAnotherWork(row: PaintingRow, stored: Stored): boolean {
  if (isIdKey(row.key)) return !sameTitle(row, stored) && !(sameArtist(row, stored) && sameSize(row, stored));
  const otherYear = row.year !== undefined && stored.year !== null && row.year !== stored.year;
  return otherYear && !sameSize(row, stored);
}

/** Returns what finds the painting, imported earlier, that a row describes. */
export function paintingMatcher(
  paintings: readonly Stored[],
  rows: readonly PaintingRow[],
): (row: PaintingRow) => Stored | undefined {
  const imported = paintings.filter(({ import_key }) => import_key !== null);
  const byKey = new Map(imported.map((stored) => [stored.import_key, stored]));
  const unclaimed = new Set<Stored | undefined>(imported);
  for (const { key } of rows) unclaimed.delete(byKey.get(key));
  const byClue = new Map<string | null, Stored[]>();
  for (const stored of imported) {
    for (const clue of [nameKey(stored.artist, stored.title_en), stored.cover].filter(Boolean))
      byClue.set(clue, [...(byClue.get(clue) ?? []), stored]);
  }

  /** The file has gained or lost its ids, or has none and corrects a name beside the same picture. */
  function recognise(row: PaintingRow): Stored | undefined {
    const open = (clue: string): Stored[] =>
      (byClue.get(clue) ?? []).filter(
        (stored) => unclaimed.has(stored) && !(isIdKey(row.key) && isIdKey(stored.import_key)),
      );
    const named = open(nameKey(row.artist, row.name)).filter(
      (stored) => !isIdKey(row.key) || sameSize(row, stored),
    );
    const pictured = (row.picture ? open(pathOf(row.picture.full)) : []).filter(
      (stored) => sameSize(row, stored) && (sameArtist(row, stored) || sameTitle(row, stored)),
    );
    const [match, rival] = named.length > 0 ? named : pictured;
    if (match && rival)
      throw new BadRow(null, {
        en: `it could be ${symbolOf(match.number)} or ${symbolOf(rival.number)}. Give its id in a column "id".`,
        fr: `il peut s’agir de ${symbolOf(match.number)} ou de ${symbolOf(rival.number)}. Donnez son identifiant dans une colonne «\u00a0id\u00a0».`,
      });
    return match;
  }

  return (row) => {
    const stored = byKey.get(row.key) ?? recognise(row);
    if (stored && isAnotherWork(row, stored)) {
      throw new BadRow(null, {
        en: `it would replace ${symbolOf(stored.number)}, ${quote(stored.title_en)} by ${quote(stored.artist)}, which looks like another work. Give it an id of its own, or correct one thing at a time.`,
        fr: `elle remplacerait ${symbolOf(stored.number)}, ${quoteInFrench(stored.title_fr)} de ${quoteInFrench(stored.artist)}, qui semble être une autre œuvre. Donnez-lui son propre identifiant, ou corrigez une chose à la fois.`,
      });
    }
    unclaimed.delete(stored);
    return stored;
  };
}
