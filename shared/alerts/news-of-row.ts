import { orderOf } from '../books/fills.ts';
import { aboutKind } from '../books/kinds.ts';
import { FILL_PREFIX } from '../books/terms.ts';
import type { ActivityRow } from '../contract/books.ts';
import type { Text } from '../text.ts';
import type { News } from './alerts.ts';

/** What a row of the books tells a member who was not watching. Undefined for what they did themselves. */
export function newsOfRow(row: ActivityRow, title: Text | undefined): News | undefined {
  const { status, reference_id: reference, painting_id: id, total_amount: amount } = row;
  const alert = aboutKind(row.kind)?.alert;
  if (alert === 'none' || (alert === 'bought' && !reference.startsWith(FILL_PREFIX))) return undefined;
  if (alert === 'decision') {
    if (status === 'PENDING') return undefined;
    if (status === 'APPROVED') return { kind: 'approved', reference, amount };
    if (status === 'REJECTED') return { kind: 'rejected', reference, amount };
  } else if (alert && id !== null && title) {
    const order = orderOf(row);
    return { kind: alert, painting: { id, title }, parts: row.quantity, amount, ...(order && { order }) };
  }
  const { label, parts_change: parts, signed_amount } = row;
  return { kind: 'activity', label, reference, work: title ?? null, parts, amount: signed_amount };
}

/** Whether both tell of the fills of one order. */
export function sameOrder(a: News, b: News): boolean {
  return 'order' in a && 'order' in b && a.order !== undefined && a.order === b.order;
}
