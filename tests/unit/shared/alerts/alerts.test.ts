import { expect, test } from 'vitest';
import { isReached, type News } from '#shared/alerts/alerts.ts';
import { tell, tellAll } from '#shared/alerts/wording.ts';
import { money } from '#shared/money/money.ts';

const amount = money(77_77, 'EURO');
const painting = { id: 'p', title: { en: 'Blue {amount}', fr: 'Bleu' } };
const figured: News[] = [
  ...(['above', 'below'] as const).map((kind) => ({
    kind,
    painting,
    follows: 'mark' as const,
    threshold: amount,
    price: amount,
  })),
  ...(['sold', 'bought', 'dividend'] as const).map((kind) => ({ kind, painting, parts: 7, amount })),
  ...(['approved', 'rejected'] as const).map((kind) => ({ kind, reference: 'WDR-A', amount })),
];

test.for(figured)('in private, $kind shows no figure in either language', (news) => {
  expect(tell(news).body).toEqual({
    en: expect.stringContaining('77.77'),
    fr: expect.stringContaining('77,77'),
  });
  expect(JSON.stringify(tell(news, true))).not.toMatch(/\d/);
});

test('a summary quotes the first few as they are, and counts the rest', () => {
  const { title, body } = tellAll(figured);
  expect(title.en).toBe('7 new alerts');
  expect(body.en.split('\n').slice(2)).toEqual([
    'You sold 7 parts of “Blue {amount}” and received €77.77.',
    '…and 4 more.',
  ]);
});

test('a sale is nearly sold out from 90% on, unrounded', () => {
  const soldOf1000 = (sold_out_part) =>
    isReached('sellingOut', { market: 2, sold_out_part, total_part: 1000 });
  expect([899, 900].map((sold) => soldOf1000(sold))).toEqual([false, true]);
});

test('a row’s label is its title, and is in its line only where no title shows', () => {
  const label = { en: 'Gift received', fr: 'Don reçu' };
  const gift: News = {
    kind: 'activity',
    label,
    reference: 'G-1',
    work: painting.title,
    parts: 2,
    amount: money(0, 'EURO'),
  };
  expect(tellAll([gift])).toMatchObject({ title: label, body: { fr: 'Bleu · +2 parts' } });
  expect(tellAll([gift, gift], { privately: true }).body.fr).toBe('Don reçu · Bleu\nDon reçu · Bleu');
});
