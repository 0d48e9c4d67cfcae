import { KINDS, type Criteria } from '../criteria.ts';
import type { Columns, References } from './columns.ts';
import { LazyOrder } from './lazy-order.ts';

/** Seven characters of seven bits fit a double exactly. */
const PREFIX = 7;

const numeric = { date: 't', price: 'price', parts: 'quantity', amount: 'amount' } as const;

const prefixes = new WeakMap<References, Float64Array>();

function prefixesOf({ text, starts }: References): Float64Array {
  const keys = new Float64Array(starts.length - 1);
  for (let row = 0; row < keys.length; row += 1) {
    const start = starts[row] ?? 0;
    const end = starts[row + 1] ?? 0;
    let key = 0;
    for (let at = start; at < start + PREFIX; at += 1) {
      key = key * 128 + (at < end ? Math.min(text.charCodeAt(at), 127) : 0);
    }
    keys[row] = key;
  }
  return keys;
}

function compareReferences({ text, starts }: References, a: number, b: number): number {
  const first = text.slice(starts[a], starts[a + 1]);
  const second = text.slice(starts[b], starts[b + 1]);
  if (first === second) return a - b;
  return first < second ? -1 : 1;
}

function gather(values: Float64Array, rows: Uint32Array, signed = true): Float64Array {
  const keys = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at += 1) {
    const value = values[rows[at] ?? 0] ?? 0;
    keys[at] = signed ? value : Math.abs(value);
  }
  return keys;
}

function gatherRanks(
  codes: Int32Array | Uint8Array,
  ranks: readonly number[],
  rows: Uint32Array,
): Float64Array {
  const keys = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at += 1) keys[at] = ranks[codes[rows[at] ?? 0] ?? 0] ?? 0;
  return keys;
}

function keysOf(columns: Columns, { sort, works, signed }: Criteria, rows: Uint32Array): Float64Array {
  if (sort === 'kind') return gatherRanks(columns.kinds, [...KINDS.keys()], rows);
  if (sort === 'work') {
    const { of, ids } = columns.paintings;
    const places = new Map<string | null, number>(works.map((id, place) => [id, place]));
    const ranks = ids.map((id) => places.get(id) ?? -1);
    return gatherRanks(of, ranks, rows);
  }
  if (sort === 'reference') {
    const { references } = columns;
    const keys = prefixes.get(references) ?? prefixesOf(references);
    prefixes.set(references, keys);
    return gather(keys, rows);
  }
  return gather(columns.numbers(numeric[sort]), rows, signed || sort !== 'amount');
}

export function orderOf(columns: Columns, criteria: Criteria, rows: Uint32Array): LazyOrder {
  const keys = keysOf(columns, criteria, rows);
  const references = criteria.sort === 'reference' && columns.references;
  return new LazyOrder(
    rows,
    keys,
    references ? (a, b) => compareReferences(references, a, b) : (a, b) => a - b,
  );
}
