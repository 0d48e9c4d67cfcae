import {
  describePlace,
  placeInFrench,
  quote,
  quoteInFrench,
  remark,
  type Place,
  type Remark,
} from '#server/platform/spreadsheets/problem.ts';
import { fold } from '#shared/text.ts';
import type { Catalogue } from './read-catalogue.ts';
import type { Reference } from './references.ts';

/** How a row of paintings can be named by other rows, known even if the row is bad. */
export interface NamedRow {
  readonly place: Place;
  readonly artist: string;
  /** Its id and titles. */
  readonly names: readonly string[];
}

/** Returns what takes out the valuations or documents of a painting whose own row is bad, and adds them to `leftOut`. */
export function withoutBadPaintings(
  { namedRows }: Catalogue,
  problems: readonly Remark[],
  leftOut: Remark[],
): <Row extends { readonly place: Place; readonly painting: Reference }>(rows: readonly Row[]) => Row[] {
  const badPlaces = new Set(problems.map(describePlace));
  const bad = Map.groupBy(
    namedRows
      .filter(({ place }) => badPlaces.has(describePlace(place)))
      .flatMap((row) => row.names.map((name) => ({ ...row, name: fold(name) }))),
    ({ name }) => name,
  );
  return (rows) =>
    rows.filter(({ place, painting: { column, name, artist } }) => {
      const culprit = bad.get(fold(name))?.find((row) => !artist || fold(artist) === fold(row.artist));
      if (culprit)
        leftOut.push(
          remark(place, column, {
            en: `${quote(name)} is in ${describePlace(culprit.place)}.`,
            fr: `${quoteInFrench(name)} figure à la ${placeInFrench(culprit.place)}.`,
          }),
        );
      return !culprit;
    });
}
