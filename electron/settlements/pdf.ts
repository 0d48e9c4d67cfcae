import { buffer } from 'node:stream/consumers';
import type { CostMethod } from '#shared/books/lots.ts';
import type { ClosingStatement } from '#shared/contract/settlements.ts';
import { formatMoney, moneyText } from '#shared/money/format.ts';
import { closingWords, priceLines, shareLines, type ClosingLine } from '#shared/offers/closing.ts';
import { methodNames, wording } from '#shared/statement/wording.ts';
import { fill, inEachLanguage, type Language, type Text } from '#shared/text.ts';
import { colours } from '../certificates/sheet.ts';
import { wording as certificateWording } from '../certificates/wording.ts';
import { PAGE, PdfPages, WIDTH, type Style } from '../statement/pdf-pages.ts';

const LEFT = PAGE.margin;
const COLUMN = (WIDTH - 48) / 2;
const [TOP, BOTTOM, ROW] = [250, 510, 24];
const LABEL: Style = { size: 7, face: 'bold', colour: colours.gold, spacing: 0.9 };

const texts = {
  sold: { en: 'Sold on {day} (UTC) · {reference}', fr: 'Vendu le {day} (UTC) · {reference}' },
  lost: {
    en: 'Total loss, settled on {day} (UTC) · {reference}',
    fr: 'Perte totale, réglée le {day} (UTC) · {reference}',
  },
  whole: { en: 'The whole work', fr: 'L’œuvre entière' },
  own: { en: 'Your share', fr: 'Votre quote-part' },
  method: { en: '{label}: {method}.', fr: '{label}\u00a0: {method}.' },
} as const;

export interface Heading {
  readonly language: Language;
  readonly marketplace: string;
  readonly practice: boolean;
  readonly method: CostMethod;
}

/** However many costs there are, they fit the page. */
function drawColumn(pages: PdfPages, x: number, title: Text, lines: ClosingLine[], language: Language): void {
  const row = Math.min(ROW, (BOTTOM - TOP) / lines.length);
  pages.line(title[language].toUpperCase(), x, TOP - 12, COLUMN, LABEL);
  for (const [index, { label, value, isTotal }] of lines.entries()) {
    const top = TOP + index * row;
    if (isTotal) pages.pdf.rect(x, top, COLUMN, row).fill(colours.wall);
    const y = top + row * 0.66;
    const face = isTotal ? 'Helvetica-Bold' : 'Helvetica';
    const used = pages.line(value[language], x, y, COLUMN - 8, { size: row * 0.44, face, align: 'right' });
    pages.line(label[language], x + 8, y, COLUMN - used - 28, { size: row * 0.54, cut: true });
  }
}

export function renderClosingStatement(
  statement: ClosingStatement,
  { language, marketplace, practice, method }: Heading,
): Promise<Uint8Array> {
  const { reference_id: reference, holder, artist, symbol, gain } = statement;
  const title = closingWords.title[language];
  const info = { Title: `${title} ${reference}`, Creator: 'Cimaise', CreationDate: new Date(statement.t) };
  const pages = new PdfPages({ info, lang: language, displayTitle: true });
  const [half, right] = [WIDTH / 2, LEFT + WIDTH / 2];
  pages.pdf.addPage();
  pages.line(marketplace.toUpperCase(), LEFT, 72, half, { ...LABEL, size: 10, spacing: 3 });
  if (practice) {
    const mark: Style = { ...LABEL, size: 7.5, colour: colours.mark, align: 'right' };
    pages.line(certificateWording.practice[language], right, 72, half, mark);
  }
  pages.line(title, LEFT, 110, half, { size: 34 });
  pages.line(holder, right, 110, half, { size: 18, face: 'italic', align: 'right' });
  pages.rule(126, colours.gold, 1);

  const day = new Date(statement.t).toLocaleDateString(language === 'fr' ? 'fr' : 'en-GB', {
    dateStyle: 'long',
    timeZone: 'UTC',
  });
  const event = fill(statement.life === 'lost' ? texts.lost : texts.sold, { day, reference });
  pages.line(statement.title[language], LEFT, 160, WIDTH, { size: 22, face: 'italic', cut: true });
  pages.line(`${artist} · ${symbol}`, LEFT, 180, WIDTH, { size: 13, cut: true });
  pages.line(event[language], LEFT, 199, WIDTH, { size: 11, colour: colours.muted });
  if (statement.reason !== null)
    pages.line(statement.reason, LEFT, 215, WIDTH, { size: 11, colour: colours.muted, cut: true });

  const own: ClosingLine[] = [
    ...shareLines(statement, statement.total_part),
    { label: closingWords.cost, value: moneyText(statement.cost) },
    {
      label: closingWords.gain,
      value: inEachLanguage((each) => formatMoney(gain, each, { signed: true })),
      isTotal: true,
    },
  ];
  drawColumn(pages, LEFT, texts.whole, priceLines(statement), language);
  drawColumn(pages, LEFT + WIDTH - COLUMN, texts.own, own, language);

  pages.rule(530, '#d9d3c5', 0.4);
  const basis = fill(texts.method, { label: wording.method, method: methodNames[method] });
  pages.paragraph(`${basis[language]} ${wording.notTax[language]}`, LEFT, 538, WIDTH);
  pages.pdf.end();
  return buffer(pages.pdf);
}
