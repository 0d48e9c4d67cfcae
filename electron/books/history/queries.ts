import type { Database } from 'better-sqlite3';
import type { ArtworkSummary, HistoryList, HistoryTotals } from '#shared/ipc/books.ts';
import type { OperationOutput, OperationRequest } from '#shared/ipc/operations.ts';
import { money, type Currency } from '#shared/money/money.ts';
import { criteriaOf, paintingLabels } from '../criteria.ts';
import { historyReader, type StoredRow } from '../rows.ts';
import { LISTED_COLUMNS } from '../selection.ts';
import { Columns } from './columns.ts';
import { matchingRows } from './filter.ts';
import type { LazyOrder } from './lazy-order.ts';
import { orderOf } from './sort.ts';

export const SELECT_ROW = `SELECT ${LISTED_COLUMNS} FROM activity WHERE seq = ?`;

/** The list last asked for, kept for its next rows and its totals. */
const latest = new WeakMap<Columns, { key: string; order: LazyOrder }>();

function listed(database: Database, list: HistoryList): { order: LazyOrder; descending: boolean } {
  const columns = Columns.of(database);
  const criteria = criteriaOf(database, list);
  const key = JSON.stringify({ ...criteria, descending: undefined });
  const kept = latest.get(columns);
  const order = kept?.key === key ? kept.order : orderOf(columns, criteria, matchingRows(columns, criteria));
  latest.set(columns, { key, order });
  return { order, descending: criteria.descending };
}

export function countRows(database: Database, list: HistoryList): number {
  return matchingRows(Columns.of(database), criteriaOf(database, list)).length;
}

/** The sums of the positive values and, without their sign, of the negative ones. */
function sums(values: Float64Array, rows: Uint32Array): [number, number] {
  let net = 0;
  let gross = 0;
  for (let at = 0; at < rows.length; at += 1) {
    const value = values[rows[at] ?? 0] ?? 0;
    net += value;
    gross += Math.abs(value);
  }
  return [(gross + net) / 2, (gross - net) / 2];
}

export const historyQueries = {
  history(database: Database, page: OperationRequest<'books.history'>): OperationOutput<'books.history'> {
    const { order, descending } = listed(database, page);
    const total = order.rows.length;
    const select = database.prepare<[number], StoredRow>(SELECT_ROW);
    const places = Array.from({ length: Math.min(page.limit, total - page.offset) }, (_, index) =>
      descending ? total - 1 - page.offset - index : page.offset + index,
    );
    const rows = places.flatMap((place) => select.all(order.at(place) + 1));
    return { total, rows: rows.map(historyReader(database)) };
  },

  historyTotals(database: Database, list: HistoryList, currency: Currency): HistoryTotals {
    const { rows } = listed(database, list).order;
    const columns = Columns.of(database);
    const [partsIn, partsOut] = sums(columns.numbers('parts'), rows);
    const [received, paid] = sums(columns.numbers('amount'), rows);
    const [fees] = sums(columns.numbers('fee'), rows);
    return {
      count: rows.length,
      partsIn,
      partsOut,
      received: money(received, currency),
      paid: money(paid, currency),
      fees: money(fees, currency),
    };
  },

  artworks(database: Database, filters: OperationRequest<'books.artworks'> = {}): ArtworkSummary[] {
    const columns = Columns.of(database);
    const { of, ids } = columns.paintings;
    const parts = columns.numbers('parts');
    const held = new Float64Array(ids.length);
    for (let row = 0; row < of.length; row += 1) {
      const place = of[row] ?? 0;
      held[place] = (held[place] ?? 0) + (parts[row] ?? 0);
    }
    const works = ids.map((id, place) => ({ id, quantity: held[place] ?? 0, movements: 0, last: 0 }));
    const rows = matchingRows(columns, criteriaOf(database, { ...filters, tab: 'ARTWORK' }));
    for (let at = 0; at < rows.length; at += 1) {
      const work = works[of[rows[at] ?? 0] ?? 0];
      if (!work) continue;
      work.movements += 1;
      work.last = at;
    }
    const labels = new Map(paintingLabels(database).map((label) => [label.id, label]));
    return works
      .toSorted((a, b) => b.last - a.last)
      .flatMap(({ id, movements, quantity }) => {
        const painting = id === null ? undefined : labels.get(id);
        return painting && movements > 0 ? { painting, movements, quantity } : [];
      });
  },

  paintingLabels,
};
