import { expect } from 'vitest';
import { halt, resumePainting } from '#server/market/trading/halting.ts';
import { closeSale } from '#server/market/trading/interventions.ts';
import { transact } from '#server/platform/context.ts';
import { listen, until } from '#tests/support/events.ts';
import { euros, test } from '#tests/support/market-test.ts';
import { lastMail, officeOf } from '#tests/support/office.ts';
import { openPaymentPage } from '#tests/support/payment-page.ts';
import { onResale } from '#tests/support/resale.ts';

const REASON = 'The attribution is in doubt';
const detail = (market, painting_id) => market.call('paintings.detail', { painting_id, currency: 'EURO' });

test.for([
  { named: ['P0001'], code: 'painting_halted', whole_market: false },
  { named: [], code: 'market_halted', whole_market: true },
])(
  '$code: new orders are refused with the reason, and cancelling works',
  async ({ named, code, whole_market }, { market }) => {
    const { id, members, book } = await onResale(market, ['EURO', 'EURO']);
    const [seller, buyer] = members;
    const other = await market.addPainting();
    const ask = (await seller.sell(id, 5, 11)).reference_id;
    const standing = (await buyer.bid(id, 2, 9)).reference_id;
    const { reference_id } = await buyer.reserve(id, 1);
    const stream = await listen(market.url);
    await officeOf(market).json('halt', ...named, '--reason', ` ${REASON} `);

    const order = { painting_id: id, total_part: 1, price: 10, payment_method: 'smart_amount' };
    for (const [member, route, input] of [
      [buyer, 'purchase.confirm', { reference_id, code: await buyer.smsCode() }],
      [buyer, 'purchase.quote', order],
      [buyer, 'purchase.reserve', order],
      [buyer, 'order.bidCode', order],
      [seller, 'order.sell', order],
      [seller, 'order.amend', { reference_id: ask, price: 12 }],
    ]) {
      const reason = expect.stringContaining(REASON);
      expect(await member.send(route, input), route).toMatchObject({
        code,
        error: { en: reason, fr: reason },
      });
    }
    const halted = { reason: REASON, whole_market };
    expect((await detail(market, id)).halt).toEqual(halted);
    expect((await detail(market, other.id)).halt).toEqual(whole_market ? halted : null);
    expect((await market.call('marketplace.info')).halt).toEqual(whole_market ? halted : null);
    await until(() => (whole_market ? stream.of('reset').length > 1 : stream.of('painting').at(-1)?.halt));

    await buyer.call('purchase.cancel', { reference_id });
    await buyer.call('order.cancel', { reference_id: standing });
    expect([await book(), await buyer.wallet()]).toEqual([[[11_00, 5]], 1000_00]);
  },
);

test('orders that cross during a halt of the market meet once it resumes, and a painting’s own halt stays', async ({
  market,
}) => {
  const { id, members, partsOf } = await onResale(market, ['EURO', 'EURO', 'EURO']);
  const [seller, hesitant, bidder] = members;
  const other = await market.addPainting();
  const { json } = officeOf(market);
  await seller.sell(id, 3, 10);
  const { reference_id } = await hesitant.reserve(id, 3);
  await bidder.bid(id, 3, 11);
  await json('halt', '--reason', 'Maintenance');
  await json('halt', 'P0002', '--reason', REASON);
  await hesitant.call('purchase.cancel', { reference_id });
  await market.runJobs();
  expect(await partsOf(bidder)).toBe(10);
  await json('resume');
  await market.runJobs();
  expect([await partsOf(bidder), await seller.wallet()]).toEqual([13, 1030_00]);
  expect((await detail(market, other.id)).halt.reason).toBe(REASON);
});

test('resuming a painting clears its book, and a new price sets its mark and band, and is mailed', async ({
  market,
}) => {
  const { id, members, book } = await onResale(market, ['EURO', 'USD', 'EURO']);
  const [seller, bidder, holder] = members;
  const { json } = officeOf(market);
  await seller.sell(id, 5, 11);
  await bidder.bid(id, 2, 9);
  await holder.reserve(id, 1);
  await json('halt', 'P0001', '--reason', REASON);
  expect(await json('resume', 'P0001')).toMatchObject({ cancelled: 2, mark: { value: 10 } });
  expect([await book(), await book('bids')]).toEqual([[], []]);
  expect(await Promise.all(members.map((member) => member.wallet()))).toEqual([1000_00, 1000_00, 1000_00]);
  expect(await lastMail(market, bidder)).toMatch(new RegExp(`${REASON}.*is cancelled`, 's'));

  await transact(market.context, (tx) => halt(tx, id, REASON));
  await resumePainting(market.context, id, 2_00);
  expect(await detail(market, id)).toMatchObject({
    halt: null,
    listing_price: euros(2_00),
    starting_price: euros(10_00),
    band: { low: euros(1_50), high: euros(2_50) },
  });
  for (const member of members) expect(await lastMail(market, member)).toContain('€2.00, in place of €10.00');
  await seller.sell(id, 10, 2.5);
  await holder.buy(id, 1);
  expect((await holder.call('books.portfolio')).total).toEqual(euros(11 * 2_00));
});

