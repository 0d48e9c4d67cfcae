import type { ExportSource } from '../exports/source.ts';
import { dayCell, figureCell, headerCell, textCell, writeWorkbook, type Worksheet } from '../exports/xlsx.ts';
import { isoCode } from '../money/money.ts';
import type { Language, Text } from '../text.ts';
import { statementOf } from './of-source.ts';
import { sections, type Lines, type Section, type Statement } from './statement.ts';
import { columns, headlines, lotColumns, saleColumns, type Cell, type Column } from './tables.ts';
import { methodNames, notesOn, reversalNote, sectionNames, wording } from './wording.ts';

const WIDTHS = { day: 12, reference: 22, words: 18, label: 26, painting: 36, count: 12, amount: 18 };

const texts = {
  summary: { en: 'Summary', fr: 'Synthèse' },
  saleCount: { en: 'Number of sales', fr: 'Nombre de ventes' },
  lots: { en: 'Lots sold', fr: 'Lots vendus' },
  symbol: { en: 'Symbol', fr: 'Symbole' },
  artist: { en: 'Artist', fr: 'Artiste' },
  priceCurrency: { en: 'Currency of the price', fr: 'Devise du prix' },
  holder: { en: 'Holder', fr: 'Titulaire' },
  marketplace: { en: 'Marketplace', fr: 'Place de marché' },
  lastDay: { en: 'Up to', fr: 'Arrêté au' },
  practice: { en: 'Practice: the money is not real', fr: 'Entraînement\u00a0: l’argent est fictif' },
} as const;

/** A painting fills three cells. A `listed` price fills two, since it has a currency of its own. */
function written(cell: Cell | null, language: Language, listed = false): (string | null)[] {
  if (!cell) return [null];
  if ('day' in cell) return [dayCell(cell.day)];
  if ('reference' in cell) return [textCell(cell.reference)];
  if ('words' in cell) return [textCell(cell.words[language])];
  if ('count' in cell) return [figureCell('count', cell.count)];
  if ('painting' in cell) {
    const { title, artist, symbol } = cell.painting;
    return [title[language], artist.name, symbol].map((text) => textCell(text));
  }
  const { amount } = cell;
  const figure = amount && figureCell('amount', amount.cents);
  return listed ? [figure, amount && textCell(isoCode(amount.currency))] : [figure];
}

/** No line of totals, so that a column can be summed, sorted and filtered as it is. */
function listSheet<Line>(
  name: Text,
  shown: readonly Column<Line>[],
  lines: readonly Line[],
  { currency }: Statement,
  language: Language,
): Worksheet {
  const headings = shown.flatMap(({ header, kind, listed }) => {
    const more = kind === 'painting' ? [texts.artist, texts.symbol] : [];
    return [
      { header, kind },
      ...(listed ? [texts.priceCurrency] : more).map((each) => ({
        header: each,
        kind: 'reference' as const,
      })),
    ];
  });
  function* rows(): Generator<(string | null)[]> {
    for (const line of lines)
      yield shown.flatMap((column) => written(column.cell(line, currency), language, column.listed));
  }
  return {
    name: name[language],
    widths: headings.map(({ header, kind }) => Math.max(WIDTHS[kind], header[language].length + 2)),
    header: headings.map(({ header, kind }) =>
      headerCell(header[language], kind === 'count' || kind === 'amount'),
    ),
    rows: rows(),
  };
}

function summarySheet(statement: Statement, { language, account }: ExportSource): Worksheet {
  const pair = (label: Text, cell: string | null): (string | null)[] => [textCell(label[language]), cell];
  const notes = [
    wording.notTax,
    ...(account?.practice ? [texts.practice] : []),
    ...(statement.complete ? [] : [wording.running]),
    ...notesOn(statement),
    ...(statement.lines.sales.some((line) => line.reversal) ? [reversalNote] : []),
  ];
  return {
    name: texts.summary[language],
    widths: [36, 36],
    header: [headerCell(`${wording.title[language]} ${statement.year}`, false)],
    rows: [
      pair(texts.holder, textCell(account?.holder ?? '')),
      pair(texts.marketplace, textCell(account?.marketplace ?? '')),
      pair(texts.lastDay, dayCell(statement.lastDay)),
      pair(wording.heldOn, dayCell(statement.heldOn)),
      pair(wording.method, textCell(methodNames[statement.method][language])),
      pair(wording.currency, textCell(isoCode(statement.currency))),
      pair(wording.timeZone, textCell(statement.timeZone)),
      pair(texts.saleCount, figureCell('count', statement.disposals.count)),
      pair(texts.lots, figureCell('count', statement.disposals.lots)),
      ...headlines(statement).flatMap(({ details, ...headline }) => [
        [],
        ...[headline, ...details].map(({ label, amount }) =>
          pair(label, amount && figureCell('amount', amount.cents)),
        ),
      ]),
      [],
      ...notes.map((note) => [textCell(note[language])]),
    ],
  };
}

/** Sales and their lots have a sheet each, joined by the reference, so that no sum counts a sale twice. */
export function writeStatementWorkbook(source: ExportSource): Generator<Uint8Array> {
  const statement = statementOf(source);
  const { language } = source;
  const { sales } = statement.lines;
  const lots = sales.flatMap((sale) => sale.lots.map((lot) => ({ ...sale, ...lot })));
  const sheetOf = <Name extends Section>(name: Name): Worksheet =>
    listSheet<Lines[Name]>(sectionNames[name], columns[name], statement.lines[name], statement, language);
  return writeWorkbook([
    summarySheet(statement, source),
    listSheet(sectionNames.sales, saleColumns, sales, statement, language),
    listSheet(texts.lots, lotColumns, lots, statement, language),
    ...sections.filter((name) => name !== 'sales').map(sheetOf),
  ]);
}
