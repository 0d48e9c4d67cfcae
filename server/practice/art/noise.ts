import { createChance } from './chance.ts';

export const TILE = 512;

/** Cell width and height in pixels (powers of two), then weight. */
type Octave = readonly [number, number, number];

const ease = (t: number): number => t * t * (3 - 2 * t);

/** Seamless value noise in about -1..1, tabulated because the brushes read it at every pixel. */
function tabulate(seed: number, octaves: readonly Octave[]): Float32Array {
  const chance = createChance(seed);
  const table = new Float32Array(TILE * TILE);
  for (const [cellWidth, cellHeight, weight] of octaves) {
    const rows = new Float32Array((TILE / cellHeight) * TILE);
    for (let start = 0; start < rows.length; start += TILE) {
      const knots = new Float32Array(TILE / cellWidth);
      for (let knot = 0; knot < knots.length; knot++) knots[knot] = chance.around(weight);
      for (let x = 0; x < TILE; x++) {
        const cell = (x / cellWidth) | 0;
        const left = knots[cell] ?? 0;
        rows[start + x] =
          left + ((knots[(cell + 1) % knots.length] ?? 0) - left) * ease(x / cellWidth - cell);
      }
    }
    for (let y = 0; y < TILE; y++) {
      const above = ((y / cellHeight) | 0) * TILE;
      const below = (above + TILE) % rows.length;
      const share = ease((y % cellHeight) / cellHeight);
      for (let x = 0; x < TILE; x++) {
        const at = y * TILE + x;
        table[at] = (table[at] ?? 0) + (rows[above + x] ?? 0) * (1 - share) + (rows[below + x] ?? 0) * share;
      }
    }
  }
  return table;
}

export interface Noise {
  /** Soft blotches. */
  readonly cloud: Float32Array;
  /** Long hairs along x. */
  readonly streak: Float32Array;
  /** The grain of the support. */
  readonly tooth: Float32Array;
}

let tables: Noise | undefined;

/** Built on first use, so that a launch that draws nothing pays nothing. */
export function noise(): Noise {
  tables ??= {
    cloud: tabulate(1, [
      [128, 128, 0.5],
      [64, 64, 0.32],
      [32, 32, 0.2],
      [16, 8, 0.1],
      [4, 4, 0.07],
    ]),
    streak: tabulate(2, [
      [256, 32, 0.45],
      [128, 8, 0.4],
      [64, 2, 0.33],
    ]),
    tooth: tabulate(3, [
      [2, 2, 0.8],
      [8, 4, 0.3],
    ]),
  };
  return tables;
}

export function sample(table: Float32Array, x: number, y: number): number {
  return table[((y & 511) << 9) | (x & 511)] ?? 0;
}
