import { readFile } from 'node:fs/promises';
import path from 'node:path';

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
