import { colours, layOut, PAGE, type Mark } from './pages.ts';
import type { Section } from './sections.ts';

// A verifier draws this again and compares the bytes, in any browser and in any year. So it uses no library, no font
// file and nothing that depends on the system, and what it draws for a given text must never change.

/** Windows-1252 from 0x80 on. */
const HIGH_CODES = '€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ';

function codeOf(letter: string): number {
  if (letter === '\u202f') return 0xa0;
  if (/^[ -~\u00a0-\u00ff]$/.test(letter)) return letter.charCodeAt(0);
  const at = HIGH_CODES.indexOf(letter);
  return at < 0 ? 0 : 0x80 + at;
}

export const isPrintable = (text: string): boolean => Array.from(text).every((letter) => codeOf(letter) > 0);

/** Never less than the letter's width in Times, in tenths of its size. */
function widthOf(letter: string): number {
  if (/[ \u00a0\u202f.,:;ijlt]/.test(letter)) return 3;
  if (/[a-hknopqrsuvxyz\dà-åç-ÿ’«»()-]/.test(letter)) return 5;
  return /[A-LN-VX-Zmw]/.test(letter) ? 8 : 10;
}

function wrap(letters: string, width: number, size: number): string[] {
  const lines: string[] = [];
  for (let from = 0; from < letters.length;) {
    let [to, used] = [from, 0];
    while (to < letters.length && (used += widthOf(letters.charAt(to)) * size) <= width * 10) to += 1;
    const space = to < letters.length ? letters.slice(from, to + 1).lastIndexOf(' ') : -1;
    lines.push(letters.slice(from, space > 0 ? from + space : to));
    from = space > 0 ? from + space + 1 : to;
  }
  return lines;
}

const hex = (line: string): string =>
  Array.from(line, (letter) => codeOf(letter).toString(16).padStart(2, '0')).join('');

function drawn(mark: Mark<string>): string {
  if (!('line' in mark)) {
    const { y } = mark;
    return `${colours.gold.join(' ')} RG 0.3 w ${PAGE.margin} ${y} m ${PAGE.width - PAGE.margin} ${y} l S`;
  }
  const { line, colour, size, x, y } = mark;
  return `BT ${colours[colour].join(' ')} rg /F ${size} Tf ${x} ${y} Td <${hex(line)}> Tj ET`;
}

/** A4 pages in Times, written in ASCII. Every text must be printable. */
export function plainPdf(title: string, sections: readonly Section[]): string {
  const pages = layOut(title, sections, wrap);
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Times-Roman /Encoding /WinAnsiEncoding >>',
    ...pages.flatMap((page, at) => {
      const number = `BT ${colours.ink.join(' ')} rg /F 9 Tf ${PAGE.margin} 32 Td (${at + 1} / ${pages.length}) Tj ET`;
      const content = [...page.map((mark) => drawn(mark)), number].join('\n');
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${PAGE.width} ${PAGE.height}] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * at} 0 R >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  let body = '%PDF-1.4\n';
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    index += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  return `${body}${index}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
}
