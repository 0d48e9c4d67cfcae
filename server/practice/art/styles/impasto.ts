import { cycle } from '../chance.ts';
import { BLACK, type Colour, ramp, shade } from '../colour.ts';
import type { Sheet } from '../sheet.ts';
import { type Stroke, WetPaint } from '../wet-paint.ts';

const schemes = [
  {
    horizon: 0.52,
    slope: -0.12,
    sky: [0x232c3d, 0x3a4a60, 0x61738a, 0xb4b9b0],
    land: [0xf5d558, 0xe9b024, 0xd08f1c, 0x77702a],
    accents: [0x1b2a22, 0x2f4a30, 0xb8431f],
  },
  {
    horizon: 0.58,
    slope: 0,
    sky: [0x8f9ba3, 0xb9bfbd, 0xdcd9cd, 0xefe6d2],
    land: [0x8fa9a0, 0x527c78, 0x35595e, 0x223a45],
    accents: [0xc8321f, 0x1a2028, 0xc8321f, 0xf3eee0],
  },
  {
    horizon: 0.68,
    slope: 0.1,
    sky: [0x99171e, 0xc8241c, 0xe4451d, 0xf48a2a],
    land: [0x7d3d86, 0x4b2a70, 0x2f1f52, 0x1c1636],
    accents: [0xf6c63a, 0x181326, 0xf0d9c0],
  },
  {
    horizon: 0.36,
    slope: 0.05,
    sky: [0x3f78b5, 0x76a6d0, 0xc5dbe2],
    land: [0xf2ebdf, 0xe9aaa5, 0xf3dfd2, 0xd4777f, 0x9a8aa8],
    accents: [0x2b4668, 0xfaf6ec, 0x5d7a66],
  },
];

export function paintImpasto(sheet: Sheet): void {
  const { width, height, unit, chance } = sheet;
  const { horizon, slope, sky, land, accents } = cycle(schemes, sheet.variant);
  const skyline = horizon * height;
  const colourAt = (y: number, drift: number): Colour =>
    y < skyline ? ramp(sky, y / skyline + drift) : ramp(land, (y - skyline) / (height - skyline) + drift);
  const paint = new WetPaint(sheet, BLACK);
  for (let y = 0; y < height; y++) paint.band(y, y + 1, shade(colourAt(y, 0), -0.07));

  const slabs: Stroke[] = [];
  for (let y = 20 * unit; y < height + 20 * unit;) {
    // Slabs shrink towards the horizon, which is all the perspective there is.
    const far = Math.abs(y - skyline) / height;
    const breadth = (34 + far * 190) * unit;
    for (let x = chance.between(0, 80) * unit; x < width + 80 * unit;) {
      const length = chance.between(170, 380) * unit;
      const angle =
        (y < skyline ? slope : -slope) * far * 4 +
        chance.around(0.03 + far * 0.3) +
        (chance.odds(0.5) ? Math.PI : 0);
      slabs.push({
        x,
        y: y + chance.around(breadth * 0.25),
        angle,
        length,
        breadth,
        colour: colourAt(y, chance.around(0.24)),
        tint: shade(colourAt(y, chance.around(0.3)), 0.06),
        dryness: chance.between(0.2, 0.85),
        taper: 0.1,
        relief: 0.09,
      });
      x += length * 0.85;
    }
    y += breadth * 0.85;
  }
  const focus = width * chance.pick([0.36, 0.62]);
  for (let block = 0; block < 13; block++) {
    const colour = cycle(accents, block);
    slabs.push({
      x: focus + chance.around(0.3) * width,
      y: skyline + chance.around(20) * unit,
      angle: chance.around(0.06),
      length: chance.between(65, 170) * unit,
      breadth: chance.between(22, 62) * unit,
      colour,
      tint: shade(colour, 0.12),
      dryness: 0.3,
      taper: 0.05,
    });
  }
  for (const slab of slabs) {
    // The lip of paint that the knife leaves casts a thin shadow.
    const lip = shade(slab.colour, -0.22);
    paint.stroke({
      ...slab,
      y: slab.y + slab.breadth / 2 - 6 * unit,
      length: slab.length * 0.8,
      breadth: 9 * unit,
      colour: lip,
      tint: slab.tint,
      taper: 0.6,
    });
    paint.stroke(slab);
  }
  paint.dry();
}
