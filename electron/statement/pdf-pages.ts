import PDFDocument from 'pdfkit';
import { colours } from '../certificates/sheet.ts';
import { faces, scriptFonts, type Face } from '../pdf/fonts.ts';
import { Lettering, type Pen } from '../pdf/lettering.ts';
import { spell } from '../pdf/letters.ts';

/** A4, on its side. */
export const PAGE = { width: 841.89, height: 595.28, margin: 44 };
export const WIDTH = PAGE.width - 2 * PAGE.margin;

export interface Style {
  readonly size: number;
  /** Helvetica, whose digits line up, is for figures: a text with other than Western letters is set in Garamond. */
  readonly face?: Face | 'Helvetica' | 'Helvetica-Bold';
  readonly colour?: string;
  readonly align?: 'left' | 'right' | 'center';
  readonly spacing?: number;
  /** For a name or a title, which may be of any length. Whatever else is too long shrinks. */
  readonly cut?: boolean;
}

const isEmbedded = (face: string): face is Face => face in faces;
const WESTERN = /^[ -~\u00a0-\u00ff\u202f€—†’Œœ]*$/;
const INDENT = { left: 0, center: 0.5, right: 1 };

/** A PDF whose pages are handed over as they are finished, so that none stays in memory. */
export class PdfPages {
  readonly pdf: PDFKit.PDFDocument;
  /** Some text has letters that the fonts lack. */
  hasGaps = false;
  readonly #lettered = new Map<string, Lettering>();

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

  /** One line on the baseline `y`, no wider than `width`. Returns its width. */
  line(text: string, x: number, y: number, width: number, style: Style): number {
    const { face = 'regular', size, colour = colours.ink, align = 'left', spacing = 0, cut = false } = style;
    const pdf = this.pdf.fillColor(colour);
    const fit = (natural: number): { scale: number; used: number; left: number } => {
      const used = Math.min(natural, width);
      return { scale: natural > width ? width / natural : 1, used, left: x + (width - used) * INDENT[align] };
    };
    if (!isEmbedded(face) && WESTERN.test(text)) {
      const printed = text.replaceAll('\u202f', '\u00a0');
      const { scale, used, left } = fit(pdf.font(face).fontSize(size).widthOfString(printed));
      pdf.fontSize(size * scale).text(printed, left, y, { lineBreak: false, baseline: 'alphabetic' });
      return used;
    }
    const pen = { pdf, face: isEmbedded(face) ? face : 'regular', size, spacing, liningDigits: size > 10 };
    const lettering = this.#letter(text, pen, cut ? width : Infinity);
    const { scale, used, left } = fit(lettering.width(pen));
    lettering.draw({ ...pen, size: size * scale, spacing: spacing * scale }, left, y);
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

  #letter(text: string, pen: Pen, width: number): Lettering {
    const key = `${pen.face}/${pen.size}/${width}/${text}`;
    const known = this.#lettered.get(key);
    if (known) return known;
    const { letters, whole } = spell(text, pen.face, scriptFonts);
    if (!whole) this.hasGaps = true;
    const fitted = new Lettering(letters).shortened(pen, width);
    this.#lettered.set(key, fitted);
    return fitted;
  }
}
