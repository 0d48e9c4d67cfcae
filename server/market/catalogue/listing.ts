import { fold } from '#shared/text.ts';

export interface ListQuery {
  readonly search?: string | undefined;
  readonly order: 'asc' | 'desc';
  readonly limit: number;
  readonly offset: number;
}

export interface ListRules<Row> {
  readonly textOf: (row: Row) => string;
  /** Rows without a key go last in either order. */
  readonly sortKey: (row: Row) => string | number | null;
}

export const collator = new Intl.Collator('en', { sensitivity: 'base', numeric: true });

/** Searches, sorts and pages here rather than in SQL, where the two databases disagree about accents and case. */
export function pageOf<Row>(
  rows: readonly Row[],
  query: ListQuery,
  rules: ListRules<Row>,
): { rows: Row[]; total: number } {
  const words = fold(query.search ?? '')
    .split(' ')
    .filter(Boolean);
  const matches = (row: Row): boolean => {
    const text = fold(rules.textOf(row));
    return words.every((word) => text.includes(word));
  };
  const direction = query.order === 'asc' ? 1 : -1;
  const found = (words.length > 0 ? rows.filter(matches) : rows)
    .map((row) => ({ row, key: rules.sortKey(row) }))
    .toSorted(({ key: a }, { key: b }) => {
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      return direction * (typeof a === 'string' ? collator.compare(a, String(b)) : a - Number(b));
    });
  return {
    rows: found.slice(query.offset, query.offset + query.limit).map(({ row }) => row),
    total: found.length,
  };
}
