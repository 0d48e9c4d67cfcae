import { cycle } from '../chance.ts';
import { type Colour, css, shade } from '../colour.ts';
import { fillDisc, fillGround, type Sheet, TURN } from '../sheet.ts';

const schemes = [
  {
    tilt: 0.35,
    slices: 4,
    rings: 9,
    colours: [
      0xc92f26, 0xe9772a, 0xf0bd35, 0xefe4c8, 0x4f9a62, 0x1b7383, 0x1f3f8f, 0x1b1c2e, 0x74397f, 0xdd8593,
    ],
    grounds: [0x1f3f8f, 0xe8dcc0, 0x1b1c2e, 0xd9a23a],
    discs: [[0.5, 0.5, 470]],
  },
  {
    tilt: -0.5,
    slices: 4,
    rings: 6,
    colours: [0xf8ecc2, 0xf5c443, 0xe98a2b, 0xc6452d, 0x5c3a7d, 0x2f63a8, 0x1a2c66, 0x3f8f95],
    grounds: [0x121c45, 0x1d3677, 0x181f52, 0x27498c],
    discs: [
      [0.55, 0.85, 300],
      [0.2, 0.42, 370],
      [0.82, 0.4, 310],
      [0.52, 0.25, 190],
    ],
  },
  {
    tilt: Math.PI / 2,
    slices: 2,
    rings: 5,
    colours: [0xf1e7d3, 0xe28f98, 0x25282e, 0x8fb59a, 0xc23f52, 0xb4b2ae, 0x23674f],
    grounds: [0xd9d2c3, 0x4c5559],
    discs: [
      [0.5, 0.19, 235],
      [0.5, 0.8, 250],
      [0.5, 0.49, 310],
    ],
  },
] as const;

export function paintOrphist(sheet: Sheet): void {
  const { context, width, height, unit, chance } = sheet;
  const { tilt, slices, rings, colours, grounds, discs } = cycle(schemes, sheet.variant);
  const sweep = TURN / slices;
  fillGround(sheet, grounds[0]);
  for (const [slice, ground] of grounds.entries()) {
    fillDisc(sheet, [width / 2, height / 2], width + height, ground, tilt + slice * sweep, sweep);
  }
  for (const [across, down, size] of discs) {
    const x = across * width;
    const y = down * height;
    const offsets = Array.from(
      { length: slices },
      (_, slice) => ((slice % 2) * 4 + slice + chance.between(0, 1)) % colours.length,
    );
    for (let ring = rings; ring > 0; ring--) {
      const radius = (size * unit * (ring + (ring < rings ? chance.around(0.25) : 0))) / rings;
      for (const [slice, offset] of offsets.entries()) {
        const colour = cycle<Colour>(colours, ring - 1 + (discs.length > 3 ? offset / 4 : offset));
        const from = tilt + slice * sweep;
        // Each arc drifts in tone from end to end, as a brushload does.
        const tone = context.createLinearGradient(
          x + Math.cos(from) * radius,
          y + Math.sin(from) * radius,
          x + Math.cos(from + sweep) * radius,
          y + Math.sin(from + sweep) * radius,
        );
        tone.addColorStop(0, css(shade(colour, 0.12)));
        tone.addColorStop(1, css(shade(colour, -0.1)));
        context.fillStyle = tone;
        context.beginPath();
        context.arc(x, y, radius, from, from + sweep + 0.004);
        context.arc(
          x,
          y,
          Math.max(0, radius - (size * unit * 1.55) / rings),
          from + sweep + 0.004,
          from,
          true,
        );
        context.fill();
      }
    }
  }
}
