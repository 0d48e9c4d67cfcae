import type { Database } from 'better-sqlite3';
import { activityKinds } from '#shared/books/terms.ts';
import { partMovements } from '#shared/books/transactions.ts';
import type { ActivityRow } from '#shared/contract/books.ts';
import type { HistoryList, HistorySort, PaintingLabel } from '#shared/ipc/books.ts';
import { startOfDay } from '#shared/start-of-day.ts';
import { fold } from '#shared/text.ts';

/** In the order in which they sort. */
export const KINDS = activityKinds;

/** A `HistoryList` in the terms of the rows. The screen and the exports both start from it. */
export interface Criteria {
  readonly kinds: readonly ActivityRow['kind'][];
  /** Instants: the first is included, the second is not. */
  readonly since: number | undefined;
  readonly before: number | undefined;
  /** Undefined lets every row through, with a painting or without. */
  readonly paintings: readonly string[] | undefined;
  /** A row matches a word by its reference, or by being of one of these paintings. */
  readonly words: readonly { readonly word: string; readonly paintings: readonly string[] }[];
  readonly sort: HistorySort;
  readonly descending: boolean;
  /** The paintings in the order of their titles, if the sort needs them. */
  readonly works: readonly string[];
  /** Amounts sort as the tab shows them: a tab of one kind has no signs. */
  readonly signed: boolean;
}

export function paintingLabels(database: Database, only?: string): PaintingLabel[] {
  return database
    .prepare<[string | null], string>('SELECT label FROM paintings WHERE id = coalesce(?, id) ORDER BY id')
    .pluck()
    .all(only ?? null)
    .map((label) => JSON.parse(label) as PaintingLabel);
}

const idOf = ({ id }: { id: string }): string => id;

function wordsOf(search: string, labels: readonly PaintingLabel[]): Criteria['words'] {
  const texts = labels.map(({ id, title, artist }) => ({
    id,
    text: fold(`${title.en} ${title.fr} ${artist.name}`),
  }));
  // The longest first, as it leaves the fewest rows for the others.
  return [...new Set(fold(search).match(/[^ -]+/g))]
    .toSorted((a, b) => b.length - a.length)
    .map((word) => ({ word, paintings: texts.filter(({ text }) => text.includes(word)).map(idOf) }));
}

export function criteriaOf(database: Database, list: HistoryList): Criteria {
  const { tab, search, from, to, painting, artist, kind, sort = 'date', language = 'en', timeZone } = list;
  const labels = search || artist !== undefined || sort === 'work' ? paintingLabels(database) : [];
  const ofTab = tab === 'FINANCE' ? KINDS : tab === 'ARTWORK' ? partMovements : [tab];
  const chosen = painting === undefined ? undefined : [painting];
  const { compare } = new Intl.Collator(language, { numeric: true });
  return {
    kinds: ofTab.filter((each) => each === (kind ?? each)),
    since: from === undefined ? undefined : startOfDay(from, 0, timeZone),
    before: to === undefined ? undefined : startOfDay(to, 1, timeZone),
    paintings:
      artist === undefined
        ? chosen
        : labels.filter((each) => each.artist.id === artist && each.id === (painting ?? each.id)).map(idOf),
    words: search ? wordsOf(search, labels) : [],
    sort,
    descending: list.order !== 'asc',
    works:
      sort === 'work'
        ? labels.toSorted((a, b) => compare(a.title[language], b.title[language])).map(idOf)
        : [],
    signed: ofTab.length > 1,
  };
}
