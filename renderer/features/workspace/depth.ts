import type { PriceLevel } from '#shared/contract/buying.ts';

/** How many prices the pane shows on each side. */
const LEVELS = 20;

export interface DepthLevel extends PriceLevel {
  /** The parts at this price or a better one. */
  readonly cumulative: number;
  /** The same, in whole percent of the deeper side, so that the two sides compare. */
  readonly percent: number;
}

type Sides<Level> = Readonly<Record<'asks' | 'bids', readonly Level[]>>;

function accumulate(levels: readonly PriceLevel[]): Omit<DepthLevel, 'percent'>[] {
  let cumulative = 0;
  return levels
    .slice(0, LEVELS)
    .map(({ price, total_part }) => ({ price, total_part, cumulative: (cumulative += total_part) }));
}

/** Both sides come and go best price first. */
export function depthOf(book: Sides<PriceLevel>): Sides<DepthLevel> {
  const asks = accumulate(book.asks);
  const bids = accumulate(book.bids);
  const deepest = Math.max(asks.at(-1)?.cumulative ?? 0, bids.at(-1)?.cumulative ?? 0);
  const scale = (level: Omit<DepthLevel, 'percent'>): DepthLevel => ({
    ...level,
    percent: Math.ceil((100 * level.cumulative) / deepest),
  });
  return { asks: asks.map(scale), bids: bids.map(scale) };
}