test('a primary sale at a mistyped price is repriced for its unsold parts, and closes at the new one', async ({
  market,
}) => {
  const { id } = await market.addPainting({ issue_price: 25, total_parts: 100 });
  const [early, late] = [await market.addMember(), await market.addMember()];
  const { json } = officeOf(market);
  await early.buy(id, 10);
  const { reference_id } = await late.reserve(id, 50);
  const code = await late.smsCode();
  await json('halt', 'P0001', '--reason', 'The price was mistyped');
  await expect(json('sale', 'close', 'P0001')).rejects.toThrow('Resume it first');
  await json('resume', 'P0001', '--price', '25,00');
  expect((await late.send('purchase.confirm', { reference_id, code })).code).toBe('reservation_expired');
  expect(await detail(market, id)).toMatchObject({
    market: 2,
    starting_price: euros(25_00),
    available_part: 90,
  });
  expect((await late.buy(id, 1)).total_amount).toEqual(euros(25_00));
  await json('sale', 'close', 'P0001');
  const asks = async () => (await market.call('order.book', { painting_id: id })).asks;
  expect(await asks()).toMatchObject([{ price: euros(25_00), total_part: 89 }]);
  expect([await early.wallet(), (await detail(market, id)).listing_price]).toEqual([997_50, euros(25_00)]);

  await json('halt', 'P0001', '--reason', REASON);
  await json('resume', 'P0001', '--price', '20');
  expect(await asks()).toMatchObject([{ price: euros(20_00), total_part: 89 }]);
});

test('a card payment under way finishes during a halt, and an unpaid one ends as trading resumes', async ({
  market,
}) => {
  const { id } = await market.addPainting({ total_parts: 10 });
  const [paying, idle] = [await market.addMember(), await market.addMember()];
  await transact(market.context, (tx) => closeSale(tx, id));
  const reserve = async (member) => ({
    reference_id: (await member.reserve(id, 2, { payment_method: 'card' })).reference_id,
  });
  const [paid, unpaid] = [await reserve(paying), await reserve(idle)];
  const page = await openPaymentPage(market, (await paying.call('payment.ticket', paid)).path);
  await transact(market.context, (tx) => halt(tx, id, REASON));
  expect((await idle.send('payment.ticket', unpaid)).code).toBe('painting_halted');
  await page.call('practice', { choice: 'pay' });
  expect((await paying.call('books.portfolio')).quantity).toBe(2);

  await resumePainting(market.context, id, 30_00);
  await market.runJobs();
  expect((await market.call('order.book', { painting_id: id })).asks).toMatchObject([
    { price: euros(30_00), total_part: 8 },
  ]);
});

test('a halt or a resumption that cannot be made says why, and changes nothing', async ({ market }) => {
  const { id, members, book } = await onResale(market, ['EURO']);
  const { json, log } = officeOf(market);
  await members[0].sell(id, 1, 10);
  await expect(json('halt', 'P0001', '--reason', ' ')).rejects.toThrow(/reason/i);
  await expect(json('resume')).rejects.toThrow('not halted');
  await expect(json('resume', 'P0001', '--price', '5')).rejects.toThrow('halt it first');
  await json('halt', 'P0001', '--reason', REASON);
  await expect(json('resume', '--price', '5')).rejects.toThrow('Name the painting');
  await expect(json('resume', 'P0001', '--price', '0')).rejects.toThrow('at least 0.01');
  await expect(json('resume', 'P0001', '--price', '20000')).rejects.toThrow('cannot exceed');
  expect(await book()).toEqual([[10_00, 1]]);
  expect((await json('paintings')).paintings).toMatchObject([{ halt_reason: REASON }]);
  expect(await log()).toHaveLength(1);
});
