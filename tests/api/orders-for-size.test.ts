import { expect } from 'vitest';
import { halt } from '#server/market/trading/halting.ts';
import { MAX_OPEN_ORDERS } from '#server/market/trading/orders.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { dollars, euros, test } from '#tests/support/market-test.ts';
import { onResale } from '#tests/support/resale.ts';

const level = (total_part, cents) => ({ price: euros(cents), total_part });
const ladderOf = (painting_id, side, ...rungs) => ({
  painting_id,
  side,
  rungs: rungs.map(([total_part, price]) => ({ total_part, price })),
});
const setFees = (market) =>
  transact(market.context, (tx) => writeSettings(tx, { sale_fee_bps: 200, purchase_fee_bps: 100 }));
const sized = async (member, sizing) => (await member.call('order.size', sizing)).total_part;

test('an amount buys the most primary parts that it covers with their fee', async ({ market }) => {
  const { id: painting_id } = await market.addPainting();
  const member = await market.addMember();
  await setFees(market);
  const buys = (amount) => sized(member, { painting_id, side: 'BID', amount });
  expect([await buys(100.99), await buys(101), await buys(1e9)]).toEqual([3, 4, 900]);
  const small = await member.send('order.size', { painting_id, side: 'BID', amount: 25 });
  expect(small.error.en).toBe('The smallest such order comes to €25.25.');
  const order = { painting_id, total_part: 4, payment_method: 'smart_amount' };
  expect((await member.send('purchase.reserve', { ...order, max_total: 100.99 })).code).toBe('over_amount');
  expect((await member.call('purchase.reserve', { ...order, max_total: 101 })).total_amount).toEqual(
    euros(101_00),
  );
});

test('an amount follows the book, the rate and a bid’s cushion', async ({ market }) => {
  const { id: painting_id, members } = await onResale(market, ['EURO', 'USD'], 50);
  const [seller, buyer] = members;
  await setFees(market);
  await seller.sell(painting_id, 2, 10);
  await seller.sell(painting_id, 5, 12);
  await seller.sell(painting_id, 5, 13);
  const buys = (amount, prices?) => sized(buyer, { painting_id, side: 'BID', amount, prices });
  // €32 and 1%, at 1.25. The asks at €13 are above the band.
  expect([await buys(40.39), await buys(40.4), await buys(900)]).toEqual([2, 3, 7]);
  // €80 and 1% are $101, and the cushion is $2.02.
  expect([await buys(103.01, [8]), await buys(103.02, [8])]).toEqual([9, 10]);
  const bid = { painting_id, total_part: 10, price: 8 };
  expect((await buyer.send('order.bidCode', { ...bid, max_total: 103.01 })).code).toBe('over_amount');
  expect((await buyer.bid(painting_id, 10, 8, { max_total: 103.02 })).held).toEqual(dollars(103_02));
  // A sale counts at the bid's price, before its fee, and stops at the parts that are free.
  const sells = (amount) => sized(seller, { painting_id, side: 'ASK', amount, prices: [7.5] });
  expect([await sells(87.49), await sells(87.5), await sells(9000)]).toEqual([10, 11, 38]);
});

test('a ladder of bids takes one code, trades as it was quoted, and happens once', async ({ market }) => {
  const { id, members, book } = await onResale(market, ['EURO', 'EURO']);
  const [seller, buyer] = members;
  await setFees(market);
  await seller.sell(id, 4, 10);
  const ladder = ladderOf(id, 'BID', [3, 9], [3, 11], [3, 10]);
  expect(await buyer.call('order.quoteLadder', ladder)).toMatchObject({
    fills: [level(4, 10_00)],
    resting: [level(2, 10_00), level(3, 9_00)],
    expected: { fee: euros(87), total: euros(87_87) },
    held: euros(90_90),
  });
  expect((await buyer.send('order.ladder', ladder)).code).toBe('ladder_code_required');
  await buyer.call('order.ladderCode', ladder);
  const code = await buyer.smsCode();
  const other = ladderOf(id, 'BID', [3, 9], [4, 11], [3, 10]);
  expect((await buyer.send('order.ladder', { ...other, code })).code).toBe('code_wrong');
  const place = () => buyer.call('order.ladder', { ...ladder, code }, { 'idempotency-key': 'ladder' });
  const placed = await place();
  expect(placed.orders.map((order) => order.filled_part)).toEqual([3, 1, 0]);
  await market.restart();
  expect(await place()).toEqual(placed);
  expect([await book(), await book('bids'), await buyer.wallet()]).toEqual([
    [],
    [
      [10_00, 2],
      [9_00, 3],
    ],
    912_13,
  ]);
});

