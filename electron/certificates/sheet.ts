import PDFDocument from 'pdfkit';
import { faces, type Face, type ScriptFont } from '../pdf/fonts.ts';
import { Lettering, type Pen } from '../pdf/lettering.ts';
import { printable, spell } from '../pdf/letters.ts';

export const colours = {
  ink: '#1f1c18',
  muted: '#635c51',
  gold: '#96742c',
  mark: '#9c2f24',
  wall: '#f3efe6',
};

const SHRINK = 0.95;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Style {
  readonly size: number;
  readonly face?: Face;
  readonly colour?: string;
  readonly align?: 'left' | 'center';
  readonly spacing?: number;
}

/** One A4 page, on which text always fits its box and never shows a missing glyph. */
export class Sheet {
  readonly pdf: PDFKit.PDFDocument;
  /** The texts that could not be printed in full. */
  readonly unprintable = new Set<string>();
  readonly #scripts: readonly ScriptFont[];

  constructor(options: PDFKit.PDFDocumentOptions, scripts: readonly ScriptFont[]) {
    this.#scripts = scripts;
    // The verifier reads no compressed stream.
    this.pdf = new PDFDocument({ ...options, size: 'A4', margin: 0, compress: false, font: '' });
    for (const [name, { bytes }] of Object.entries(faces)) this.pdf.registerFont(name, bytes);
  }

  /** Sets the text at the largest size that fits, in the middle of the box's height. */
  write(text: string, box: Box, style: Style): void {
    const { face = 'regular', colour = colours.ink, align = 'center', spacing = 0 } = style;
    const { letters, whole } = spell(text, face, this.#scripts);
    if (!whole) this.unprintable.add(text);
    const pen = { pdf: this.pdf.fillColor(colour), face, size: style.size, spacing, liningDigits: true };
    if (letters.some(({ script }) => script)) writeLines(pen, new Lettering(letters), box, align);
    else writeGaramond(pen, printable(text, faces[face].font).printed, box, align);
  }
}

/** pdfkit breaks the lines, as it did in the first edition. It knows one font and one direction. */
function writeGaramond(
  { pdf, face, size, spacing }: Pen,
  text: string,
  box: Box,
  align: Style['align'],
): void {
  const options = { width: box.width, align, characterSpacing: spacing, features: ['lnum' as const] };
  const heightAt = (tried: number): number => pdf.font(face).fontSize(tried).heightOfString(text, options);
  let fitted = size;
  while (heightAt(fitted) > box.height) fitted *= SHRINK;
  pdf.text(text, box.x, box.y + (box.height - heightAt(fitted)) / 2, options);
}

/** Lines stand where Garamond's would. */
function writeLines(pen: Pen, text: Lettering, box: Box, align: Style['align']): void {
  const { ascent, descent, unitsPerEm } = faces[pen.face].font;
  const lineHeight = ((ascent - descent) / unitsPerEm) * pen.size;
  const lines = text.wrapped(pen, box.width);
  const spare = box.height - lines.length * lineHeight;
  if (spare < 0) {
    writeLines({ ...pen, size: pen.size * SHRINK }, text, box, align);
    return;
  }
  const baseline = box.y + spare / 2 + (ascent / unitsPerEm) * pen.size;
  for (const [index, line] of lines.entries()) {
    const indent = align === 'center' ? (box.width - line.width(pen)) / 2 : 0;
    line.draw(pen, box.x + indent, baseline + index * lineHeight);
  }
}
