import { cycle } from '../chance.ts';
import { clamp, type Colour, mix, ramp, shade } from '../colour.ts';
import { noise, sample } from '../noise.ts';
import type { Sheet } from '../sheet.ts';
import { WetPaint } from '../wet-paint.ts';

const schemes = [
  {
    horizon: 0.58,
    light: [0.63, 0.34],
    radius: 62,
    core: 0xf58a58,
    halo: 0xfbdcae,
    sky: [0x8f9bd0, 0xbfaed8, 0xecc3c6, 0xf6dcc0],
    water: [0x9a9bcb, 0x94b8cc, 0x6b8fc0, 0x4f6fa8],
    sparks: [0xa9d6cb, 0xf0b3c0, 0xf7ecc9, 0x8e86c9],
  },
  {
    horizon: 0.52,
    light: [0.38, 0.2],
    radius: 58,
    core: 0xfbf6dc,
    halo: 0xa9c6d8,
    sky: [0x16205a, 0x23398a, 0x3559a3, 0x6784b8],
    water: [0x14235a, 0x22508a, 0x1a3a75, 0x111c4a],
    sparks: [0x2a8a8f, 0x6a55a8, 0x3f6fd0, 0x0f1740],
  },
  {
    horizon: 0.6,
    light: [0.3, 0.56],
    radius: 44,
    core: 0xfff0b0,
    halo: 0xfcbc4a,
    sky: [0x3d3585, 0x7d4a9c, 0xd4607a, 0xf7933a],
    water: [0x7a3a6e, 0xc9606a, 0x62448f, 0x2b2d70],
    sparks: [0xe8503c, 0x4a62bd, 0xd977ac, 0xf2a950],
  },
] as const;

export function paintPointillist(sheet: Sheet): void {
  const { width, height, unit, chance } = sheet;
  const { horizon, light, radius, core, halo, sky, water, sparks } = cycle(schemes, sheet.variant);
  const { cloud, streak } = noise();
  const shore = horizon * height;
  const colourAt = (x: number, y: number): Colour => {
    const aside = (x - light[0] * width) / unit;
    if (y < shore) {
      const distance = Math.sqrt(aside ** 2 + ((y - light[1] * height) / unit) ** 2);
      if (distance < radius) return core;
      const air = ramp(
        sky,
        y / shore + sample(cloud, (x * 0.35) / unit, (y * 1.3) / unit) * 0.25 + chance.around(0.13),
      );
      return mix(air, halo, clamp(Math.exp((radius - distance) / 120) * chance.between(0.5, 1.3)));
    }
    const depth = (y - shore) / (height - shore);
    const ripple = sample(streak, x / unit, (y * 0.7) / unit);
    const glitter = Math.exp(-(((aside + ripple * 70) / (radius + depth * 70)) ** 2));
    return chance.odds(glitter * (0.85 + ripple - depth * 0.3))
      ? mix(halo, core, chance.between(0, 1))
      : ramp(water, depth + ripple * 0.3 + chance.around(0.15));
  };
  const paint = new WetPaint(sheet, halo);
  for (let y = 0; y < height; y++)
    paint.band(
      y,
      y + 1,
      shade(y < shore ? ramp(sky, y / shore) : ramp(water, (y - shore) / (height - shore)), 0.14),
    );
  paint.dab(
    light[0] * width,
    light[1] * height,
    radius * unit * 0.9,
    Math.min(radius * unit * 0.9, shore - light[1] * height),
    core,
  );
  const pitch = Math.max(6, 11.5 * unit);
  for (let row = 0; row * pitch * 0.85 < height + pitch; row++) {
    for (let column = (row % 2) / 2; column * pitch < width + pitch; column++) {
      const x = (column + chance.around(0.35)) * pitch;
      const y = (row * 0.85 + chance.around(0.35)) * pitch;
      const local = colourAt(x, y);
      const colour =
        local !== core && chance.odds(0.25) ? mix(local, chance.pick<Colour>(sparks), 0.6) : local;
      const size = pitch * chance.between(0.48, 0.68);
      const stretch = y < shore ? 1 : 1.3;
      paint.dab(x, y, size * stretch, size / stretch, shade(colour, chance.around(0.07)));
    }
  }
  paint.dry();
}
