import { Refusal } from '#shared/failures/failure.ts';
import type { PaintingRecord } from './paintings.ts';

/** Refuses whatever would trade, move, value or pay a painting that was sold, lost or refunded. */
export function requireActive({ life }: Pick<PaintingRecord, 'life'>): void {
  if (life !== 'active') throw new Refusal(`painting_${life}`);
}
