import { cycle } from '../chance.ts';
import type { Colour } from '../colour.ts';
import { fillGround, fillPolygon, type Point, type Sheet, trace, TURN } from '../sheet.ts';

const PAPER = 0xf3ecdc;

/** A seaweed growing upward from `foot`, cut as rounded fingers on either side of a swaying stem. */
function frond(sheet: Sheet, foot: Point, tall: number, spread: number, colour: Colour): void {
  const { chance } = sheet;
  const phase = chance.between(0, TURN);
  const lean = chance.around(0.25);
  const stem = (t: number): Point => [
    foot[0] + (Math.sin(phase + t * 4) * 0.12 + lean * (t - 0.5)) * spread,
    foot[1] - t * tall * 0.72,
  ];
  const finger = ([rootX, rootY]: Point, from: number, curl: number, length: number, girth: number): void => {
    const side = (sign: number): Point[] =>
      trace(13, (step) => {
        const t = Math.sin((step * Math.PI) / 2);
        const heading = from + curl * t * 0.5;
        const normal = from + curl * t;
        const half = sign * girth * (0.5 + 1.25 * t * t) * Math.sqrt(1 - t ** 5);
        return [
          rootX + Math.sin(heading) * length * t + Math.cos(normal) * half,
          rootY - Math.cos(heading) * length * t + Math.sin(normal) * half,
        ];
      });
    fillPolygon(sheet, [...side(1), ...side(-1).toReversed()], colour);
  };
  const pairs = chance.pick([3, 4, 4, 5]);
  const girth = Math.min((tall * 0.17) / pairs, spread * 0.16) * chance.between(0.8, 1.05);
  const edge = (sign: number): Point[] =>
    trace(12, (t) => [stem(t)[0] + sign * girth * (0.9 - t * 0.35), stem(t)[1]]);
  fillPolygon(sheet, [...edge(1), ...edge(-1).toReversed()], colour);
  finger(stem(0.96), lean, chance.around(0.7), tall * 0.28, girth);
  for (let pair = 0; pair < pairs; pair++) {
    for (const sign of [-1, 1]) {
      const t = 0.12 + ((pair + chance.between(0, 0.4)) / pairs) * 0.92;
      finger(
        stem(t),
        sign * (1.75 - t * 0.75),
        -sign * chance.between(0.8, 1.4),
        spread * (0.6 + 0.42 * Math.sin(t * 2.9)) * chance.between(0.85, 1.05),
        girth * chance.between(0.85, 1.15),
      );
    }
  }
}

/** Pastes a sheet trimmed by eye, and gives its bottom centre. */
function paste(sheet: Sheet, [left, top]: Point, [across, down]: Point, colour: Colour): Point {
  const corner = (x: number, y: number): Point => [
    left + x * across + sheet.chance.around(9 * sheet.unit),
    top + y * down + sheet.chance.around(9 * sheet.unit),
  ];
  fillPolygon(sheet, [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)], colour);
  return [left + across / 2, top + down];
}

function single(sheet: Sheet): void {
  const { width, height, unit, chance } = sheet;
  paste(sheet, [width * 0.1, height * 0.46], [width * 0.56, height * 0.42], 0xf0c7b4);
  const sun = trace(17, (t): Point => [
    width * 0.77 + Math.cos(t * TURN) * (120 + chance.around(4)) * unit,
    height * 0.17 + Math.sin(t * TURN) * 120 * unit,
  ]);
  fillPolygon(sheet, sun, 0xee7623);
  frond(sheet, [width * 0.48, height * 0.94], height * 0.88, width * 0.39, 0x1a3a9e);
}

function herbarium(sheet: Sheet): void {
  const pairs = [
    [0xf0b81f, 0x17171d],
    [0x1b3f9f, PAPER],
    [0xe88fa2, 0x11603f],
    [0x14764f, 0xf5d9c4],
    [0xdd4326, PAPER],
    [0x1a1a22, 0xf0b81f],
  ] as const;
  const across = sheet.width * 0.305;
  const down = sheet.height * 0.45;
  for (const [index, [ground, weed]] of pairs.entries()) {
    const [x, y] = paste(
      sheet,
      [sheet.width * 0.0425 + (index % 3) * across, sheet.height * 0.05 + Math.floor(index / 3) * down],
      [across, down],
      ground,
    );
    frond(sheet, [x, y - down * 0.07], down * 0.88, across * 0.42, weed);
  }
}

function lagoon(sheet: Sheet): void {
  const { width, height, chance } = sheet;
  for (const [index, blue] of [0x14296b, 0x1766a6, 0x123f8c].entries()) {
    paste(sheet, [width * (0.025 + index * 0.315), height * 0.05], [width * 0.32, height * 0.9], blue);
  }
  for (const [index, weed] of [PAPER, 0xf0705a, PAPER, 0xf5c431, PAPER].entries()) {
    const hanging = index % 2 === 1;
    sheet.context.save();
    if (hanging) sheet.context.transform(1, 0, 0, -1, 0, height);
    frond(
      sheet,
      [width * (0.14 + index * 0.18), height * 0.9],
      height * chance.between(0.66, 0.8),
      width * 0.1,
      weed,
    );
    sheet.context.restore();
  }
}

export function paintCutOut(sheet: Sheet): void {
  fillGround(sheet, PAPER);
  cycle([single, herbarium, lagoon], sheet.variant)(sheet);
}
