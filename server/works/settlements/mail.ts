import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import type { Mail } from '#server/members/accounts/mail.ts';
import type { SettledShare, Settlement } from '#shared/contract/settlements.ts';
import { priceLines, shareLines, type ClosingLine } from '#shared/offers/closing.ts';
import { fill, inEachLanguage, type Text } from '#shared/text.ts';

const words = {
  sold: { en: '“{work}” has been sold.', fr: '«\u00a0{work}\u00a0» a été vendu.' },
  lost: {
    en: '“{work}” is a total loss: {reason}',
    fr: '«\u00a0{work}\u00a0» a subi une perte totale\u00a0: {reason}',
  },
  line: { en: '{label}: {value}', fr: '{label}\u00a0: {value}' },
  cancelled: {
    en: 'Your orders on it are cancelled ({orders}), and any money that they held is yours to use again.',
    fr: 'Vos ordres sur ce tableau sont annulés ({orders}). S’ils bloquaient de l’argent, il est de nouveau disponible.',
  },
  closing: {
    en: 'Your certificates for it no longer give any right. This statement is {reference} in your history, where you can save it as a PDF, with your gain or loss.',
    fr: 'Vos certificats sur ce tableau ne confèrent plus aucun droit. Ce relevé figure dans votre historique sous la référence {reference}\u00a0: vous pouvez l’y enregistrer en PDF, avec votre plus- ou moins-value.',
  },
  statement: { en: 'Your closing statement for {work}', fr: 'Votre relevé de clôture pour {work}' },
  orders: { en: 'Your orders on {work} were cancelled', fr: 'Vos ordres sur {work} ont été annulés' },
};

const joined = (texts: readonly Text[], separator: string): Text =>
  inEachLanguage((language) => texts.map((text) => text[language]).join(separator));

const listed = (lines: readonly ClosingLine[]): Text =>
  joined(
    lines.map(({ label, value }) => fill(words.line, { label, value })),
    '\n',
  );

/** Writes the mail of one member: their closing statement or, if they only had bids, that those are cancelled. */
export function closingMails(
  { title_en, title_fr }: PaintingRecord,
  settlement: Settlement,
): (share: SettledShare, orders: readonly string[]) => Mail {
  const work = { en: title_en, fr: title_fr };
  const news = fill(settlement.life === 'lost' ? words.lost : words.sold, {
    work,
    reason: settlement.reason ?? '',
  });
  const whole = listed(priceLines(settlement));
  const closing = fill(words.closing, { reference: settlement.reference_id });
  return (share, orders) => {
    const cancelled = orders.length > 0 ? [fill(words.cancelled, { orders: orders.join(', ') })] : [];
    const paragraphs =
      share.parts > 0
        ? [news, whole, listed(shareLines(share, settlement.total_part)), ...cancelled, closing]
        : [news, ...cancelled];
    return {
      subject: share.parts > 0 ? words.statement : words.orders,
      body: inEachLanguage(() => '{text}'),
      params: { work, text: joined(paragraphs, '\n\n') },
    };
  };
}
