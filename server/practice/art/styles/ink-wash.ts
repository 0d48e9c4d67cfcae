import { cycle } from '../chance.ts';
import { clamp, mix } from '../colour.ts';
import { noise, sample } from '../noise.ts';
import { type Point, type Sheet, TURN } from '../sheet.ts';
import { WetPaint } from '../wet-paint.ts';

const PAPER = 0xefe8d7;
const INK = 0x15171c;
const RED = 0xc43a26;

function ridges(paint: WetPaint, { width, height, unit, chance }: Sheet): void {
  const { cloud, tooth } = noise();
  paint.dab(width * 0.72, height * 0.2, 48 * unit, 48 * unit, RED, 0.88);
  for (const [rank, summit] of [0.6, 0.25, 0.82, 0.42, 0.08].entries()) {
    const shift = chance.between(0, 512) | 0;
    const fade = (170 + rank * 14) * unit;
    const ink = mix(0x46566a, INK, rank / 4);
    const crests = new Float32Array(width).map((_, x) => {
      const peak = Math.exp(-Math.abs(x / width - summit) * 4.5);
      const along = (x * 0.8) / unit;
      const rough =
        sample(cloud, along, shift) * (1 - (along % 1)) + sample(cloud, along + 1, shift) * (along % 1);
      return height * (0.5 + rank * 0.115 - peak * 0.3) + rough * 70 * unit;
    });
    for (const [x, crest] of crests.entries()) {
      const strength = (0.26 + rank * 0.19) * clamp(1.25 - Math.abs(x / width - summit) * 1.5);
      for (let y = Math.max(0, Math.ceil(crest)) | 0; y < Math.min(height, crest + fade); y++) {
        const left = 1 - (y - crest) / fade;
        const wash =
          left * left * (1 + sample(cloud, x * 2 + y + shift, y) * 0.55 + sample(tooth, x, y) * 0.1);
        paint.touch(x, y, ink, wash * strength * clamp((y - crest) / 2));
      }
    }
  }
}

function circle(paint: WetPaint, { width, height, unit, chance }: Sheet): void {
  const { cloud, streak, tooth } = noise();
  const shift = chance.between(512, 1024);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const dx = (x - width / 2) / unit;
      const dy = (y - height * 0.48) / unit;
      const distance = Math.sqrt(dx * dx + dy * dy);
      if (distance < 240 || distance > 395) continue;
      const t = ((Math.atan2(dy, dx) + TURN - 2) % TURN) / TURN;
      const across = distance - 322 + t * 22 - Math.sin(t * 11) * 8;
      if (Math.abs(across) > 74 - t * 28) continue;
      const hair = sample(streak, t * 900 + shift, across * 1.2 + shift);
      const side = (62 - t * 28 + Math.sin(t * 9 + 1) * 7) * Math.sqrt(clamp(t * 30) * (2 - clamp(t * 30)));
      const edge = side - Math.abs(across) + sample(cloud, x * 2, y * 2) * 7 - 3;
      const load =
        1 - t * 1.15 - clamp((t - 0.82) * 8) + hair * 0.85 + across * 0.003 + sample(tooth, x, y) * 0.25;
      paint.touch(x, y, INK, clamp(Math.min(edge * 0.6, load * 4)) * (0.96 - t * 0.1 + hair * 0.06));
    }
  }
  paint.stroke({
    x: width * 0.88,
    y: height * 0.88,
    angle: 0,
    length: 66 * unit,
    breadth: 52 * unit,
    colour: RED,
    tint: RED,
    taper: 0,
  });
}

function reeds(paint: WetPaint, { width, height, unit, chance }: Sheet): void {
  paint.dab(width * 0.19, height * 0.1, 58 * unit, 58 * unit, RED, 0.88);
  for (const [strength, count] of [
    [0.12, 6],
    [0.36, 4],
    [1, 3],
  ] as const) {
    const colour = mix(PAPER, INK, strength);
    const tint = mix(PAPER, INK, strength * 0.72);
    const blade = (
      [x, y]: Point,
      angle: number,
      length: number,
      breadth: number,
      bend: number,
      taper: number,
    ): void =>
      paint.stroke({
        x: x + (Math.cos(angle) * length + Math.sin(angle) * bend) / 2,
        y: y + (Math.sin(angle) * length - Math.cos(angle) * bend) / 2,
        angle,
        length,
        breadth,
        bend,
        taper,
        colour,
        tint,
        dryness: 0.6,
        relief: 0,
      });
    for (let reed = 0; reed < count; reed++) {
      const footX = width * (0.06 + ((reed + chance.between(0, 0.8)) / count) * 0.55);
      const angle = -1.42 + chance.around(0.09);
      const length = height * chance.between(0.55, 0.86);
      const bend = 34 * unit;
      blade([footX, height * 1.02], angle, length, 11 * unit, bend, 0.4);
      for (const t of [0.4, 0.58, 0.76, 0.93]) {
        const bow = bend * ((2 * t - 1) ** 2 - 1);
        const node: Point = [
          footX + Math.cos(angle) * length * t + bow,
          height * 1.02 + Math.sin(angle) * length * t,
        ];
        const leftward = chance.odds(0.25);
        blade(
          node,
          (leftward ? -2.1 : -0.6) + chance.around(0.35),
          chance.between(190, 330) * unit,
          30 * unit,
          (leftward ? -24 : 34) * unit,
          1,
        );
      }
    }
  }
}

export function paintInkWash(sheet: Sheet): void {
  const paint = new WetPaint(sheet, PAPER);
  cycle([ridges, circle, reeds], sheet.variant)(paint, sheet);
  paint.dry();
}
