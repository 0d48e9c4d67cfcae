import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Chance } from './chance.ts';
import { type Colour, css } from './colour.ts';

/** What a style paints on. */
export interface Sheet {
  readonly context: SKRSContext2D;
  readonly width: number;
  readonly height: number;
  /** A thousandth of the mean side, so that marks scale with the picture. */
  readonly unit: number;
  readonly chance: Chance;
  /** Chooses among a style's schemes, wrapping round. */
  readonly variant: number;
}

export type Point = readonly [number, number];

export const TURN = 2 * Math.PI;

export function fillGround({ context, width, height }: Sheet, colour: Colour): void {
  context.fillStyle = css(colour);
  context.fillRect(0, 0, width, height);
}

export function fillPolygon({ context }: Sheet, points: readonly Point[], colour: Colour): void {
  context.fillStyle = css(colour);
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.fill();
}

/** A disc, or the slice of it that starts at angle `from`. */
export function fillDisc(
  { context }: Sheet,
  [x, y]: Point,
  radius: number,
  colour: Colour,
  from = 0,
  sweep = TURN,
): void {
  context.fillStyle = css(colour);
  context.beginPath();
  if (sweep < TURN) context.moveTo(x, y);
  context.arc(x, y, radius, from, from + sweep);
  context.fill();
}

/** `steps + 1` values of `at`, from 0 to 1 inclusive. */
export function trace<T>(steps: number, at: (t: number) => T): T[] {
  return Array.from({ length: steps + 1 }, (_, step) => at(step / steps));
}
