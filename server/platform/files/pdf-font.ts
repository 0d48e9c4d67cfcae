import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { create, type Font } from 'fontkit';

/** The bundled server carries the font beside itself. */
const file = path.join(
  import.meta.dirname,
  import.meta.filename.endsWith('.ts')
    ? '../../../node_modules/@expo-google-fonts/eb-garamond/400Regular/EBGaramond_400Regular.ttf'
    : 'fonts/garamond.ttf',
);

/** EB Garamond, for the server's PDFs. It has Latin, Greek and Cyrillic, where pdfkit's own fonts have Western letters. */
export function readPdfFont(): Promise<Buffer> {
  return readFile(file);
}

/** Writes each character that the font lacks as its Unicode number, where it would print an empty box. */
export function spellerFor(content: Buffer): (text: string) => string {
  const font = create(content) as Font;
  return (text) =>
    text.replaceAll(/\S/gu, (letter) => {
      const code = letter.codePointAt(0) ?? 0;
      return font.hasGlyphForCodePoint(code)
        ? letter
        : `[U+${code.toString(16).toUpperCase().padStart(4, '0')}]`;
    });
}
