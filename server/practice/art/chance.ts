import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Chance {
  between(low: number, high: number): number;
  /** A value within `reach` of zero. */
  around(reach: number): number;
  odds(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
}

export function createChance(seed: number): Chance {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds open with nearly the same numbers; a jump sets them apart.
  generator.jump();
  const between = (low: number, high: number): number => low + uniformFloat32(generator) * (high - low);
  return {
    between,
    around: (reach) => between(-reach, reach),
    odds: (probability) => between(0, 1) < probability,
    pick: (items) => cycle(items, between(0, items.length)),
  };
}

/** The item at `index`, wrapping round in both directions. */
export function cycle<T>(items: readonly T[], index: number): T {
  const item = items.at(Math.floor(index) % items.length);
  if (item === undefined) throw new RangeError('Cannot choose from an empty list');
  return item;
}
