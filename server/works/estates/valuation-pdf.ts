import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import type { Member } from '#server/members/accounts/members.ts';
import { fullName } from '#server/members/identity/names.ts';
import type { Context } from '#server/platform/context.ts';
import { readPdfFont, spellerFor } from '#server/platform/files/pdf-font.ts';
import { readSettings } from '#server/platform/settings.ts';
import { formatMoney } from '#shared/money/format.ts';
import { money, type Money } from '#shared/money/money.ts';
import { dollarsPerEuro } from '#shared/money/rate.ts';
import { symbolOf } from '#shared/parts.ts';
import { fill, type Language, type Text, type TextParams } from '#shared/text.ts';
import { beneficiariesOf } from './handlers.ts';
import type { Estate } from './tables.ts';
import type { Valuation } from './valuation.ts';

const words = {
  title: { en: 'Valuation at the date of death', fr: 'Évaluation au jour du décès' },
  issued: { en: 'Issued by {issuer} on {day}', fr: 'Établie par {issuer} le {day}' },
  holder: { en: 'Account holder: {name}', fr: 'Titulaire du compte\u00a0: {name}' },
  born: { en: 'Date of birth: {day}', fr: 'Date de naissance\u00a0: {day}' },
  died: { en: 'Date of death: {day}', fr: 'Date du décès\u00a0: {day}' },
  account: { en: 'Account: {email} ({id})', fr: 'Compte\u00a0: {email} ({id})' },
  work: { en: 'Work', fr: 'Œuvre' },
  parts: { en: 'Parts', fr: 'Parts' },
  mark: { en: 'Mark of a part', fr: 'Cours d’une part' },
  value: { en: 'Value', fr: 'Valeur' },
  cash: { en: 'Wallet, money set aside included', fr: 'Porte-monnaie, sommes réservées comprises' },
  total: { en: 'Total assets', fr: 'Total de l’actif' },
  method: {
    en: 'Holdings and marks are those at the close of the day of the death, in UTC. A mark is the marketplace’s reference price, drawn from its trades: it is neither an appraisal nor an offer to buy.',
    fr: 'Les positions et les cours sont ceux de la clôture du jour du décès, en UTC. Le cours est le prix de référence de la place de marché, tiré de ses transactions\u00a0: ce n’est ni une expertise ni une offre d’achat.',
  },
  rate: {
    en: 'Exchange rate of {day}: 1 euro = {rate} US dollars.',
    fr: 'Taux de change du {day}\u00a0: 1 euro = {rate} dollar américain.',
  },
  debt: {
    en: 'Owed to the marketplace on the day of issue, and not deducted above: {amount}.',
    fr: 'Dû à la place de marché au jour de l’établissement, et non déduit ci-dessus\u00a0: {amount}.',
  },
  wishes: {
    en: 'The holder named these beneficiaries, as a wish. It is no will, and binds nobody.',
    fr: 'Le titulaire a désigné ces bénéficiaires, à titre de souhait. Ce n’est pas un testament, et cela n’engage personne.',
  },
  page: { en: '{name}, page {page} of {pages}', fr: '{name}, page {page} sur {pages}' },
};

/** The font lacks the narrow space between French thousands. */
const printable = (figure: string): string => figure.replaceAll('\u202f', '\u00a0');

const MARGIN = 56;
const COLUMNS = [243, 60, 90, 90];

/** A table's line. It starts a new page, under `heading`, rather than be split. */
function drawLine(pdf: PDFKit.PDFDocument, cells: readonly string[], heading?: readonly string[]): void {
  const height = Math.max(...cells.map((cell, at) => pdf.heightOfString(cell, { width: COLUMNS[at] })));
  if (pdf.y + height + 8 > pdf.page.maxY()) {
    pdf.addPage();
    if (heading) drawLine(pdf, heading);
  }
  const top = pdf.y + 4;
  let left = MARGIN;
  for (const [at, width] of COLUMNS.entries()) {
    pdf.text(cells[at] ?? '', left, top, { width, align: at === 0 ? 'left' : 'right' });
    left += width;
  }
  const bottom = top + height + 4;
  pdf.moveTo(MARGIN, bottom).lineTo(left, bottom).lineWidth(0.4).stroke('#888888');
  [pdf.x, pdf.y] = [MARGIN, bottom];
}

export async function valuationPdf(
  context: Context,
  member: Member,
  { died_on }: Estate,
  { holdings, cash, total, rate }: Valuation,
  language: Language,
): Promise<Buffer> {
  const locale = language === 'en' ? 'en-GB' : 'fr';
  const font = await readPdfFont();
  const spell = spellerFor(font);
  const t = (text: Text, params?: TextParams): string => spell(fill(text, params)[language]);
  const long = (day: string | number): string =>
    new Date(day).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' });
  const shown = (amount: Money): string => printable(formatMoney(amount, language));
  const [name, now] = [fullName(member), context.clock.now()];
  const { name: issuer } = await readSettings(context);
  const beneficiaries = await beneficiariesOf(context, member.id);

  const pdf = new PdfDocument({
    size: 'A4',
    margin: MARGIN,
    lang: language,
    bufferPages: true,
    // The account's id is left readable in the file, so that an erasure finds any copy that the server kept.
    info: { Title: t(words.title), Subject: member.id, CreationDate: new Date(now) },
  });
  const written = buffer(pdf);
  pdf.font(font);
  pdf.fontSize(24).text(t(words.title));
  pdf.fontSize(11).text(t(words.issued, { issuer, day: long(now) }));
  pdf.moveDown().text(t(words.holder, { name }));
  if (member.birth_date) pdf.text(t(words.born, { day: long(member.birth_date) }));
  pdf.text(t(words.died, { day: long(died_on) }));
  pdf.text(t(words.account, { email: member.email, id: member.id })).moveDown();

  const heading = [words.work, words.parts, words.mark, words.value].map((text) => t(text));
  drawLine(pdf, heading);
  for (const { painting, parts, mark, value } of holdings) {
    const work = `${symbolOf(painting.number)} · ${spell(painting[`title_${language}`])}`;
    drawLine(pdf, [work, printable(parts.toLocaleString(locale)), shown(mark), shown(value)], heading);
  }
  drawLine(pdf, [t(words.cash), '', '', shown(cash)], heading);
  drawLine(pdf.fontSize(13), [t(words.total), '', '', shown(total)], heading);

  pdf.fontSize(11).moveDown();
  pdf.text(t(words.debt, { amount: shown(money(member.owed, member.currency)) })).moveDown();
  pdf.text(t(words.method));
  if (rate && holdings.some(({ mark }) => mark.currency !== member.currency)) {
    const figure = dollarsPerEuro(rate.usd_per_euro).toLocaleString(locale, { maximumFractionDigits: 6 });
    pdf.text(t(words.rate, { day: long(rate.day), rate: figure }));
  }
  if (beneficiaries.length > 0) pdf.moveDown().text(t(words.wishes));
  for (const { name: named, contact, wish } of beneficiaries)
    pdf.text(`– ${spell([named, contact, wish].filter(Boolean).join(' · '))}`);

  const { count: pages } = pdf.bufferedPageRange();
  for (let page = 1; page <= pages; page += 1) {
    pdf.switchToPage(page - 1);
    pdf
      .fontSize(9)
      .text(t(words.page, { name, page, pages }), MARGIN, pdf.page.height - 40, { lineBreak: false });
  }
  pdf.end();
  return written;
}
