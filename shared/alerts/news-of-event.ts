import { aboutKind } from '../books/kinds.ts';
import type { HistoryRow } from '../ipc/books.ts';
import { sum } from '../money/money.ts';
import { fill } from '../text.ts';
import { MINUTE_MS } from '../time.ts';
import type { News } from './alerts.ts';
import { newsOfRow } from './news-of-row.ts';

/** The rows that one event wrote. */
type EventRows = [HistoryRow, ...HistoryRow[]];

const labels = {
  refund: { en: 'Primary sale refunded', fr: 'Vente primaire remboursée' },
  inheritance: { en: 'Inheritance received', fr: 'Héritage reçu' },
};
const manyWorks = { en: '{count} works', fr: '{count} œuvres' };

/** No row names its event, but one transaction writes them all, so they follow each other closely. */
function ofOneEvent(a: HistoryRow, b: HistoryRow): boolean {
  const event = aboutKind(a.kind)?.event;
  if (!event || event !== aboutKind(b.kind)?.event || Math.abs(a.t - b.t) > MINUTE_MS) return false;
  return event === 'inheritance' || a.painting_id === b.painting_id;
}

/** The rows in their order, with those of one estate or one refunded sale together. */
export function byEvent(rows: readonly HistoryRow[]): EventRows[] {
  const events: EventRows[] = [];
  for (const row of rows) {
    const last = events.at(-1);
    if (last && ofOneEvent(last[0], row)) last.push(row);
    else events.push([row]);
  }
  return events;
}

export function newsOfEvent(rows: EventRows): News | undefined {
  const [first] = rows;
  const event = aboutKind(first.kind)?.event;
  if (!event || rows.length === 1) return newsOfRow(first, first.painting?.title);
  const titles = new Map(
    rows.flatMap(({ painting }) => (painting ? [[painting.id, painting.title] as const] : [])),
  );
  const [title = null] = titles.values();
  return {
    kind: 'activity',
    label: labels[event],
    reference: first.reference_id,
    work: titles.size > 1 ? fill(manyWorks, { count: titles.size }) : title,
    parts: rows.reduce((parts, row) => parts + row.parts_change, 0),
    amount: sum(
      rows.map((row) => row.signed_amount),
      first.signed_amount.currency,
    ),
  };
}
