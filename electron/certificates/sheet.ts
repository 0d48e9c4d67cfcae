import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import { GAP } from './wording.ts';

export const colours = {
  ink: '#1f1c18',
  muted: '#635c51',
  gold: '#96742c',
  mark: '#9c2f24',
  wall: '#f3efe6',
};

function loadFace(name: string): { bytes: Buffer; font: Font } {
  const file = `@expo-google-fonts/eb-garamond/${name}/EBGaramond_${name}.ttf`;
  const bytes = readFileSync(createRequire(import.meta.url).resolve(file));
  return { bytes, font: create(bytes) as Font };
}

export const faces = {
  regular: loadFace('400Regular'),
  italic: loadFace('400Regular_Italic'),
  bold: loadFace('600SemiBold'),
};

/** The text on one line, with a mark in place of the letters that the font lacks. */
export function printable(text: string, font: Font): { printed: string; whole: boolean } {
  const plain = text
    .normalize('NFC')
    .replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replaceAll(/[\u00a0\u202f]/g, '\u00a0')
    .replaceAll(/[^\S\u00a0]+/g, ' ');
  const marked = plain.replaceAll(/./gsu, (letter) =>
    font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0) ? letter : '\uffff',
  );
  return { printed: marked.replaceAll(/\uffff+/g, GAP), whole: !marked.includes('\uffff') };
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Style {
  readonly size: number;
  readonly face?: keyof typeof faces;
  readonly colour?: string;
  readonly align?: 'left' | 'center';
  readonly spacing?: number;
}

/** One A4 page, on which text always fits its box and never shows a missing glyph. */
export class Sheet {
  readonly pdf: PDFKit.PDFDocument;
  /** The texts that could not be printed in full. */
  readonly unprintable = new Set<string>();

  constructor(options: PDFKit.PDFDocumentOptions) {
    // Compression differs from one processor to another, and the same statement must give the same bytes.
    this.pdf = new PDFDocument({ ...options, size: 'A4', margin: 0, compress: false, font: '' });
    for (const [name, { bytes }] of Object.entries(faces)) this.pdf.registerFont(name, bytes);
  }

  /** Sets the text at the largest size that fits, in the middle of the box's height. */
  write(text: string, box: Box, style: Style): void {
    const { face = 'regular', colour = colours.ink, align = 'center', spacing = 0 } = style;
    const { printed, whole } = printable(text, faces[face].font);
    if (!whole) this.unprintable.add(text);
    const options = { width: box.width, align, characterSpacing: spacing, features: ['lnum' as const] };
    const heightAt = (size: number): number =>
      this.pdf.font(face).fontSize(size).heightOfString(printed, options);
    let { size } = style;
    while (heightAt(size) > box.height) size *= 0.95;
    this.pdf.fillColor(colour).text(printed, box.x, box.y + (box.height - heightAt(size)) / 2, options);
  }
}
