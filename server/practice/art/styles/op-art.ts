import { cycle } from '../chance.ts';
import { clamp, type Colour, ramp } from '../colour.ts';
import { fillGround, fillPolygon, type Point, type Sheet, trace, TURN } from '../sheet.ts';

/** Fills stripes between successive curves; `curve` gives the point at `t` along line `line` (both 0..1). */
function stripes(
  sheet: Sheet,
  count: number,
  colours: (index: number) => Colour,
  curve: (line: number, t: number, odd: boolean) => Point,
): void {
  const edge = (index: number): Point[] =>
    trace(80, (t) => {
      const [x, y] = curve(index / count, t, index % 2 === 1);
      return [x * sheet.width, y * sheet.height];
    });
  for (let index = 0; index < count; index += 2) {
    fillPolygon(sheet, [...edge(index), ...edge(index + 1).toReversed()], colours(index / 2));
  }
}

function swell(sheet: Sheet): void {
  const phase = sheet.chance.between(0, TURN);
  fillGround(sheet, 0xf1ede2);
  stripes(
    sheet,
    76,
    () => 0x15151a,
    (line, t) => [
      line * 1.2 - 0.1 + 0.042 * (1 - t * 0.55) * Math.sin(phase + t * 6 + t ** 3 * 17 + line * 5),
      t,
    ],
  );
}

function silk(sheet: Sheet): void {
  const phase = sheet.chance.between(0, TURN);
  fillGround(sheet, 0xf3ebdc);
  stripes(
    sheet,
    84,
    (index) => cycle([0xe35d4b, 0x1c9a9c, 0x8a72bb, 0x1c9a9c, 0xe35d4b, 0x27407f], index),
    (line, t, odd) => {
      const wave = phase + t * 13 + line * 11;
      return [line * 1.1 - 0.05 + 0.02 * Math.sin(wave) + (odd ? 0.003 + 0.007 * Math.cos(wave) : 0), t];
    },
  );
}

function lens(sheet: Sheet): void {
  const aspect = sheet.height / sheet.width;
  fillGround(sheet, 0x16246b);
  stripes(
    sheet,
    81,
    (index) => ramp([0xb8222f, 0xf2502b, 0xb8222f], index / 40),
    (line, t, odd) => {
      const dx = line - 0.5;
      const dy = (t - 0.5) * aspect;
      const dome = clamp(1 - (dx * dx + dy * dy) / 0.17);
      const lit = clamp(dome * 5) * (0.3 - dx * 1.3 - dy * 1.5) * 0.011;
      return [0.5 + dx * (1 + dome * 0.7) + (odd ? lit - 0.002 : 0), t];
    },
  );
}

export function paintOpArt(sheet: Sheet): void {
  cycle([swell, silk, lens], sheet.variant)(sheet);
}
