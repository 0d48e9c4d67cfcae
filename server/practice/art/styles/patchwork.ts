import { cycle } from '../chance.ts';
import { type Colour, css, ramp, shade } from '../colour.ts';
import { fillGround, fillPolygon, type Point, type Sheet, trace, TURN } from '../sheet.ts';

const schemes = [
  {
    columns: 11,
    roofs: 0.34,
    heart: [0.45, 0.6],
    tones: [0xf4dfae, 0xe8ae58, 0xd9795a, 0xd9a08f, 0xc9b48c, 0x6fa5a3],
    sparks: [0x3f9398, 0xb0452f, 0xf6ecd2, 0x8a6a8e],
  },
  {
    columns: 12,
    roofs: 0,
    heart: [0.52, 0.48],
    tones: [0xfbf0dc, 0xf2a9ae, 0xe6c35c, 0x6f9a5a, 0x2c5a48, 0x1c302e],
    sparks: [0xd9586c, 0x9dba8a, 0x56708a],
  },
  {
    columns: 8,
    roofs: 0.4,
    heart: [0.5, 0.62],
    tones: [0x6d94c0, 0x3f62a5, 0x3a3f86, 0x1f3468, 0x161d42],
    sparks: [0xf6c74a, 0xee9a3a, 0x3f8592],
  },
] as const;

export function paintPatchwork(sheet: Sheet): void {
  const { context, width, height, unit, chance } = sheet;
  const { columns, roofs, heart, tones, sparks } = cycle(schemes, sheet.variant);
  const rows = Math.round((columns * height) / width);
  const margin = 34 * unit;
  const rule = (count: number, extent: number): number[] =>
    trace(
      count,
      (t) =>
        margin +
        (extent - 2 * margin) *
          (t + Math.sin(t * TURN) * 0.04 + (t % 1 === 0 ? 0 : chance.around(0.22 / count))),
    );
  const xs = rule(columns, width);
  const knots = rule(rows, height).map((y) =>
    xs.map((x): Point => [x + chance.around(6 * unit), y + chance.around(8 * unit)]),
  );
  const knot = (column: number, row: number): Point => cycle(cycle(knots, row), column);
  const wash = (points: readonly Point[], colour: Colour): void => {
    fillPolygon(sheet, points, colour);
    // Pigment gathers at the rim as a wash dries.
    context.closePath();
    context.strokeStyle = css(shade(colour, -0.16));
    context.stroke();
  };
  fillGround(sheet, 0xf1e9d6);
  context.lineWidth = 1;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const distance = Math.hypot((column + 0.5) / columns - heart[0], (row + 0.5) / rows - heart[1]) * 1.7;
      const tone = (drift: number): Colour => ramp(tones, distance + drift);
      const bright = (): boolean => chance.odds(0.3 - distance * 0.26);
      const [left, bottom] = knot(column, row + 1);
      const [right, foot] = knot(column + 1, row + 1);
      const top = knot(column, row)[1];
      const rise = (t: number, lift: number): Point => [
        left + (right - left) * t,
        bottom + (foot - bottom) * t - (bottom - top) * lift,
      ];
      wash(
        [knot(column, row), knot(column + 1, row), [right, foot], [left, bottom]],
        bright() ? chance.pick<Colour>(sparks) : tone(chance.around(0.24)),
      );
      if (row > 0 && chance.odds(roofs)) {
        const dome = trace(14, (t) => rise(0.5 - Math.cos(t * Math.PI) / 2, Math.sin(t * Math.PI) * 0.65));
        wash(
          chance.odds(0.35) ? dome : [rise(0, 0), rise(0.5, 0.9), rise(1, 0)],
          shade(tone(chance.pick([-0.35, 0.35])), -0.14),
        );
      } else if (chance.odds(roofs * 0.8)) {
        wash(
          [rise(0.36, 0.2), rise(0.36, 0.68), rise(0.64, 0.68), rise(0.64, 0.2)],
          chance.pick<Colour>(sparks),
        );
      }
    }
  }
}
