import type { ScreenedWork } from '../contract/screener.ts';
import { hasEnded, Market } from '../parts.ts';
import { fold, type Language } from '../text.ts';
import { figures, type Basis } from './figures.ts';
import { activeRanges, type Scope, type Screen } from './screen.ts';

/** A work with its texts as they are searched and sorted. */
export interface IndexedWork {
  readonly work: ScreenedWork;
  readonly words: string;
  readonly title: Readonly<Record<Language, string>>;
  readonly artist: string;
}

/** Folding a whole catalogue takes longer than a keystroke may, and a live change replaces only a few works. */
const indexed = new WeakMap<ScreenedWork, IndexedWork>();

/** Puts “Study 2” before “Study 10”, without a collator, which is several times slower. */
const sortable = (folded: string): string => folded.replaceAll(/\d+/g, (digits) => digits.padStart(9, '0'));

export function indexWork(work: ScreenedWork): IndexedWork {
  let entry = indexed.get(work);
  if (!entry) {
    const [en, fr, artist] = [fold(work.title.en), fold(work.title.fr), fold(work.artist.name)];
    entry = {
      work,
      words: `${en} ${fr} ${artist} ${work.symbol.toLowerCase()} ${work.year ?? ''}`,
      title: { en: sortable(en), fr: sortable(fr) },
      artist: sortable(artist),
    };
    indexed.set(work, entry);
  }
  return entry;
}

function isIn(scope: Scope, work: ScreenedWork): boolean {
  if (scope === 'held') return work.part_quantity > 0;
  return scope === 'all' || (work.market === Market[scope] && !hasEnded(work));
}

/** A work without a figure fails any range on it, and comes last in either order. Ties keep the catalogue's order. */
export function selectWorks(
  catalogue: readonly IndexedWork[],
  screen: Screen,
  portfolio: Basis['portfolio'],
  language: Language,
): ScreenedWork[] {
  const { scope, sort, order, period } = screen;
  const basis = { period, portfolio };
  const searched = fold(screen.search).split(' ');
  const ranges = activeRanges(screen);
  const passes = ({ work, words }: IndexedWork): boolean =>
    isIn(scope, work) &&
    searched.every((word) => words.includes(word)) &&
    ranges.every(([name, { min = -Infinity, max = Infinity }]) => {
      const value = figures[name].of(work, basis);
      return value !== null && value >= min && value <= max;
    });
  const keyOf = (entry: IndexedWork): string | number | null => {
    if (sort === 'title') return entry.title[language];
    return sort === 'artist' ? entry.artist : figures[sort].of(entry.work, basis);
  };
  const direction = order === 'asc' ? 1 : -1;
  return catalogue
    .filter(passes)
    .map((entry) => ({ work: entry.work, key: keyOf(entry) }))
    .toSorted(({ key: a }, { key: b }) => {
      if (a === b) return 0;
      if (a === null || b === null) return a === null ? 1 : -1;
      return a < b ? -direction : direction;
    })
    .map(({ work }) => work);
}

/** The catalogue with these works brought up to date. A new work goes at the end. */
export function withFresh(works: readonly ScreenedWork[], fresh: readonly ScreenedWork[]): ScreenedWork[] {
  return [...new Map([...works, ...fresh].map((work) => [work.id, work])).values()];
}
