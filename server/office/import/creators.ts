import { quote, quoteInFrench } from '#server/platform/spreadsheets/problem.ts';
import type { Cells } from './cells.ts';
import type { PaintingField } from './headings.ts';

/** Museums join what they know of several creators with bars, or as `(1911) (1941)`. */
const SEPARATORS = {
  // Not the semicolon of `&amp;`, nor those between a collective's members in brackets.
  artist: /\||(?<!&#?\w+);(?![^(]*\))/,
  artist_id: /[|;]|, /,
  artist_bio: /\||(?<=\)) (?=\()/,
  life_dates: /\|/,
  birth_year: /\||(?<=\)) (?=\()/,
  death_year: /\||(?<=\)) (?=\()/,
};
type CreatorField = keyof typeof SEPARATORS;

/** Refuses a row of several creators: as one artist, they would get each other's dates and results. */
export function readCreator<F extends string>(cells: Cells<F | CreatorField>): string | undefined {
  const name = cells.line('artist');
  const entriesOf = (field: CreatorField): string[] => [
    ...new Set(
      cells
        .text(field)
        .split(SEPARATORS[field])
        .map((entry) => entry.trim()),
    ),
  ];
  const names = entriesOf('artist').filter(Boolean);
  for (const field of Object.keys(SEPARATORS) as CreatorField[]) {
    const { length } = field === 'artist' ? names : entriesOf(field);
    if (length > 1)
      cells.fail(field, {
        en: `${quote(cells.text(field))} is for ${length} creators, and a painting has one artist. Keep one creator in the row, or write a joint name and no dates.`,
        fr: `${quoteInFrench(cells.text(field))} concerne ${length} créateurs, or un tableau n’a qu’un artiste. N’en gardez qu’un, ou écrivez un nom commun sans dates.`,
      });
  }
  return name
    ?.split(SEPARATORS.artist)
    .find((entry) => entry.trim() !== '')
    ?.trim();
}

/** Whether a column lists its artists as `Lee, Ann`, so that a comma in it does not part two of them. */
export function listsSurnamesFirst(names: readonly string[]): boolean {
  const withComma = names.filter((name) => name.includes(','));
  return withComma.length * 2 > names.filter(Boolean).length && withComma.some((name) => /^\S+,/.test(name));
}

/** What starts a surname or a title, as in `Van Gogh, Vincent Willem` and `Ann Lee, Lady Ray`. */
const NOT_A_FIRST_NAME =
  /^(?:van|von|d[aeiu]|del|della|l[ae]|el|ter|st\.?|saint|the|lord|lady|baron\w*|count\w*|comte\w*|duke|duchess\w*|earl|viscount\w*|mar(?:qu|chion)\w+|prince\w*|called|known|mrs\.?) /i;

function joinsFullNames(name: string, joint: RegExp): boolean {
  const parts = name.replaceAll(/ ?\([^()]*\)/g, '').split(joint);
  return parts.filter((part) => /^\p{Lu}\S* .*\p{Lu}/u.test(part) && !NOT_A_FIRST_NAME.test(part)).length > 1;
}

/** `Ann Lee (French, 1900–1980)`, or the same on a second line. A semicolon there parts a collective's members. */
const BIO = / ?\([^();]*\d{3}[^();]*\)|\n[^\n]*\d{3}[^\n]*$/;
const ROLE = /, (?:artist|painter)$| \((?:artist|painter|peintre)\)$/i;
/** A prefix that names a craft and casts no doubt. */
const MADE_BY = /^(?:(?:painted|painting|made|designed) )?by$/i;

export interface Attribution {
  /** As the artist's own cell has it. */
  readonly written: string;
  readonly name: string;
  readonly bio: string;
  /** False for a follower or a pair, whose dates are not those that the row gives. */
  readonly hasOwnDates: boolean;
}

/** Whom a row gives a painting to. `Style of` or `and Workshop` stays in the name: it makes another artist. */
export function readAttribution(cells: Cells<PaintingField>): Attribution | undefined {
  const written = readCreator(cells);
  if (written === undefined) return undefined;
  const text = cells.text('artist');
  const bio = BIO.exec(text)?.[0] ?? '';
  if (joinsFullNames(text.replace(bio, ''), cells.columns.artist?.isSurnameFirst ? /\n| \/ / : /\n| \/ |, /))
    cells.fail('artist', {
      en: `${quote(text)} looks like several creators, and a painting has one artist. Keep one, first name first, or join them with "and".`,
      fr: `${quoteInFrench(text)} semble désigner plusieurs créateurs, or un tableau n’a qu’un artiste. N’en gardez qu’un, prénom d’abord, ou reliez-les par «\u00a0et\u00a0».`,
    });
  const person = written.replace(bio.replaceAll(/\s+/g, ' '), '').replace(ROLE, '').trim() || written;
  const qualifier = (field: PaintingField): string => cells.line(field)?.split('|')[0]?.trim() ?? '';
  const name = [qualifier('artist_prefix').replace(MADE_BY, ''), person, qualifier('artist_suffix')]
    .join(' ')
    .replace(' ,', ',')
    .trim();
  return { written, name, bio, hasOwnDates: name === person && !joinsFullNames(name, / (?:and|et|&) /) };
}
