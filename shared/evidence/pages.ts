// Where a statement's lines go on A4 pages. Archives that people hold are compared with it, so it must never change.
import type { Section } from './sections.ts';

export const PAGE = { width: 595, height: 842, margin: 56 };
const WIDTH = PAGE.width - 2 * PAGE.margin;
const LABEL_WIDTH = 130;
const FIGURE_WIDTH = 66;

/** Red, green and blue, from 0 to 1. */
export const colours = { ink: [0.12, 0.11, 0.09], gold: [0.5, 0.38, 0.13] } as const;
type Colour = keyof typeof colours;

/** A line of text on its baseline, or a rule between the margins. `y` rises from the page's foot. */
export type Mark<Line> = { line: Line; colour: Colour; size: number; x: number; y: number } | { y: number };

/** Each page's marks. `wrap` breaks a text into lines, in whatever form its caller draws. */
export function layOut<Line>(
  title: string,
  sections: readonly Section[],
  wrap: (text: string, width: number, size: number) => Line[],
): Mark<Line>[][] {
  let page: Mark<Line>[] = [];
  const pages = [page];
  let y = PAGE.height - PAGE.margin;
  function need(height: number): void {
    if (y - height >= PAGE.margin) return;
    pages.push((page = []));
    y = PAGE.height - PAGE.margin;
  }
  function row(cells: readonly string[], widths: readonly number[], size: number, inks: Colour[] = []): void {
    const wrapped = widths.map((width, column) => wrap(cells[column] ?? '', width - 8, size));
    for (let index = 0; wrapped.some(({ length }) => index < length); index += 1) {
      need(size + 3);
      y -= size + 3;
      let x = PAGE.margin;
      for (const [column, width] of widths.entries()) {
        const line = wrapped[column]?.[index];
        if (line) page.push({ line, colour: inks[column] ?? inks.at(-1) ?? 'ink', size, x, y });
        x += width;
      }
    }
    y -= 5;
  }

  row([title], [WIDTH], 26);
  for (const { heading, paragraphs = [], facts = [], table = [] } of sections) {
    need(80);
    y -= 12;
    row([heading], [WIDTH], 14);
    page.push({ y });
    y -= 2;
    for (const fact of facts) row(fact, [LABEL_WIDTH, WIDTH - LABEL_WIDTH], 10, ['gold', 'ink']);
    for (const [index, cells] of table.entries()) {
      const figures = cells.slice(1).map(() => FIGURE_WIDTH);
      row(cells, [WIDTH - figures.length * FIGURE_WIDTH, ...figures], 10, [index === 0 ? 'gold' : 'ink']);
    }
    for (const paragraph of paragraphs) row([paragraph], [WIDTH], 10);
  }
  return pages;
}