test('a ladder in another currency pays for every bid before any cushion', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'USD'], 100);
  const ladder = ladderOf(id, 'BID', [40, 10], [44, 9]);
  await members[1].call('order.ladderCode', ladder);
  const { orders } = await members[1].call('order.ladder', { ...ladder, code: await members[1].smsCode() });
  expect(orders.map(({ held }) => held)).toEqual([dollars(505_00), dollars(495_00)]);
});

test('a ladder that breaks any rule leaves nothing behind', async ({ market }) => {
  const { id, members, book } = await onResale(market, ['EURO', 'EURO'], 300);
  const [member] = members;
  const refusal = async (side, ...rungs) =>
    (await member.send(side === 'BID' ? 'order.ladderCode' : 'order.ladder', ladderOf(id, side, ...rungs)))
      .code;
  expect(await refusal('ASK', [200, 11], [101, 12])).toBe('parts_not_held');
  expect(await refusal('ASK', [1, 11], [1, 7.49])).toBe('ask_below_band');
  expect(await refusal('ASK', [1, 11], [1, 11])).toBe('rungs_share_price');
  expect(await refusal('ASK', ...Array.from({ length: 11 }, (_, step) => [1, 11 + step]))).toBe(
    'invalid_input',
  );
  expect(await refusal('BID', [60, 10], [60, 9])).toBe('insufficient_funds');
  expect(await refusal('BID', [1, 9], [1, 12.51])).toBe('bid_above_band');
  expect([await book(), await book('bids'), await member.wallet()]).toEqual([[], [], 1000_00]);

  const full = ladderOf(id, 'ASK', ...Array.from({ length: 10 }, (_, step) => [1, 11 + step]));
  for (let open = 10; open < MAX_OPEN_ORDERS; open += 10) await member.call('order.ladder', full);
  await member.sell(id, 1, 11);
  expect(await refusal('BID', [1, 9], [1, 11])).toBe('self_trade');
  expect((await member.send('order.ladder', full)).error.en).toContain('room for 9 more');
  await transact(market.context, (tx) => halt(tx, id, 'News'));
  expect(await refusal('ASK', [1, 11], [1, 12])).toBe('painting_halted');
});

test('an order that fills now cancels the rest, and keeps nothing held', async ({ market }) => {
  const { id, members, book } = await onResale(market, ['EURO', 'USD']);
  const [seller, buyer] = members;
  const now = { painting_id: id, total_part: 5, price: 10, immediate: true };
  expect((await buyer.send('order.bidCode', now)).code).toBe('nothing_to_fill');
  await seller.sell(id, 2, 9);
  expect(await buyer.call('order.quoteBid', now)).toMatchObject({
    immediate: true,
    expected: { total: dollars(22_50) },
  });
  await buyer.call('order.bidCode', now);
  const code = await buyer.smsCode();
  expect((await buyer.send('order.bid', { ...now, immediate: false, code })).code).toBe('code_wrong');
  const ended = { state: 'CANCELLED', filled_part: 2, open_part: 0 };
  expect(await buyer.call('order.bid', { ...now, code })).toMatchObject({ ...ended, held: dollars(0) });
  expect(await buyer.wallet()).toBe(977_50);

  await buyer.bid(id, 2, 10);
  expect(await seller.call('order.sell', now)).toMatchObject(ended);
  expect((await seller.call('order.quoteSale', { painting_id: id, total_part: 1 })).sellable_part).toBe(6);
  expect([await book(), await book('bids')]).toEqual([[], []]);
});
