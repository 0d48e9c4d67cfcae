import { fold } from '#shared/text.ts';

export interface Searchable {
  readonly label: string;
  /** Shown beside the label, and searched too. */
  readonly detail?: string | undefined;
  /** Searched but not shown, such as the label in the other language. */
  readonly also?: string;
}

function words(text: string): string {
  return fold(text.replaceAll(/[-_/]/g, ' '));
}

/** Prepares a search in which every word must occur, whatever its accents and case. Closest labels come first. */
export function searchIn<Item extends Searchable>(items: readonly Item[]): (query: string) => Item[] {
  const index = items.map((item) => ({
    item,
    label: words(item.label),
    all: words(`${item.label} ${item.detail ?? ''} ${item.also ?? ''}`),
  }));
  return (query) => {
    const sought = words(query);
    const terms = sought.split(' ');
    const rank = (label: string): number =>
      [
        label === sought,
        label.startsWith(sought),
        terms.every((term) => ` ${label}`.includes(` ${term}`) || label.includes(`'${term}`)),
        true,
      ].indexOf(true);
    return index
      .filter(({ all }) => terms.every((term) => all.includes(term)))
      .map(({ item, label }) => ({ item, rank: rank(label) }))
      .toSorted((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  };
}
