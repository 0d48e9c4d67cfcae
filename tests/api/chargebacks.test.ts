import { expect } from 'vitest';
import { platform } from '#server/ledger/accounts.ts';
import { reserve } from '#server/market/trading/reservations.ts';
import { deposit } from '#server/money/deposits/deposit.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { money } from '#shared/money/money.ts';
import { test } from '#tests/support/market-test.ts';
import { disputeInPractice, payInPractice } from '#tests/support/payment-page.ts';

const byCard = (painting, total_part) => ({
  painting_id: painting.id,
  total_part,
  payment_method: 'card' as const,
});

/** A member with an empty wallet paid 100.00 by card for 10 parts, sold 6 of them for 30.00, and has 3 more listed. */
async function disputed(market) {
  const painting = await market.addPainting({ issue_price: 10_00, total_parts: 11 });
  const [member, other] = [await market.addMember({ cents: 0 }), await market.addMember()];
  const purchase = await payInPractice(market, member, painting, 10);
  await other.buy(painting.id, 1);
  await writeSettings(market.context, { price_band_bps: 0 });
  await member.sell(painting.id, 9, 5);
  await other.buy(painting.id, 6);
  await Promise.all([1, 2].map(() => disputeInPractice(market, purchase)));
  return { painting, member, other, purchase };
}

test('a chargeback takes the parts still held, then the wallet, and the rest is owed until repaid', async ({
  market,
}) => {
  const { painting, member, other } = await disputed(market);
  expect(await member.call('books.portfolio')).toMatchObject({ quantity: 0, total_credit: { cents: 0 } });
  expect((await other.call('books.portfolio')).quantity).toBe(7);
  expect((await market.call('order.book', { painting_id: painting.id })).asks).toMatchObject([
    { total_part: 4 },
  ]);
  const order = { painting_id: painting.id, total_part: 1, payment_method: 'smart_amount' };
  await transact(market.context, (tx) => deposit(tx, member.id, money(50_00, 'EURO'), platform.bank));
  expect((await member.send('purchase.reserve', order)).error.en).toContain('You owe €30.00');
  await market.runJobs();
  expect(await member.wallet()).toBe(20_00);
  expect((await member.send('purchase.reserve', order)).status).toBe(200);
});

test('a dispute that the operator wins gives the payment back to the wallet, once', async ({ market }) => {
  const { painting, member, purchase } = await disputed(market);
  await Promise.all([1, 2].map(() => disputeInPractice(market, purchase, 'PAID')));
  // The 30.00 of the sale, and the 40.00 that the four parts taken back had cost.
  expect(await member.wallet()).toBe(70_00);
  const { rows } = await member.call('books.activity');
  expect(rows.slice(-3)).toMatchObject([
    { kind: 'CHARGEBACK' },
    {
      label: { en: 'Chargeback returned' },
      reference_id: rows[0].reference_id,
      painting_id: painting.id,
      lots: 'none',
      signed_amount: { cents: 100_00 },
    },
    { kind: 'REPAYMENT' },
  ]);
});

test('unpaid reservations are capped in value', async ({ market }) => {
  const [painting, member] = [await market.addPainting(), await market.addMember()];
  await writeSettings(market.context, { unpaid_cap_cents: 100_00 });
  const reserveByCard = (parts) =>
    transact(market.context, (tx) => reserve(tx, member.id, byCard(painting, parts)));
  await reserveByCard(3);
  await member.reserve(painting.id, 20);
  await expect(reserveByCard(2)).rejects.toThrow('limited to €100.00');
  await reserveByCard(1);
});
