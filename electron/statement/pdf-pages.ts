import PDFDocument from 'pdfkit';
import { colours, faces, printable } from '../certificates/sheet.ts';

/** A4, on its side. */
export const PAGE = { width: 841.89, height: 595.28, margin: 44 };
export const WIDTH = PAGE.width - 2 * PAGE.margin;

export interface Style {
  readonly size: number;
  /** Helvetica, whose digits line up, is for figures: it has Western letters only. */
  readonly face?: keyof typeof faces | 'Helvetica' | 'Helvetica-Bold';
  readonly colour?: string;
  readonly align?: 'left' | 'right' | 'center';
  readonly spacing?: number;
}

const isEmbedded = (face: string): face is keyof typeof faces => face in faces;

/** A PDF whose pages are handed over as they are finished, so that none stays in memory. */
export class PdfPages {
  readonly pdf: PDFKit.PDFDocument;
  /** Some text has letters that the fonts lack. */
  hasGaps = false;
  readonly #shortened = new Map<string, string>();

  constructor(options: PDFKit.PDFDocumentOptions) {
    this.pdf = new PDFDocument({
      ...options,
      size: 'A4',
      layout: 'landscape',
      margin: 0,
      autoFirstPage: false,
    });
    for (const [name, { bytes }] of Object.entries(faces)) this.pdf.registerFont(name, bytes);
  }

  /** What has been written since the last call. */
  *drain(): Generator<Uint8Array> {
    for (let bytes: unknown = this.pdf.read(); bytes instanceof Uint8Array; bytes = this.pdf.read())
      yield bytes;
  }

  /** One line on the baseline `y`. Words that are too long are cut; figures shrink instead. Returns its width. */
  line(text: string, x: number, y: number, width: number, style: Style): number {
    const { face = 'regular', size, colour = colours.ink, align = 'left', spacing = 0 } = style;
    const options = {
      lineBreak: false,
      baseline: 'alphabetic' as const,
      characterSpacing: spacing,
      // Features turn off pdfkit's cache of words, so only headings have them.
      ...(size > 10 && isEmbedded(face) && { features: ['lnum' as const] }),
    };
    const pdf = this.pdf.font(face).fontSize(size).fillColor(colour);
    const printed = isEmbedded(face)
      ? this.#shorten(text, face, size, width, options)
      : text.replaceAll('\u202f', '\u00a0').replaceAll(/[^ -~\u00a0-\u00ff€—†’Œœ]/gu, '?');
    const natural = pdf.widthOfString(printed, options);
    if (natural > width) pdf.fontSize((size * width) / natural);
    const used = Math.min(natural, width);
    pdf.text(printed, x + (width - used) * { left: 0, center: 0.5, right: 1 }[align], y, options);
    return used;
  }

  /** Returns where it ends. */
  paragraph(text: string, x: number, y: number, width: number): number {
    const options = { width, lineGap: 0.5 };
    return this.pdf.font('regular').fontSize(9.5).fillColor(colours.muted).text(text, x, y, options).y;
  }

  rule(y: number, colour: string, weight: number): void {
    this.pdf
      .moveTo(PAGE.margin, y)
      .lineTo(PAGE.margin + WIDTH, y)
      .lineWidth(weight)
      .stroke(colour);
  }

  #shorten(
    text: string,
    face: keyof typeof faces,
    size: number,
    width: number,
    options: PDFKit.Mixins.TextOptions,
  ): string {
    const key = `${face}/${size}/${width}/${text}`;
    const known = this.#shortened.get(key);
    if (known !== undefined) return known;
    const { printed, whole } = printable(text, faces[face].font);
    if (!whole) this.hasGaps = true;
    const letters = Array.from(printed);
    let fitted = printed;
    while (letters.length > 0 && this.pdf.widthOfString(fitted, options) > width) {
      letters.pop();
      fitted = `${letters.join('').trimEnd()}…`;
    }
    this.#shortened.set(key, fitted);
    return fitted;
  }
}
