import { cycle } from '../chance.ts';
import { type Colour, ramp } from '../colour.ts';
import { fillGround, fillPolygon, type Point, type Sheet, trace } from '../sheet.ts';

/** Bends lane `v` at distance `u` (both 0..1). Each is one-to-one, so ribbons never cross. */
type Current = (u: number, v: number) => Point;

function whirl([x, y]: Point, [centreX, centreY]: Point, radius: number, twist: number): Point {
  const dx = x - centreX;
  const dy = y - centreY;
  const angle = twist * Math.exp(-(dx * dx + dy * dy) / radius ** 2);
  return [
    centreX + dx * Math.cos(angle) - dy * Math.sin(angle),
    centreY + dx * Math.sin(angle) + dy * Math.cos(angle),
  ];
}

const wide = (t: number): number => t * 1.4 - 0.2;

const schemes: readonly {
  ground: Colour;
  lanes: number;
  colours: readonly Colour[];
  spark: Colour;
  current: Current;
}[] = [
  {
    ground: 0xeee6d4,
    lanes: 48,
    colours: [0x12264f, 0x1f4b94, 0x4f86bd, 0xa6c6d8, 0x1f4b94, 0x12264f],
    spark: 0xe5674a,
    current: (u, v) =>
      whirl(
        whirl([wide(u), wide(v) + 0.07 * Math.sin(u * 7 + v * 3)], [0.7, 0.4], 0.27, -1.5),
        [0.2, 0.7],
        0.3,
        0.7,
      ),
  },
  {
    ground: 0x0d1a24,
    lanes: 60,
    colours: [0x16333f, 0x27505a, 0xb98a35, 0xe6c36f, 0x8a642a, 0x1c3d4a],
    spark: 0xf3ead0,
    current: (u, v) =>
      whirl(
        whirl([wide(v) + 0.08 * Math.sin(u * 9 + v * 2), wide(u)], [0.38, 0.3], 0.27, 1.5),
        [0.65, 0.76],
        0.24,
        -1.4,
      ),
  },
  {
    ground: 0xf0dfc0,
    lanes: 26,
    colours: [0x4b2138, 0x9c3a28, 0xd1692f, 0xe6b46c, 0xb8492c, 0x5e2a40],
    spark: 0x2c5d63,
    current: (u, v) =>
      whirl([wide(u), wide(v) + 0.13 * Math.sin(u * 6 + v * 2.5 + 1)], [0.45, 0.5], 0.42, -1.3),
  },
  {
    ground: 0x0d2f31,
    lanes: 40,
    colours: [0x14504c, 0x23806f, 0x7dbb9f, 0xd9ead5, 0x3d977f, 0x155558],
    spark: 0xe9d9a0,
    current: (u, v) => whirl([wide(u), wide(v)], [0.54, 0.5], 0.33, 5),
  },
];

export function paintFlow(sheet: Sheet): void {
  const { width, height, chance } = sheet;
  const { ground, lanes, colours, spark, current } = cycle(schemes, sheet.variant);
  const place = (u: number, v: number): Point => {
    const [x, y] = current(u, v);
    return [x * width, y * height];
  };
  fillGround(sheet, ground);
  for (let v = 0; v < 1;) {
    const lane = chance.pick([0.5, 0.7, 1, 1, 1.9]) / lanes;
    for (let u = chance.between(-0.1, 0); u < 1;) {
      const length = chance.between(0.1, 0.38);
      const bank = (side: number): Point[] =>
        trace(Math.ceil(length * 95), (t) =>
          place(
            u + t * length,
            v + lane / 2 + side * lane * 0.42 * Math.sqrt(Math.min(1, 0.1 + Math.sin(t * Math.PI) * 2.2)),
          ),
        );
      const colour = chance.odds(0.07) ? spark : ramp(colours, v * 1.3 - 0.15 + chance.around(0.3));
      fillPolygon(sheet, [...bank(-1), ...bank(1).toReversed()], colour);
      u += length + 0.004;
    }
    v += lane;
  }
}
