import type { Language } from '#shared/text.ts';
import type { Row } from './rows.ts';

/** What each column of figures sorts by, in the order in which they show. */
const figures = {
  mark: (row) => row.partPrice.cents,
  quantity: (row) => row.quantity,
  day: (row) => row.change?.day.cents,
  value: (row) => row.value.cents,
  weight: (row) => row.weight,
  cost: (row) => row.cost.cents,
  gain: (row) => row.gain.cents,
  yield: (row) => row.change?.yieldPercent,
  sinceIssue: (row) => row.percentage,
  workValue: (row) => row.valueOfWork.cents,
  sellNow: (row) => (row.lock ? undefined : row.liquidity?.proceeds.cents),
  days: (row) => row.days ?? undefined,
} satisfies Record<string, (row: Row) => number | undefined>;

export type ColumnName = keyof typeof figures;
export type Sort = ColumnName | 'work';

export const columnNames = Object.keys(figures) as ColumnName[];

/** A row that lacks the figure comes last in either order. Equal rows keep their order. */
export function sortRows(rows: readonly Row[], sort: Sort, order: 'asc' | 'desc', language: Language): Row[] {
  const sign = order === 'asc' ? 1 : -1;
  if (sort === 'work') {
    const titles = new Intl.Collator(language, { numeric: true });
    return rows.toSorted(
      (a, b) => sign * titles.compare(a.painting.title[language], b.painting.title[language]),
    );
  }
  return rows.toSorted((a, b) => {
    const [first, second] = [figures[sort](a), figures[sort](b)];
    if (first === second) return 0;
    if (first === undefined) return 1;
    if (second === undefined) return -1;
    return first < second ? -sign : sign;
  });
}
