import { mulDiv } from '../money/money.ts';

/** The parts of one painting that a member holds, and what they cost in cents. */
export interface Position {
  readonly quantity: number;
  readonly costCents: number;
}

export const emptyPosition: Position = { quantity: 0, costCents: 0 };

export function acquire(position: Position, parts: number, paidCents: number): Position {
  return { quantity: position.quantity + parts, costCents: position.costCents + paidCents };
}

/** The parts leave with their share of what is left of the cost, so the last one takes the last cent. */
export function dispose({ quantity, costCents }: Position, parts: number): Position {
  if (parts > quantity) throw new RangeError(`Cannot dispose of ${parts} parts out of ${quantity}`);
  return { quantity: quantity - parts, costCents: costCents - mulDiv(costCents, parts, quantity) };
}
