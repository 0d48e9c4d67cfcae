import { sha256 } from '../../storage/files.ts';
import { glyphsOf, type Glyph } from './glyphs.ts';
import type { Page } from './page.ts';
import { demand, Scanner, type Value } from './syntax.ts';

/** One thing that a page shows: a letter, a line, a filled shape or a picture. */
export interface Mark {
  readonly what: string;
  /** Its colour, size and geometry on the page. */
  readonly measures: readonly number[];
  /** Where a letter stands. */
  readonly letter?: { readonly x: number; readonly y: number; readonly size: number };
}

type Matrix = readonly [number, number, number, number, number, number];
const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

const apply = ([a, b, c, d, e, f]: Matrix, x: number, y: number): [number, number] => [
  a * x + c * y + e,
  b * x + d * y + f,
];

function within(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const turn: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  return [...apply(turn, a, b), ...apply(turn, c, d), ...apply(outer, e, f)];
}

interface State {
  readonly axes: Matrix;
  readonly fill: readonly number[];
  readonly stroke: readonly number[];
  readonly lineWidth: number;
  readonly font?: (id: number) => Glyph;
  readonly size: number;
  readonly spacing: number;
}

/** The operands of each operator that a certificate uses: n is a number, s a name, o an array or a dictionary. */
const OPERANDS = new Map(
  Object.entries({
    q: '',
    Q: '',
    cm: 'nnnnnn',
    w: 'n',
    cs: 's',
    CS: 's',
    scn: 'nnn',
    SCN: 'nnn',
    re: 'nnnn',
    m: 'nn',
    l: 'nn',
    S: '',
    f: '',
    Do: 's',
    BT: '',
    ET: '',
    Tm: 'nnnnnn',
    Tf: 'sn',
    Tc: 'n',
    TJ: 'o',
    BDC: 'so',
    EMC: '',
  }),
);
/** Far more than the longest QR code needs. */
const MAX_CONTENT_BYTES = 1e6;

function* operationsOf(content: string): Generator<[string, Value[]]> {
  demand(content.length <= MAX_CONTENT_BYTES);
  const scanner = new Scanner(content);
  let operands: Value[] = [];
  while (!scanner.skip(/[ \n]*$/y)) {
    const value = scanner.value();
    if (typeof value !== 'string' || value.startsWith('/')) {
      operands.push(value);
      continue;
    }
    demand(OPERANDS.get(value) === operands.map((operand) => (typeof operand)[0]).join(''));
    yield [value, operands];
    operands = [];
  }
}

