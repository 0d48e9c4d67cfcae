import { cycle } from '../chance.ts';
import { type Colour, shade } from '../colour.ts';
import { type Sheet, TURN } from '../sheet.ts';
import { WetPaint } from '../wet-paint.ts';

function spatter(paint: WetPaint, { unit, chance }: Sheet, x: number, y: number, colour: Colour): void {
  for (let drop = 0; drop < 7; drop++) {
    const radius = (1.5 + chance.between(0, 1) ** 4 * 6) * unit;
    paint.dab(x + chance.around(130 * unit), y + chance.around(130 * unit), radius, radius, colour);
  }
  const length = chance.between(100, 380) * unit;
  paint.stroke({
    x,
    y: y + length / 2,
    angle: TURN / 4,
    length,
    breadth: 6 * unit,
    colour,
    tint: colour,
    dryness: 0.3,
    bend: chance.around(3),
  });
}

function scaffold(paint: WetPaint, sheet: Sheet): void {
  const { width, height, unit, chance } = sheet;
  // Centre, angle, length, breadth and colour, from the underpainting up.
  const beams = [
    [0.3, 0.3, 0.3, 700, 300, 0xd9d0bd],
    [0.72, 0.72, -0.4, 640, 260, 0xc9c3b6],
    [0.64, 0.4, -1.3, 520, 230, 0xcf2f1b],
    [0.48, 0.72, -0.12, 1080, 135, 0x141315],
    [0.3, 0.5, 1.86, 860, 125, 0x141315],
    [0.54, 0.3, 3.4, 940, 90, 0x141315],
    [0.58, 0.52, -0.75, 950, 66, 0x141315],
    [0.8, 0.56, -1.72, 700, 78, 0x141315],
    [0.24, 0.44, 0.7, 480, 34, 0x141315],
    [0.5, 0.62, 2.9, 520, 36, 0xf1ebdd],
  ] as const;
  for (const [across, down, angle, length, breadth, colour] of beams) {
    const x = across * width;
    const y = down * height;
    paint.stroke({
      x,
      y,
      angle: angle + chance.around(0.06),
      length: length * unit,
      breadth: breadth * unit,
      colour,
      tint: shade(colour, 0.07),
      bend: chance.around(40 * unit),
      dryness: 0.9,
      taper: 0.25,
    });
    spatter(paint, sheet, x, y, colour);
  }
}

function thicket(
  paint: WetPaint,
  sheet: Sheet,
  colours: readonly Colour[],
  heading: (bearing: number) => number,
  curl: number,
): void {
  const { width, height, unit, chance } = sheet;
  const count = 88;
  for (let index = 0; index < count; index++) {
    const late = index / count;
    const bearing = index * 2.4;
    const distance = Math.sqrt(chance.between(0.01, 1)) * (0.45 - late * 0.1);
    const x = width * (0.5 + Math.cos(bearing) * distance);
    const y = height * (0.47 + Math.sin(bearing) * distance);
    const tone = late * (colours.length - 2) + chance.between(0, 2);
    const colour = cycle(colours, tone);
    const length = chance.between(220, 460) * (1 - late * 0.45) * unit;
    paint.stroke({
      x,
      y,
      angle: heading(bearing),
      length,
      breadth: chance.between(45, 130) * (1 - late * 0.72) * unit,
      colour,
      tint: cycle(colours, tone + 1),
      bend: -length * curl * chance.between(-0.3, 1),
      dryness: chance.between(0.5, 1.05),
      taper: 0.6,
      relief: 0.14,
    });
    if (chance.odds(0.22)) spatter(paint, sheet, x, y, colour);
  }
}

const schemes = [
  { ground: 0xefe9db, compose: scaffold },
  {
    ground: 0xf2eee2,
    compose: (paint: WetPaint, sheet: Sheet) =>
      thicket(
        paint,
        sheet,
        [0xb9c8dc, 0x6d9c78, 0x17553f, 0x14286e, 0x2352b8, 0x7ea4dc, 0xf0c22e, 0xf5e08c],
        () => -1.25 + sheet.chance.around(0.6),
        0.14,
      ),
  },
  {
    ground: 0x232026,
    compose: (paint: WetPaint, sheet: Sheet) =>
      thicket(
        paint,
        sheet,
        [0x33403a, 0x4d1428, 0x8f1230, 0xcb1f3d, 0xe8586c, 0xf3a3ad, 0xfae3d8],
        (bearing) => bearing + 1.3 + sheet.chance.around(0.6),
        -0.3,
      ),
  },
];

export function paintGestural(sheet: Sheet): void {
  const { ground, compose } = cycle(schemes, sheet.variant);
  const paint = new WetPaint(sheet, ground);
  compose(paint, sheet);
  paint.dry();
}
