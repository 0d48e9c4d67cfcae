import { useState, type ReactNode } from 'react';
import { Price } from '#renderer/components/figures.tsx';
import type { Money } from '#shared/money/money.ts';

/** A price that flashes when it moves. Give it its painting's id as a key. */
export function MovingPrice({ value }: { value: Money }): ReactNode {
  const [last, setLast] = useState({ cents: value.cents, move: 'none' });
  if (last.cents !== value.cents)
    setLast({ cents: value.cents, move: value.cents > last.cents ? 'up' : 'down' });
  // A new element starts the animation again.
  return (
    <span key={last.cents} className="moving-price" data-move={last.move}>
      <Price value={value} />
    </span>
  );
}
