import type { Criteria } from '../criteria.ts';
import type { Columns, References } from './columns.ts';
import { LazyOrder } from './lazy-order.ts';

/** Seven characters of seven bits fit a double exactly. */
const PREFIX = 7;

const numeric = { date: 't', kind: 'kind', price: 'price', parts: 'quantity', amount: 'amount' } as const;

function prefixOf({ text, starts }: References, row: number): number {
  const start = starts[row] ?? 0;
  const end = starts[row + 1] ?? 0;
  let key = 0;
  for (let at = start; at < start + PREFIX; at += 1) {
    key = key * 128 + (at < end ? Math.min(text.charCodeAt(at), 127) : 0);
  }
  return key;
}

function compareReferences({ text, starts }: References, a: number, b: number): number {
  const first = text.slice(starts[a], starts[a + 1]);
  const second = text.slice(starts[b], starts[b + 1]);
  if (first === second) return a - b;
  return first < second ? -1 : 1;
}

function keyOf(columns: Columns, { sort, works, signed }: Criteria): (row: number) => number {
  if (sort === 'reference') {
    const { references } = columns;
    return (row) => prefixOf(references, row);
  }
  if (sort === 'work') {
    const { of, ids } = columns.paintings;
    const places = new Map<string | null, number>(works.map((id, place) => [id, place]));
    const ranks = ids.map((id) => places.get(id) ?? -1);
    return (row) => ranks[of[row] ?? 0] ?? 0;
  }
  const values = columns.numbers(numeric[sort]);
  return sort === 'amount' && !signed ? (row) => Math.abs(values[row] ?? 0) : (row) => values[row] ?? 0;
}

export function orderOf(columns: Columns, criteria: Criteria, rows: Uint32Array): LazyOrder {
  const key = keyOf(columns, criteria);
  const keys = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at += 1) keys[at] = key(rows[at] ?? 0);
  const references = criteria.sort === 'reference' && columns.references;
  return new LazyOrder(
    rows,
    keys,
    references ? (a, b) => compareReferences(references, a, b) : (a, b) => a - b,
  );
}
