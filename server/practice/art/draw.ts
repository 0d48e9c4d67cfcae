import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { PracticeArtist, PracticePainting, StyleName } from './types.ts';

function ground(style: StyleName, seed: number, width: number, height: number): Canvas {
  const canvas = createCanvas(Math.round(width), Math.round(height));
  const context = canvas.getContext('2d');
  context.fillStyle = `hsl(${(seed * 47 + style.length) % 360}, 40%, 45%)`;
  context.fillRect(0, 0, width, height);
  return canvas;
}

export function drawPainting(style: StyleName, painting: PracticePainting): Canvas {
  const scale = 1100 / Math.max(painting.widthMm, painting.heightMm);
  return ground(style, painting.seed, painting.widthMm * scale, painting.heightMm * scale);
}

export function drawPortrait(artist: PracticeArtist): Canvas {
  return ground(artist.style, artist.birthYear, 320, 320);
}
