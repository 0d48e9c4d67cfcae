import { cycle } from '../chance.ts';
import { type Colour, css } from '../colour.ts';
import { fillDisc, fillGround, fillPolygon, type Sheet, TURN } from '../sheet.ts';

const schemes = [
  {
    ground: 0xe9dfc8,
    angle: -1.0,
    disc: 0xc9301f,
    centre: [0.58, 0.36],
    radius: 260,
    veil: 0xd6c8a8,
    line: 0x1a191b,
    beams: [0x1a191b, 0x1a191b, 0x8c887e, 0x1a191b, 0xdda32c],
  },
  {
    ground: 0xeee8d9,
    angle: -0.3,
    disc: 0x1b1b20,
    centre: [0.76, 0.27],
    radius: 105,
    veil: 0xd3d5cd,
    line: 0x1b1b20,
    beams: [0x1f4389, 0xd59a2d, 0x1b1b20, 0x6f93b5, 0xb63a24],
  },
  {
    ground: 0x16171d,
    angle: 0.72,
    disc: 0xd3a23e,
    centre: [0.42, 0.43],
    radius: 250,
    veil: 0x242834,
    line: 0xd9d2c0,
    beams: [0xefe8d6, 0xc9301f, 0x55627a, 0xefe8d6, 0xc9301f],
  },
] as const;

export function paintConstructivist(sheet: Sheet): void {
  const { context, width, height, unit, chance } = sheet;
  const { ground, angle, disc, centre, radius, veil, line, beams } = cycle(schemes, sheet.variant);
  const beam = (x: number, y: number, length: number, breadth: number, colour: Colour): void => {
    context.fillStyle = css(colour);
    context.fillRect(x - length / 2, y - breadth / 2, length, breadth);
  };
  fillGround(sheet, ground);
  fillPolygon(
    sheet,
    [
      [0, height * 0.95],
      [width, height * 0.2],
      [width, height],
      [0, height],
    ],
    veil,
  );
  fillDisc(sheet, [centre[0] * width, centre[1] * height], radius * unit, disc);
  context.save();
  context.translate(width / 2, height * 0.53);
  context.scale(unit, unit);
  context.rotate(angle);
  context.strokeStyle = css(line);
  context.lineWidth = 2.5;
  context.beginPath();
  context.arc(-170, 40, 215, 0, TURN);
  for (let cable = 0; cable < 7; cable++) {
    context.moveTo(-110, -300);
    context.lineTo(60 + cable * 62, 0);
  }
  context.stroke();
  fillPolygon(
    sheet,
    [
      [-470, 150],
      [130, 95],
      [130, 215],
    ],
    beams[2],
  );
  beam(0, 0, 980, 62, beams[0]);
  for (let index = 1; index < 9; index++) {
    beam(
      chance.around(260),
      (index % 2 === 0 ? -1 : 1) * (40 + index * 21),
      chance.between(120, 520) - index * 8,
      chance.pick([7, 14, 26, 42]),
      cycle<Colour>(beams, index),
    );
  }
  context.rotate(TURN / 4);
  beam(0, 110, 640, 20, beams[1]);
  for (let index = 0; index < 4; index++)
    beam(150 + index * 14, -230 - index * 30, 230 - index * 42, 11, cycle<Colour>(beams, index));
  beam(-150, 330, 84, 84, beams[4]);
  fillDisc(sheet, [290, -40], 30, disc);
  context.restore();
}
