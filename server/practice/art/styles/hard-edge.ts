import { cycle } from '../chance.ts';
import { type Colour, css } from '../colour.ts';
import { fillDisc, fillPolygon, type Sheet, TURN } from '../sheet.ts';

/** Draws in a square from -1 to 1. */
type Motif = (sheet: Sheet, colour: Colour, accent: Colour) => void;

const quarter: Motif = (sheet, colour) => fillDisc(sheet, [-1, -1], 2, colour, 0, TURN / 4);
const diagonal: Motif = (sheet, colour) =>
  fillPolygon(
    sheet,
    [
      [-1, -1],
      [1, -1],
      [-1, 1],
    ],
    colour,
  );
const bow: Motif = (sheet, colour, accent) => {
  quarter(sheet, colour, accent);
  fillDisc(sheet, [-1, -1], 1, accent, 0, TURN / 4);
};
const bowls: Motif = (sheet, colour, accent) => {
  fillDisc(sheet, [0, -1], 1, colour, 0, TURN / 2);
  fillDisc(sheet, [0, 0], 1, accent, 0, TURN / 2);
};
const moon: Motif = (sheet, colour, accent) => {
  fillDisc(sheet, [0, 0], 0.84, colour);
  fillDisc(sheet, [0, 0], 0.84, accent, 0, TURN / 2);
};
const halfMoon: Motif = (sheet, colour) => fillDisc(sheet, [0, 0], 0.84, colour, 0, TURN / 2);
const leaf: Motif = ({ context }, colour, accent) => {
  for (const [centre, from, half] of [
    [-1, 0, colour],
    [1, TURN / 2, accent],
  ] as const) {
    context.fillStyle = css(half);
    context.beginPath();
    context.arc(centre, centre, 2, from, from + TURN / 4);
    context.fill();
  }
};
const arch: Motif = (sheet, colour, accent) => {
  fillDisc(sheet, [0, 0], 0.72, colour);
  sheet.context.fillRect(-0.72, 0, 1.44, 1);
  fillPolygon(
    sheet,
    [
      [0.72, sheet.chance.pick([-0.1, 0.3])],
      [0.72, 1],
      [-0.72, 1],
    ],
    accent,
  );
};

const schemes = [
  {
    columns: 4,
    turns: [0, 1, 2, 3],
    motifs: [quarter, quarter, bow, diagonal, bowls],
    grounds: [0xeee4cf, 0xeee4cf, 0x1a1b22, 0x1f4590],
    figures: [0xcf3a24, 0xe3a52b, 0x1f4590, 0xeee4cf, 0x1a1b22],
  },
  {
    columns: 5,
    turns: [0],
    motifs: [arch],
    grounds: [0xc65d38, 0xe3a678, 0xefdcbd, 0xd9853f, 0xa8432c],
    figures: [0x3a2530, 0x24505c, 0x732b26, 0xf3e5c8, 0xe8b04a],
  },
  {
    columns: 4,
    turns: [0, 1],
    motifs: [leaf, leaf, leaf, leaf, bow],
    grounds: [0x12332e, 0xe9e4d0, 0x1b463c],
    figures: [0x2f7357, 0x86a874, 0xbfcb9c, 0x4f8f72, 0xe7a395],
  },
  {
    columns: 4,
    turns: [0, 1, 1, 3, 3],
    motifs: [moon, moon, halfMoon],
    grounds: [0x101a36, 0x182a52, 0x0c1226],
    figures: [0xd6a847, 0xefe6cf, 0x35548f, 0xb67f31],
  },
];

export function paintHardEdge(sheet: Sheet): void {
  const { context, width, height, chance } = sheet;
  const { columns, turns, motifs, grounds, figures } = cycle(schemes, sheet.variant);
  const rows = Math.round((columns * height) / width);
  const cellWidth = Math.ceil(width / columns);
  const cellHeight = Math.ceil(height / rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const ground = cycle(grounds, row * 2 + column + chance.between(0, 1.4));
      const colour = chance.pick(figures.filter((each) => each !== ground));
      const accent = chance.pick(figures.filter((each) => each !== ground && each !== colour));
      context.save();
      context.transform(
        cellWidth / 2,
        0,
        0,
        cellHeight / 2,
        (column + 0.5) * cellWidth,
        (row + 0.5) * cellHeight,
      );
      context.fillStyle = css(ground);
      context.fillRect(-1, -1, 2, 2);
      context.rotate((chance.pick(turns) * TURN) / 4);
      chance.pick(motifs)(sheet, colour, accent);
      context.restore();
    }
  }
}
