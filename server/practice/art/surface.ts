import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { noise, sample, TILE } from './noise.ts';
import type { Sheet } from './sheet.ts';

let film: Canvas | undefined;

function weaveFilm(): Canvas {
  const { cloud, streak, tooth } = noise();
  const canvas = createCanvas(TILE, TILE);
  const context = canvas.getContext('2d');
  const image = context.createImageData(TILE, TILE);
  const pixels = new Int32Array(image.data.buffer);
  for (let y = 0; y < TILE; y++) {
    for (let x = 0; x < TILE; x++) {
      const relief =
        sample(tooth, x, y) * 8 +
        sample(cloud, x, y) * 8 +
        (sample(streak, x * 4, y * 3) + sample(streak, y * 4, x * 3)) * 6;
      pixels[y * TILE + x] = (Math.abs(relief) << 24) | (relief > 0 ? 0xe8f6ff : 0x101820);
    }
  }
  context.putImageData(image, 0, 0);
  return canvas;
}

/** Lets the weave of the support show through, so that flat colour reads as paint. */
export function showWeave({ context, width, height }: Sheet): void {
  film ??= weaveFilm();
  context.imageSmoothingEnabled = false;
  for (let y = 0; y < height; y += TILE) {
    for (let x = 0; x < width; x += TILE) context.drawImage(film, x, y);
  }
}
