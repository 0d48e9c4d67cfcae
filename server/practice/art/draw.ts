import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { createChance, cycle } from './chance.ts';
import type { Sheet } from './sheet.ts';
import { paintColourField } from './styles/colour-field.ts';
import { paintConstructivist } from './styles/constructivist.ts';
import { paintCutOut } from './styles/cut-out.ts';
import { paintFlow } from './styles/flow.ts';
import { paintGestural } from './styles/gestural.ts';
import { paintHardEdge } from './styles/hard-edge.ts';
import { paintImpasto } from './styles/impasto.ts';
import { paintInkWash } from './styles/ink-wash.ts';
import { paintOpArt } from './styles/op-art.ts';
import { paintOrphist } from './styles/orphist.ts';
import { paintPatchwork } from './styles/patchwork.ts';
import { paintPointillist } from './styles/pointillist.ts';
import { showWeave } from './surface.ts';
import type { PracticeArtist, PracticePainting, StyleName } from './types.ts';
import { coarsely } from './wet-paint.ts';

const LONG_SIDE_PX = 1024;
const PORTRAIT_PX = 320;

const painters: Record<StyleName, (sheet: Sheet) => void> = {
  'colour-field': (sheet) => coarsely(sheet, 0.4, paintColourField),
  constructivist: paintConstructivist,
  'cut-out': paintCutOut,
  flow: paintFlow,
  gestural: paintGestural,
  'hard-edge': paintHardEdge,
  impasto: (sheet) => coarsely(sheet, 0.7, paintImpasto),
  'ink-wash': paintInkWash,
  'op-art': paintOpArt,
  orphist: paintOrphist,
  patchwork: paintPatchwork,
  pointillist: paintPointillist,
};

function draw(style: StyleName, width: number, height: number, seed: number, variant: number): Canvas {
  const canvas = createCanvas(width, height);
  const sheet: Sheet = {
    context: canvas.getContext('2d'),
    width,
    height,
    unit: Math.sqrt(width * height) / 1000,
    chance: createChance(seed),
    variant,
  };
  painters[style](sheet);
  showWeave(sheet);
  return canvas;
}

/** The picture of a practice painting, in its proportions. The same seed gives the same picture. */
export function drawPainting(style: StyleName, { widthMm, heightMm, seed }: PracticePainting): Canvas {
  const scale = LONG_SIDE_PX / Math.max(widthMm, heightMm);
  return draw(style, Math.round(widthMm * scale), Math.round(heightMm * scale), seed, seed);
}

/** Invented artists have no face, so a small new study of their second subject stands for them. */
export function drawPortrait(artist: PracticeArtist): Canvas {
  return draw(artist.style, PORTRAIT_PX, PORTRAIT_PX, artist.birthYear, cycle(artist.paintings, 1).seed);
}
