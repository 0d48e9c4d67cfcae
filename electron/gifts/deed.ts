import { buffer } from 'node:stream/consumers';
import type { Deed } from '#shared/contract/gifts.ts';
import { formatMoney } from '#shared/money/format.ts';
import { fill, type Language, type Text } from '#shared/text.ts';
import { colours, Sheet, type Box, type Style } from '../certificates/sheet.ts';
import { wording as certificate } from '../certificates/wording.ts';
import { scriptFonts } from '../pdf/fonts.ts';
import { GAP } from '../pdf/letters.ts';

const MARGIN = 72;
const LABEL: Style = { size: 7.5, face: 'bold', colour: colours.gold, spacing: 1.3 };

const wording = {
  heading: { en: 'Deed of Gift', fr: 'Acte de don' },
  giver: { en: 'GIVEN BY', fr: 'DONATEUR' },
  recipient: { en: 'TO', fr: 'DONATAIRE' },
  declared: { en: 'DECLARED VALUE', fr: 'VALEUR DÉCLARÉE' },
  mark: { en: 'VALUE AT THE MARK', fr: 'VALEUR AU COURS' },
  offered: { en: 'OFFERED (UTC)', fr: 'PROPOSÉ LE (UTC)' },
  accepted: { en: 'ACCEPTED (UTC)', fr: 'ACCEPTÉ LE (UTC)' },
  notice: {
    en: 'The giver confirmed this gift with a one-time code, and the recipient accepted it from their own account. Nothing was paid through the marketplace. This deed is the marketplace’s record, not a notarial act; either side may have to declare the gift to their tax authority.',
    fr: 'Le donateur a confirmé ce don par un code à usage unique, et le donataire l’a accepté depuis son propre compte. Rien n’a été payé par la place de marché. Ce document est le constat de la place de marché, et non un acte notarié\u00a0; chaque partie peut avoir à déclarer ce don à son administration fiscale.',
  },
  gaps: {
    en: `${GAP} stands for characters that this typeface cannot print.`,
    fr: `${GAP} remplace des caractères que cette police ne peut pas imprimer.`,
  },
} as const satisfies Record<string, Text>;

/** One page, the same for both sides. */
export async function renderDeed(
  deed: Deed,
  language: Language,
): Promise<{ pdf: Uint8Array; unprintable: string[] }> {
  const heading = wording.heading[language];
  const info = {
    Title: `${heading} ${deed.reference_id}`,
    Creator: 'Cimaise',
    CreationDate: new Date(deed.accepted_at),
  };
  const sheet = new Sheet({ lang: language, info }, scriptFonts);
  const { width, height } = sheet.pdf.page;
  const line = (y: number, tall: number): Box => ({ x: MARGIN, y, width: width - 2 * MARGIN, height: tall });
  const day = (instant: number): string =>
    new Date(instant).toLocaleDateString(language === 'en' ? 'en-GB' : 'fr', {
      dateStyle: 'long',
      timeZone: 'UTC',
    });
  function facts(y: number, size: number, row: readonly (readonly [Text, string])[]): void {
    const column = (width - 2 * MARGIN) / row.length;
    for (const [index, [label, value]] of row.entries()) {
      const place = { x: MARGIN + index * column, width: column };
      sheet.write(label[language], { ...place, y, height: 12 }, LABEL);
      sheet.write(value, { ...place, y: y + 13, height: size * 1.5 }, { size });
    }
  }

  sheet.pdf
    .rect(28, 28, width - 56, height - 56)
    .lineWidth(0.7)
    .stroke(colours.gold);
  sheet.write(deed.marketplace.toUpperCase(), line(70, 16), { ...LABEL, size: 10, spacing: 3 });
  sheet.write(heading, line(88, 46), { size: 32 });
  if (deed.practice)
    sheet.write(certificate.practice[language], line(138, 16), { ...LABEL, colour: colours.mark });
  facts(184, 24, [[wording.giver, deed.giver]]);
  facts(248, 24, [[wording.recipient, deed.recipient]]);
  sheet.write(deed.painting_title[language], line(330, 34), { size: 21, face: 'italic' });
  sheet.write(`${deed.artist} · ${deed.symbol}`, line(363, 22), { size: 13, colour: colours.muted });
  facts(418, 15, [
    [certificate.parts, fill(certificate.outOf, { parts: deed.total_part, total: deed.out_of })[language]],
    [wording.declared, formatMoney(deed.declared_value, language)],
    [wording.mark, formatMoney(deed.mark_value, language)],
  ]);
  facts(472, 13, [
    [certificate.reference, deed.reference_id],
    [wording.offered, day(deed.offered_at)],
    [wording.accepted, day(deed.accepted_at)],
  ]);
  for (const y of [404, 520])
    sheet.pdf
      .moveTo(MARGIN, y)
      .lineTo(width - MARGIN, y)
      .lineWidth(0.4)
      .stroke(colours.gold);
  if (deed.message)
    sheet.write(deed.message.replaceAll(/\s+/g, ' '), line(540, 160), { size: 15, face: 'italic' });
  sheet.write(wording.notice[language], line(720, 52), { size: 9, colour: colours.muted });
  if (sheet.unprintable.size > 0)
    sheet.write(wording.gaps[language], line(776, 14), { size: 9, colour: colours.mark });
  sheet.pdf.end();
  return { pdf: await buffer(sheet.pdf), unprintable: [...sheet.unprintable] };
}
