import { localDays } from '#shared/exports/local-day.ts';
import type { ExportSource } from '#shared/exports/source.ts';
import { formatCount, formatMoney } from '#shared/money/format.ts';
import { isoCode } from '#shared/money/money.ts';
import { statementOf } from '#shared/statement/of-source.ts';
import { sections, sumOf, type Statement } from '#shared/statement/statement.ts';
import { columns, headlines, tableOf, type Cell, type Table } from '#shared/statement/tables.ts';
import {
  reversalNote,
  emptySections,
  methodNames,
  notesOn,
  sectionNames,
  sectionTitle,
  wording,
} from '#shared/statement/wording.ts';
import type { Language } from '#shared/text.ts';
import { colours } from '../certificates/sheet.ts';
import { wording as certificateWording } from '../certificates/wording.ts';
import { GAP } from '../pdf/letters.ts';
import { PAGE, PdfPages, WIDTH, type Style } from './pdf-pages.ts';
import { planPages, ROW_HEIGHT, TITLE_HEIGHT, type Block } from './pdf-plan.ts';

const LEFT = PAGE.margin;
const PADDING = 5;
const LABEL: Style = { size: 7, face: 'bold', colour: colours.gold, spacing: 0.9 };
const FIGURE: Style = { size: 7.5, face: 'Helvetica' };
const SUM: Style = { ...FIGURE, face: 'Helvetica-Bold' };
const QUIET: Style = { size: 9, colour: colours.muted };
/** The painting's column takes what is left. */
const WIDTHS = { day: 60, reference: 84, words: 68, label: 100, count: 54, amount: 70, painting: 0 };

const texts = {
  continued: { en: 'continued', fr: 'suite' },
  issued: { en: 'Drawn up by Cimaise on', fr: 'Établi par Cimaise le' },
  gaps: {
    en: `${GAP} stands for letters that this document’s font lacks`,
    fr: `${GAP} remplace des lettres absentes de la police de ce document`,
  },
} as const;

type Heading = NonNullable<ExportSource['account']> & { readonly now: number };

class StatementPdf {
  readonly pages: PdfPages;
  readonly #statement: Statement;
  readonly #heading: Heading;
  readonly #language: Language;
  readonly #title: string;
  readonly #dates: Intl.DateTimeFormat;

