import type { Section } from './sections.ts';

// A verifier draws this again and compares the bytes, in any browser and in any year. So it uses no library, no font
// file and nothing that depends on the system, and what it draws for a given text must never change.

const PAGE = { width: 595, height: 842, margin: 56 };
const WIDTH = PAGE.width - 2 * PAGE.margin;
const LABEL_WIDTH = 130;
const FIGURE_WIDTH = 66;
const INK = '0.12 0.11 0.09';
const GOLD = '0.5 0.38 0.13';

/** Windows-1252 from 0x80 on. */
const HIGH_CODES = '€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ';

function codeOf(letter: string): number {
  if (/^[ -~\u00a0-\u00ff]$/.test(letter)) return letter.charCodeAt(0);
  const at = HIGH_CODES.indexOf(letter);
  return at < 0 ? 0 : 0x80 + at;
}

export const isPrintable = (text: string): boolean => Array.from(text).every((letter) => codeOf(letter) > 0);

const spelled = (text: string): string =>
  Array.from(text, (letter) =>
    codeOf(letter)
      ? letter
      : `[U+${(letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}]`,
  ).join('');

/** Never less than the letter's width in Times, in tenths of its size. */
function widthOf(letter: string): number {
  if (/[ \u00a0.,:;ijlt]/.test(letter)) return 3;
  if (/[a-hknopqrsuvxyz\dà-åç-ÿ’«»()-]/.test(letter)) return 5;
  return /[A-LN-VX-Zmw]/.test(letter) ? 8 : 10;
}

function wrap(text: string, width: number, size: number): string[] {
  const lines: string[] = [];
  const letters = spelled(text);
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

function pagesOf(title: string, sections: readonly Section[]): string[][] {
  let page: string[] = [];
  const pages = [page];
  let y = PAGE.height - PAGE.margin;
  function need(height: number): void {
    if (y - height >= PAGE.margin) return;
    pages.push((page = []));
    y = PAGE.height - PAGE.margin;
  }
  function row(cells: readonly string[], widths: readonly number[], size: number, colours = [INK]): void {
    const wrapped = widths.map((width, column) => wrap(cells[column] ?? '', width - 8, size));
    for (let line = 0; wrapped.some(({ length }) => line < length); line += 1) {
      need(size + 3);
      y -= size + 3;
      let x = PAGE.margin;
      for (const [column, width] of widths.entries()) {
        const text = wrapped[column]?.[line];
        const colour = colours[column] ?? colours.at(-1);
        if (text) page.push(`BT ${colour} rg /F ${size} Tf ${x} ${y} Td <${hex(text)}> Tj ET`);
        x += width;
      }
    }
    y -= 5;
  }
  const rule = (): number =>
    page.push(`${GOLD} RG 0.3 w ${PAGE.margin} ${y} m ${PAGE.margin + WIDTH} ${y} l S`);

  row([title], [WIDTH], 26);
  for (const { heading, paragraphs = [], facts = [], table = [] } of sections) {
    need(80);
    y -= 12;
    row([heading], [WIDTH], 14);
    rule();
    y -= 2;
    for (const fact of facts) row(fact, [LABEL_WIDTH, WIDTH - LABEL_WIDTH], 10, [GOLD, INK]);
    for (const [index, cells] of table.entries()) {
      const figures = cells.slice(1).map(() => FIGURE_WIDTH);
      row(cells, [WIDTH - figures.length * FIGURE_WIDTH, ...figures], 10, [index === 0 ? GOLD : INK]);
    }
    for (const paragraph of paragraphs) row([paragraph], [WIDTH], 10);
  }
  return pages;
}

/** A4 pages in Times, written in ASCII. A letter that Times lacks is given by its Unicode number. */
export function plainPdf(title: string, sections: readonly Section[]): string {
  const pages = pagesOf(title, sections);
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Times-Roman /Encoding /WinAnsiEncoding >>',
    ...pages.flatMap((page, at) => {
      const number = `BT ${INK} rg /F 9 Tf ${PAGE.margin} 32 Td (${at + 1} / ${pages.length}) Tj ET`;
      const content = [...page, number].join('\n');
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
