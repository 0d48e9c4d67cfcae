import bidiFactory from 'bidi-js';
import type { Face } from './fonts.ts';
import type { Letter } from './letters.ts';
import { RIGHT_TO_LEFT } from './shaping.ts';

const bidi = bidiFactory();

export interface Pen {
  readonly pdf: PDFKit.PDFDocument;
  /** Registered in `pdf` under this name. */
  readonly face: Face;
  readonly size: number;
  /** Between Garamond's letters only, since it would part those that join. */
  readonly spacing: number;
  /** Garamond's digits are as tall as capitals. It costs pdfkit's cache of words. */
  readonly liningDigits: boolean;
}

/** Letters of one font and one direction. */
interface Run extends Letter {
  readonly rightToLeft: boolean;
}

const textOf = (letters: readonly Letter[]): string => letters.map(({ text }) => text).join('');

/** One line of text in any scripts, set in the order of the Unicode bidirectional algorithm. */
export class Lettering {
  readonly #letters: readonly Letter[];
  readonly #direction: 'ltr' | 'rtl';
  /** From left to right. */
  readonly #runs: readonly Run[];

  /** A line keeps the `direction` of the paragraph that it comes from. */
  constructor(letters: readonly Letter[], direction?: 'ltr' | 'rtl') {
    const text = textOf(letters);
    const embedding = bidi.getEmbeddingLevels(text, direction);
    const order = bidi.getReorderedIndices(text, embedding);
    const runs: (Run & { text: string; level: number; place: number })[] = [];
    let index = 0;
    for (const { text: letter, script } of letters) {
      const level = embedding.levels[index] ?? 0;
      const last = runs.at(-1);
      if (last && last.script === script && last.level === level) last.text += letter;
      else
        runs.push({ text: letter, script, level, rightToLeft: level % 2 === 1, place: order.indexOf(index) });
      index += letter.length;
    }
    for (const run of runs) {
      // Punctuation between right-to-left words: HarfBuzz does not set Garamond, so it is turned round here.
      if (run.rightToLeft && !run.script)
        run.text = bidi.getReorderedString(run.text, bidi.getEmbeddingLevels(run.text, 'rtl'));
    }
    this.#letters = letters;
    this.#direction = embedding.paragraphs[0]?.level === 1 ? 'rtl' : 'ltr';
    this.#runs = runs.toSorted((a, b) => a.place - b.place);
  }

  width(pen: Pen): number {
    return this.#runs.reduce(
      (sum, run) => sum + pen.spacing + pen.pdf.widthOfString(run.text, select(pen, run)),
      -pen.spacing,
    );
  }

  draw(pen: Pen, left: number, baseline: number): void {
    const { pdf } = pen;
    let x = left;
    for (const run of this.#runs) {
      const options = select(pen, run);
      const write = (): unknown => pdf.text(run.text, x, baseline, options);
      if (run.script && !run.rightToLeft && /\p{Mark}/u.test(run.text)) withActualText(pen, run.text, write);
      else write();
      x += pdf.widthOfString(run.text, options) + pen.spacing;
    }
  }

  /** Itself if it fits, or else its start and an ellipsis. */
  shortened(pen: Pen, width: number): Lettering {
    if (this.width(pen) <= width) return this;
    const start = (count: number): Lettering =>
      new Lettering([...trimmed(this.#letters.slice(0, count)), { text: '…' }], this.#direction);
    return start(longest(this.#letters.length, (count) => start(count).width(pen) <= width));
  }

  /** Lines break at a space, and between letters where there is none. */
  wrapped(pen: Pen, width: number): Lettering[] {
    const lines: Lettering[] = [];
    for (let rest = this.#letters; rest.length > 0;) {
      const letters = rest;
      const start = (count: number): Lettering =>
        new Lettering(trimmed(letters.slice(0, count)), this.#direction);
      const fitting = longest(letters.length, (count) => start(count).width(pen) <= width);
      const afterSpace = letters.slice(0, fitting).findLastIndex(({ text }) => text === ' ') + 1;
      const count = fitting === letters.length ? fitting : afterSpace || fitting || 1;
      lines.push(start(count));
      rest = letters.slice(count);
    }
    return lines;
  }
}

const trimmed = (letters: readonly Letter[]): readonly Letter[] =>
  letters.at(-1)?.text === ' ' ? letters.slice(0, -1) : letters;

/** The greatest count up to `most` that fits, or 0. */
function longest(most: number, fits: (count: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Makes the run's font the current one, and returns the options that set it. */
function select({ pdf, face, size, spacing, liningDigits }: Pen, run: Run): PDFKit.Mixins.TextOptions {
  const line = { lineBreak: false, baseline: 'alphabetic' } as const;
  if (!run.script) {
    pdf.font(face).fontSize(size);
    return { ...line, characterSpacing: spacing, ...(liningDigits && { features: ['lnum'] }) };
  }
  // pdfkit takes a fontkit font, which its published types do not say.
  pdf.font(run.script.open() as unknown as Buffer).fontSize(size * run.script.scale);
  // With a list of features, even an empty one, pdfkit shapes the run whole and not word by word.
  return { ...line, features: run.rightToLeft ? [RIGHT_TO_LEFT] : [] };
}

/** Says what the glyphs spell, for search and copying: Indic scripts print some vowels before their consonant. */
function withActualText({ pdf, size }: Pen, actual: string, write: () => unknown): void {
  // Poppler places the words by the axes and the font size in force at the span's end, which pdfkit has just undone.
  const flip = (): PDFKit.PDFDocument => pdf.save().transform(1, 0, 0, -1, 0, pdf.page.height);
  flip().markContent('Span', { actual });
  flip();
  write();
  const [anyFont] = Object.keys(pdf.page.fonts as object);
  pdf
    .restore()
    .addContent(`BT /${anyFont} ${size.toFixed(2)} Tf ET`)
    .endMarkedContent()
    .restore();
}