/** All that the page shows, in the order of drawing, however its file numbers, names and groups things. */
export function inkOf({ MediaBox, Contents, Resources }: Page): Mark[] {
  const marks: Mark[] = [{ what: 'paper', measures: MediaBox }];
  const fonts = new Map(Object.entries(Resources.Font).map(([name, font]) => [`/${name}`, glyphsOf(font)]));
  const pictures = new Map(
    Object.entries(Resources.XObject).map(([name, { $stream, Width, Height, ColorSpace }]) => [
      `/${name}`,
      `${sha256(Buffer.from($stream, 'latin1'))} ${Width} ${Height} ${ColorSpace}`,
    ]),
  );
  const saved: State[] = [];
  const black = [0, 0, 0];
  let state: State = { axes: IDENTITY, fill: black, stroke: black, lineWidth: 1, size: 0, spacing: 0 };
  let path = { steps: '', points: [] as number[] };
  /** Between BT and ET. */
  let text: Matrix | undefined;

  function show(items: Value | undefined): void {
    const { font, size, spacing, axes, fill } = state;
    demand(font && Array.isArray(items));
    const advance = (by: number): Matrix => (text = within(text ?? IDENTITY, [1, 0, 0, 1, by, 0]));
    for (const item of items) {
      if (typeof item === 'number') {
        advance((-item * size) / 1000);
        continue;
      }
      demand(typeof item === 'string' && /^<(?:[\da-f]{4})*>$/.test(item));
      for (const id of item.match(/\w{4}/g) ?? []) {
        const glyph = font(Number.parseInt(id, 16));
        const [a, b, c, d, x, y] = within(axes, advance(0));
        const measures = [...fill, ...[a, b, c, d].map((factor) => factor * size)];
        if (glyph.shape) marks.push({ what: glyph.shape + glyph.text, measures, letter: { x, y, size } });
        advance((glyph.width * size) / 1000 + spacing);
      }
    }
  }

  for (const [operator, operands] of operationsOf(Contents)) {
    const numbers = operands.filter((operand) => typeof operand === 'number');
    const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = numbers;
    const name = operands.find((operand) => typeof operand === 'string') ?? '';
    // Viewers disagree about a text operator outside a text, and about any other inside one.
    demand(/^(?:T.|ET)$/.test(operator) === (text !== undefined));
    switch (operator) {
      case 'q':
        saved.push(state);
        break;
      case 'Q': {
        const earlier = saved.pop();
        demand(earlier);
        state = earlier;
        break;
      }
      case 'cm':
        state = { ...state, axes: within(state.axes, [a, b, c, d, e, f]) };
        break;
      case 'w':
        state = { ...state, lineWidth: a };
        break;
      case 'cs':
      case 'CS':
      case 'scn':
      case 'SCN':
        demand(numbers.length > 0 || name === '/DeviceRGB');
        state = { ...state, [/[a-z]/.test(operator) ? 'fill' : 'stroke']: [a, b, c] };
        break;
      case 're':
      case 'm':
      case 'l':
        path.steps += operator;
        path.points.push(...apply(state.axes, a, b), ...apply(state.axes, a + c, b + d));
        break;
      case 'S':
      case 'f': {
        const pen = operator === 'f' ? state.fill : [...state.stroke, state.lineWidth];
        marks.push({
          what: path.steps + operator,
          measures: [pen, state.axes.slice(0, 4), path.points].flat(),
        });
        path = { steps: '', points: [] };
        break;
      }
      case 'Do':
        marks.push({ what: `picture ${pictures.get(name)}`, measures: state.axes });
        break;
      case 'BT':
      case 'ET':
        text = operator === 'BT' ? IDENTITY : undefined;
        break;
      case 'Tm':
        text = [a, b, c, d, e, f];
        break;
      case 'Tf': {
        const font = fonts.get(name);
        demand(font);
        state = { ...state, font, size: a };
        break;
      }
      case 'Tc':
        state = { ...state, spacing: a };
        break;
      case 'TJ':
        show(operands[0]);
        break;
      default:
        // A span that says what its glyphs spell, or its end.
        marks.push({ what: JSON.stringify(operands), measures: [] });
    }
  }
  return marks;
}

/** Rounding, in points or in shares of a colour. */
const ROUNDING = 0.01;
/** How far, in points, another library may set a letter. */
const DRIFT = 3;
/** How far, in ems, a letter may move from its neighbour: too little to hide even a decimal point. */
const KERNING = 0.05;

/** Whether a page shows what the model does, and nothing else. */
export function sameInk(page: readonly Mark[], model: readonly Mark[]): boolean {
  let previous: { y: number; dx: number; dy: number } | undefined;
  return (
    page.length === model.length &&
    model.every(({ what, measures, letter }, index) => {
      const mark = page[index];
      if (mark?.what !== what || mark.measures.length !== measures.length) return false;
      if (!measures.every((measure, at) => Math.abs(measure - (mark.measures[at] ?? 0)) <= ROUNDING))
        return false;
      if (!letter || !mark.letter) return true;
      const [dx, dy] = [mark.letter.x - letter.x, mark.letter.y - letter.y];
      const neighbour = previous && Math.abs(previous.y - letter.y) < letter.size ? previous : { dx, dy };
      previous = { y: letter.y, dx, dy };
      return (
        Math.hypot(dx, dy) <= DRIFT &&
        Math.hypot(dx - neighbour.dx, dy - neighbour.dy) <= KERNING * letter.size
      );
    })
  );
}
