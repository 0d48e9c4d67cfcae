import type { Section } from '#shared/statement/statement.ts';

/** In points. Rows have one height, so the number of pages is known before the first is drawn. */
const TOP = 62;
const BOTTOM = 550;
export const TITLE_HEIGHT = 26;
export const ROW_HEIGHT = 14.5;
const BETWEEN = 20;

/** Some lines of a section, under its title and its header. The last block also has the totals. */
export interface Block {
  readonly section: Section;
  readonly y: number;
  readonly from: number;
  readonly to: number;
}

/** The blocks of each page. Totals never stand alone, nor does a title. */
export function planPages(lengths: readonly (readonly [Section, number])[]): Block[][] {
  const pages: Block[][] = [];
  let y = BOTTOM;
  const room = (): number => Math.floor((BOTTOM - y - TITLE_HEIGHT) / ROW_HEIGHT) - 1;
  for (const [section, length] of lengths) {
    let from = 0;
    do {
      if (from > 0 || room() < Math.min(length + 1, 4)) {
        pages.push([]);
        y = TOP;
      }
      const to = length - from < room() ? length : Math.min(from + room(), length - 1);
      pages.at(-1)?.push({ section, y, from, to });
      y += TITLE_HEIGHT + (length === 0 ? 1 : to - from + 2) * ROW_HEIGHT + BETWEEN;
      from = to;
    } while (from < length);
  }
  return pages;
}
