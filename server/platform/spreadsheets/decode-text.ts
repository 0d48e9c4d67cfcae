import { stripVTControlCharacters } from 'node:util';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { isPackage } from './input-file.ts';
import { BadValue } from './problem.ts';

/** Those that spreadsheets and editors write in English and French. Offered more, the library misjudges short files. */
const includeEncodings = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** A file's text, with composed accents and lines that end in `\n`. The library is large: load this file on demand. */
export function decodeText(bytes: Buffer): string {
  if (isPackage(bytes))
    throw new BadValue({
      en: 'is a workbook or a ZIP archive. Save it as CSV, or unzip it, first.',
      fr: 'est un classeur ou une archive ZIP. Enregistrez-le d’abord en CSV, ou décompressez-le.',
    });
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  if (encoding === null) throw new BadValue({ en: 'is not a text file.', fr: 'n’est pas un fichier texte.' });
  const text = iconv.decode(bytes, encoding);
  if (text.includes('\0'))
    throw new BadValue({ en: 'is not a text file.', fr: 'n’est pas un fichier texte.' });
  if (text.trim() === '') throw new BadValue({ en: 'is empty.', fr: 'est vide.' });
  return stripVTControlCharacters(text)
    .replaceAll(/\r\r?\n|\r/g, '\n')
    .normalize('NFC');
}
