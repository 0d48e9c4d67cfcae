import { KINDS, type Criteria } from '../criteria.ts';
import type { Columns } from './columns.ts';

function ofKinds(columns: Columns, kinds: Criteria['kinds']): Uint32Array {
  const wanted = Uint8Array.of(...KINDS.map((kind) => Number(kinds.includes(kind))), 0);
  const kindOf = columns.kinds;
  const rows = new Uint32Array(columns.length);
  let count = 0;
  for (let row = 0; row < kindOf.length; row += 1) {
    rows[count] = row;
    count += wanted[kindOf[row] ?? 0] ?? 0;
  }
  return rows.subarray(0, count);
}

/** In place, and so much faster than `filter`. */
function keep(rows: Uint32Array, test: (row: number) => boolean): Uint32Array {
  let count = 0;
  for (let at = 0; at < rows.length; at += 1) {
    const row = rows[at] ?? 0;
    if (test(row)) rows[count++] = row;
  }
  return rows.subarray(0, count);
}

function marks({ paintings }: Columns, ids: readonly string[]): Uint8Array {
  const chosen = new Set<string | null>(ids);
  return Uint8Array.from(paintings.ids, (id) => Number(chosen.has(id)));
}

function withWord(columns: Columns, rows: Uint32Array, sought: Criteria['words'][number]): Uint32Array {
  const { word } = sought;
  const named = marks(columns, sought.paintings);
  const { of } = columns.paintings;
  const { text, starts } = columns.references;
  // Rows come in order, so one search serves all those before its find.
  let found = -1;
  let count = 0;
  for (let at = 0; at < rows.length; at += 1) {
    const row = rows[at] ?? 0;
    const start = starts[row] ?? 0;
    const byPainting = named[of[row] ?? 0] === 1;
    if (!byPainting && found < start) {
      found = text.indexOf(word, start);
      if (found < 0) found = text.length;
    }
    if (byPainting || found + word.length <= (starts[row + 1] ?? 0)) rows[count++] = row;
  }
  return rows.subarray(0, count);
}

/** The indexes of the rows that match, rising. */
export function matchingRows(columns: Columns, criteria: Criteria): Uint32Array {
  const { since = -Infinity, before = Infinity } = criteria;
  let rows = ofKinds(columns, criteria.kinds);
  if (criteria.paintings) {
    const chosen = marks(columns, criteria.paintings);
    const { of } = columns.paintings;
    rows = keep(rows, (row) => chosen[of[row] ?? 0] === 1);
  }
  if (since > -Infinity || before < Infinity) {
    const instants = columns.numbers('t');
    rows = keep(rows, (row) => (instants[row] ?? 0) >= since && (instants[row] ?? 0) < before);
  }
  for (const word of criteria.words) rows = withWord(columns, rows, word);
  return rows;
}
