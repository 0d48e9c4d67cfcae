import { createCanvas, ImageData } from '@napi-rs/canvas';
import { clamp, type Colour, mix, shade } from './colour.ts';
import { noise, sample } from './noise.ts';
import type { Sheet } from './sheet.ts';

export interface Stroke {
  /** The middle of the stroke. */
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly length: number;
  readonly breadth: number;
  readonly colour: Colour;
  /** A second colour caught in the hairs. */
  readonly tint: Colour;
  /** How far the ends curl sideways, in pixels. */
  readonly bend?: number;
  /** 0 stays loaded; 1 runs out of paint before the end. */
  readonly dryness?: number;
  /** 0 has the square ends of a knife; 1 is pointed like a leaf. */
  readonly taper?: number;
  /** How strongly ridges of paint catch the light. */
  readonly relief?: number;
}

const OPAQUE = 0xff << 24;

/** RGBA bytes, read as one little-endian integer. */
function toPixel(colour: Colour): number {
  return OPAQUE | ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);
}

/**
 * Paints pixel by pixel. Bristle marks and bleeding edges would take Skia thousands of paths or a
 * blur per picture, which first launch has no time for.
 */
export class WetPaint {
  readonly #sheet: Sheet;
  readonly #width: number;
  readonly #pixels: Int32Array<ArrayBuffer>;

  constructor(sheet: Sheet, ground: Colour) {
    this.#sheet = sheet;
    this.#width = sheet.width;
    this.#pixels = new Int32Array(sheet.width * sheet.height).fill(toPixel(ground));
  }

  /** Covers one pixel, which must lie on the sheet. */
  touch(x: number, y: number, colour: Colour, cover: number): void {
    if (cover <= 0) return;
    const at = y * this.#width + x;
    const pixel = toPixel(colour);
    this.#pixels[at] = cover >= 1 ? pixel : mix(this.#pixels[at] ?? 0, pixel, cover) | OPAQUE;
  }

  /** Lays a band of one colour, edge to edge. */
  band(top: number, bottom: number, colour: Colour): void {
    this.#pixels.fill(toPixel(colour), Math.round(top) * this.#width, Math.round(bottom) * this.#width);
  }

  /** An oval touch with a grainy edge. */
  dab(x: number, y: number, across: number, down: number, colour: Colour, strength = 1): void {
    const { tooth } = noise();
    const right = Math.min(this.#width - 1, x + across);
    const bottom = Math.min(this.#sheet.height - 1, y + down);
    const sharpness = Math.min(across, down) / 3;
    for (let row = Math.max(0, Math.ceil(y - down)) | 0; row <= bottom; row++) {
      const dy = (row - y) / down;
      for (let column = Math.max(0, Math.ceil(x - across)) | 0; column <= right; column++) {
        const dx = (column - x) / across;
        if (dx * dx + dy * dy > 1) continue;
        const grain = sample(tooth, column, row);
        this.touch(
          column,
          row,
          colour,
          clamp((1 - dx * dx - dy * dy) * sharpness + grain * 0.4 - 0.2) * (strength + grain * 0.08),
        );
      }
    }
  }

  stroke(stroke: Stroke): void {
    const { x, y, angle, colour, tint, bend = 0, dryness = 0.5, taper = 0.3, relief = 0.08 } = stroke;
    const { chance, height } = this.#sheet;
    const { cloud, streak, tooth } = noise();
    const half = stroke.length / 2;
    const side = stroke.breadth / 2;
    const reach = side + Math.abs(bend) / 2;
    // Nudged off the axes, so that the divisions below are always defined.
    const cos = Math.cos(angle) || 1e-9;
    const sin = Math.sin(angle) || 1e-9;
    const shiftU = chance.between(2048, 2560);
    const shiftV = chance.between(2048, 2560);
    const fray = Math.min(side * 0.4, 7);
    const rise = Math.abs(sin) * half + Math.abs(cos) * reach;
    const bottom = Math.min(height - 1, y + rise);
    const perHalf = 1 / half;
    for (let row = Math.max(0, y - rise) | 0; row <= bottom; row++) {
      // Visit only the part of this row that lies inside the stroke's tilted box.
      const dy = row - y;
      const from = Math.max(
        (-dy * sin) / cos - half / Math.abs(cos),
        (dy * cos) / sin - reach / Math.abs(sin),
      );
      const to = Math.min((-dy * sin) / cos + half / Math.abs(cos), (dy * cos) / sin + reach / Math.abs(sin));
      const right = Math.min(this.#width - 1, x + to);
      for (let column = Math.min(this.#width, Math.max(0, x + from)) | 0; column <= right; column++) {
        const u = (column - x) * cos + dy * sin;
        const t = u * perHalf;
        const v = dy * cos - (column - x) * sin - bend * (t * t - 0.5);
        const inside = side * (1 - taper * t * t) - Math.abs(v);
        if (inside <= 0) continue;
        const hair = sample(streak, u + shiftU, v + shiftV);
        const blot = sample(cloud, u + shiftU, v + shiftV);
        const edge = Math.min(
          inside - fray * (blot + 0.6),
          half - Math.abs(u) - fray * (2 + blot * 2 + hair * (0.6 + dryness * 2)),
        );
        if (edge <= 0) continue;
        const spent = (t + 1) * 0.5;
        const load =
          0.85 -
          dryness * (0.25 + spent * spent) +
          hair * 0.8 +
          blot * 0.4 +
          sample(tooth, column, row) * 0.25;
        if (load <= 0) continue;
        const paint = shade(mix(colour, tint, clamp(0.25 + hair * 0.45 + blot + t * 0.2)), hair * relief);
        this.touch(column, row, paint, Math.min(edge * 0.7, load * 3.5));
      }
    }
  }

  /** Copies the paint onto the canvas. */
  dry(): void {
    const { context, width, height } = this.#sheet;
    context.putImageData(new ImageData(new Uint8ClampedArray(this.#pixels.buffer), width, height), 0, 0);
  }
}

/** Paints on a smaller sheet and enlarges it, for styles whose marks are soft or broad anyway. */
export function coarsely(sheet: Sheet, scale: number, paint: (sheet: Sheet) => void): void {
  const width = Math.round(sheet.width * scale);
  const height = Math.round(sheet.height * scale);
  const study = createCanvas(width, height);
  paint({ ...sheet, context: study.getContext('2d'), width, height, unit: sheet.unit * scale });
  sheet.context.drawImage(study, 0, 0, sheet.width, sheet.height);
}
