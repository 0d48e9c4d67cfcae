import { cycle } from '../chance.ts';
import { clamp, type Colour, mix } from '../colour.ts';
import { noise, sample } from '../noise.ts';
import type { Sheet } from '../sheet.ts';
import { WetPaint } from '../wet-paint.ts';

interface Field {
  readonly top: number;
  readonly bottom: number;
  readonly colour: Colour;
  readonly glow: Colour;
}

const field = (top: number, bottom: number, colour: Colour, glow: Colour): Field => ({
  top,
  bottom,
  colour,
  glow,
});

const schemes = [
  {
    ground: 0x5a1620,
    fields: [
      field(0.04, 0.55, 0xc42d1a, 0xe24f1e),
      field(0.56, 0.67, 0x2c0f18, 0x45121c),
      field(0.68, 0.96, 0xdc601c, 0xf2952e),
    ],
  },
  {
    ground: 0x141b38,
    fields: [
      field(0.04, 0.4, 0x1b3290, 0x2f58bd),
      field(0.4, 0.46, 0x7f9fbd, 0xd8dfd6),
      field(0.46, 0.96, 0x0d4347, 0x1a6f66),
    ],
  },
  {
    ground: 0xdf9450,
    fields: [
      field(0.36, 0.97, 0xf0ab1e, 0xf9d04e),
      field(0.25, 0.35, 0xefd9ba, 0xfaf1de),
      field(0.03, 0.24, 0xd24a5e, 0xe9788a),
    ],
  },
  {
    ground: 0x3f2c40,
    fields: [field(0.04, 0.66, 0x231429, 0x4a1f42), field(0.68, 0.95, 0x9a3f26, 0xdd8442)],
  },
];

function soak(
  paint: WetPaint,
  { width, height, unit, chance }: Sheet,
  { top, bottom, colour, glow }: Field,
): void {
  const { cloud, streak } = noise();
  const shift = chance.between(0, 512) | 0;
  const margin = width * chance.between(0.04, 0.055);
  const bleed = 1 / (Math.min(36, (bottom - top) * 330) * unit);
  const last = Math.min(height, (bottom + 0.02) * height);
  for (let y = Math.max(0, (top - 0.02) * height) | 0; y < last; y++) {
    const down = clamp(Math.min(y - top * height, bottom * height - y) * bleed * 0.5 + 0.3);
    const swell = Math.sin(clamp((y / height - top) / (bottom - top)) * Math.PI);
    for (let x = 0; x < width; x++) {
      const fromSide = Math.min(x, width - x);
      const across = clamp((fromSide - margin) * bleed * 0.5 + 0.3);
      const blot = sample(cloud, x + shift, y * 2 + shift);
      const brush = sample(streak, y * 4 + shift, x);
      const body = across * down;
      const cover = clamp(body * (2 + blot * 1.2 + brush * 0.3) - 0.22);
      const light = clamp((swell * fromSide * 1.3) / width + blot * 0.42 + brush * 0.1 + 0.15);
      paint.touch(x, y, mix(colour, glow, light), cover * cover * (3 - 2 * cover));
    }
  }
}

export function paintColourField(sheet: Sheet): void {
  const { ground, fields } = cycle(schemes, sheet.variant);
  const paint = new WetPaint(sheet, ground);
  for (const each of fields) soak(paint, sheet, each);
  paint.dry();
}