  constructor(statement: Statement, language: Language, heading: Heading) {
    this.#statement = statement;
    this.#heading = heading;
    this.#language = language;
    this.#title = `${wording.title[language]} ${statement.year}`;
    this.#dates = new Intl.DateTimeFormat(language === 'fr' ? 'fr' : 'en-GB', {
      dateStyle: 'medium',
      timeZone: 'UTC',
    });
    const info = { Title: this.#title, Creator: 'Cimaise', CreationDate: new Date(heading.now) };
    this.pages = new PdfPages({ info, lang: language, displayTitle: true });
  }

  drawCover(): void {
    const { pages } = this;
    const [statement, language] = [this.#statement, this.#language];
    const { holder, marketplace } = this.#heading;
    const quarter = WIDTH / 4;
    pages.line(marketplace.toUpperCase(), LEFT, 72, WIDTH / 2, { ...LABEL, size: 10, spacing: 3 });
    pages.line(this.#title, LEFT, 110, WIDTH / 2, { size: 34 });
    pages.line(holder, LEFT + WIDTH / 2, 110, WIDTH / 2, { size: 18, face: 'italic', align: 'right' });
    pages.rule(126, colours.gold, 1);

    const terms = [
      [wording.period, `${this.#day(`${statement.year}-01-01`)} – ${this.#day(statement.lastDay)}`],
      [wording.method, methodNames[statement.method][language]],
      [wording.currency, isoCode(statement.currency)],
      [wording.timeZone, statement.timeZone],
    ] as const;
    for (const [index, [label, value]] of terms.entries()) {
      const x = LEFT + index * quarter + 14;
      pages.line(label[language].toUpperCase(), x, 150, quarter - 18, LABEL);
      pages.line(value, x, 166, quarter - 18, { size: 11.5 });
    }

    pages.pdf.rect(LEFT, 188, WIDTH, 112).fill(colours.wall);
    for (const [index, headline] of headlines(statement).entries()) {
      const [x, width] = [LEFT + index * quarter + 14, quarter - 34];
      pages.line(headline.label[language].toUpperCase(), x, 212, width, LABEL);
      pages.line(this.#text(headline), x, 241, width, { ...FIGURE, size: 19 });
      for (const [row, detail] of headline.details.entries()) {
        const y = 266 + row * 15;
        const used = pages.line(this.#text(detail), x, y, width, { ...FIGURE, size: 8.5, align: 'right' });
        pages.line(detail.label[language], x, y, width - used - 4, { ...QUIET, size: 10 });
      }
    }

    pages.line(wording.notTax[language], LEFT, 332, WIDTH, { size: 13, face: 'italic' });
    if (!statement.complete)
      pages.line(wording.running[language], LEFT, 350, WIDTH, {
        size: 13,
        face: 'italic',
        colour: colours.mark,
      });
    pages.line(wording.howComputed[language].toUpperCase(), LEFT, 386, WIDTH, LABEL);
    const hasReversal = statement.lines.sales.some((line) => line.reversal);
    let y = 394;
    for (const note of [...notesOn(statement), ...(hasReversal ? [reversalNote] : [])])
      y = pages.paragraph(note[language], LEFT, y, WIDTH) + 3;
  }

  drawBlock({ section, y, from, to }: Block, table: Table): void {
    const { pages } = this;
    const language = this.#language;
    const used = pages.line(sectionTitle(section, this.#statement)[language], LEFT, y + 17, WIDTH, {
      size: 17,
    });
    if (from > 0)
      pages.line(texts.continued[language], LEFT + used + 7, y + 17, 99, { ...QUIET, face: 'italic' });
    let top = y + TITLE_HEIGHT;
    if (table.length === 0) {
      pages.rule(top, colours.gold, 0.6);
      pages.line(emptySections[section][language], LEFT, top + 13, WIDTH, {
        ...QUIET,
        size: 10,
        face: 'italic',
      });
      return;
    }

    // Tables of few columns have room for larger amounts and longer headers.
    const scale = columns[section].length > 7 ? 1 : 1.35;
    const rest =
      WIDTH - sumOf<{ kind: keyof typeof WIDTHS }>(columns[section], ({ kind }) => WIDTHS[kind] * scale);
    let edge = LEFT;
    const boxes = columns[section].map(({ kind, header }) => {
      const width = WIDTHS[kind] * scale || rest;
      const align: Style['align'] = kind === 'count' || kind === 'amount' ? 'right' : 'left';
      return { header, align, x: (edge += width) - width + PADDING, width: width - 2 * PADDING };
    });
    for (const { header, x, width, align } of boxes)
      pages.line(header[language].toUpperCase(), x, top + 9, width, {
        ...LABEL,
        size: 6.5,
        spacing: 0.5,
        align,
      });
    pages.rule((top += ROW_HEIGHT), colours.gold, 0.6);

    const drawRow = (cells: readonly (Cell | null)[], style: Style): void => {
      for (const [index, { x, width, align }] of boxes.entries()) {
        const cell = cells[index];
        if (cell) this.#drawCell(cell, x, top + 10, width, { ...style, align });
      }
      top += ROW_HEIGHT;
    };
    for (let index = from; index < to; index += 1) {
      const { rank, cells } = table.rowAt(index);
      if (rank === 'line' ? (index - from) % 2 === 1 : rank === 'sale')
        pages.pdf.rect(LEFT, top, WIDTH, ROW_HEIGHT).fill('#f8f6f0');
      drawRow(cells, rank === 'sale' ? SUM : FIGURE);
    }
    if (to < table.length) return;
    pages.rule(top, colours.ink, 0.5);
    top += 1;
    drawRow([{ words: wording.total }, ...table.totals.slice(1)], SUM);
  }

  /** Every page says whose it is and on what terms, should it be read alone. */
  drawMargins(page: number, count: number): void {
    const { pages } = this;
    const language = this.#language;
    const { method, currency, timeZone } = this.#statement;
    const { holder, practice, now } = this.#heading;
    const third = WIDTH / 3;
    if (practice) {
      const mark: Style = { ...LABEL, size: 7.5, colour: colours.mark, spacing: 0.6, align: 'right' };
      pages.line(
        certificateWording.practice[language],
        LEFT + WIDTH / 2,
        page === 1 ? 72 : 42,
        WIDTH / 2,
        mark,
      );
    }
    if (page > 1)
      pages.line(`${this.#title} · ${holder}`, LEFT, 42, WIDTH / 2, { ...QUIET, size: 10.5, cut: true });
    pages.rule(560, '#d9d3c5', 0.4);
    const footing =
      page === 1
        ? `${texts.issued[language]} ${this.#day(localDays(timeZone)(now))}`
        : `${methodNames[method][language]} · ${isoCode(currency)} · ${timeZone}`;
    pages.line(footing, LEFT, 573, third * 1.3, QUIET);
    if (pages.hasGaps) pages.line(texts.gaps[language], LEFT + third * 1.4, 573, third * 1.2, QUIET);
    pages.line(`${page} / ${count}`, LEFT, 573, WIDTH, { ...FIGURE, colour: colours.muted, align: 'right' });
  }

  #drawCell(cell: Cell, x: number, y: number, width: number, style: Style): void {
    const { pages } = this;
    if ('flag' in cell) {
      pages.line(this.#text(cell), x, y, width, { ...style, colour: colours.mark });
      return;
    }
    if (!('painting' in cell)) {
      pages.line(
        this.#text(cell),
        x,
        y,
        width,
        'reference' in cell ? { ...style, size: 6.5, colour: colours.muted } : style,
      );
      return;
    }
    const { symbol, title, artist } = cell.painting;
    pages.line(symbol, x, y, 24, { ...style, size: 6.5, colour: colours.muted });
    const used =
      33 + pages.line(title[this.#language], x + 27, y, width - 27, { size: 9.5, face: 'italic', cut: true });
    if (width > 220 && width - used > 60)
      pages.line(artist.name, x + used, y, width - used, { ...QUIET, cut: true });
  }

  #text(cell: Exclude<Cell, { painting: unknown }>): string {
    const language = this.#language;
    if ('day' in cell) return this.#day(cell.day);
    if ('reference' in cell) return cell.reference;
    if ('words' in cell) return cell.words[language];
    if ('count' in cell) return formatCount(cell.count, language);
    return cell.amount ? formatMoney(cell.amount, language, { signed: cell.signed }) : '—';
  }

  #day(day: string): string {
    return this.#dates.format(Date.parse(day));
  }
}

export function* writeStatementPdf(source: ExportSource): Generator<Uint8Array> {
  const statement = statementOf(source);
  const { currency, now } = source;
  const tables = new Map(
    sections.map((section) => [section, tableOf(section, statement.lines[section], currency)]),
  );
  const lengths = [...tables].map(([section, { length }]) => [section, length] as const);
  const plan = planPages(lengths);
  const tally = { done: 0, total: sumOf(lengths, ([, length]) => length) };
  const document = new StatementPdf(statement, source.language, {
    holder: '',
    marketplace: '',
    practice: false,
    ...source.account,
    now,
  });
  const { pages } = document;

  pages.pdf.addPage();
  document.drawCover();
  document.drawMargins(1, plan.length + 1);
  for (const [index, blocks] of plan.entries()) {
    pages.pdf.addPage();
    yield* pages.drain();
    for (const block of blocks) {
      const table = tables.get(block.section);
      if (block.from === 0) pages.pdf.outline.addItem(sectionNames[block.section][source.language]);
      if (table) document.drawBlock(block, table);
      tally.done += block.to - block.from;
    }
    document.drawMargins(index + 2, plan.length + 1);
    source.progress({ ...tally });
  }
  pages.pdf.end();
  yield* pages.drain();
}
