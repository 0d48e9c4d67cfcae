import { FILL_PREFIX } from '../books/terms.ts';
import type { ActivityRow } from '../contract/books.ts';
import type { Text } from '../text.ts';
import type { News } from './alerts.ts';

/** What a row of the books tells a member who was not watching. Undefined for what they did themselves. */
export function newsOfRow(row: ActivityRow, title: Text | undefined): News | undefined {
  const { kind, status, reference_id: reference, painting_id: id, total_amount: amount } = row;
  if (kind === 'WITHDRAWAL') {
    if (status !== 'APPROVED' && status !== 'REJECTED') return undefined;
    return { kind: status === 'APPROVED' ? 'approved' : 'rejected', reference, amount };
  }
  if (id === null || !title) return undefined;
  const details = { painting: { id, title }, parts: row.quantity, amount };
  if (kind === 'SALE') return { kind: 'sold', ...details };
  if (kind === 'DIVIDEND') return { kind: 'dividend', ...details };
  return kind === 'PURCHASE' && reference.startsWith(FILL_PREFIX)
    ? { kind: 'bought', ...details }
    : undefined;
}
