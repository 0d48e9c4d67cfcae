import { expect } from 'vitest';
import { closeSale } from '#server/market/trading/interventions.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { dollars, euros, tally, test } from '#tests/support/market-test.ts';
import { onResale } from '#tests/support/resale.ts';
import { runServerCommand } from '#tests/support/server-process.ts';
import { disableMember } from '../support/members.ts';

const wanting = (painting_id, total_part) => ({ painting_id, total_part, payment_method: 'smart_amount' });
const ordersOf = async (member, state = 'all') => (await member.call('order.list', { state })).orders;

test('a purchase takes asks by price and then time, filling the last in part', async ({ market }) => {
  const { id, members, book, partsOf } = await onResale(market, ['EURO', 'EURO', 'EURO', 'EURO']);
  const [first, second, cheap, buyer] = members;
  await first.sell(id, 4, 12);
  await second.sell(id, 4, 12);
  await cheap.sell(id, 3, 11.01);
  expect(await book()).toEqual([
    [11_01, 3],
    [12_00, 8],
  ]);
  expect(await buyer.buy(id, 8)).toMatchObject({
    fills: [
      { price: euros(11_01), total_part: 3 },
      { price: euros(12_00), total_part: 5 },
    ],
    part_price: euros(11_63),
    total_amount: euros(93_03),
  });
  expect(await Promise.all(members.map((member) => member.wallet()))).toEqual([
    1048_00, 1012_00, 1033_03, 906_97,
  ]);
  expect(await Promise.all(members.map(partsOf))).toEqual([6, 9, 7, 18]);
  expect(await ordersOf(first)).toMatchObject([{ state: 'FILLED', filled_part: 4 }]);
  expect(await ordersOf(second, 'open')).toMatchObject([{ state: 'OPEN', filled_part: 1, open_part: 3 }]);
  expect(await market.call('paintings.detail', { painting_id: id, currency: 'EURO' })).toMatchObject({
    available_part: 3,
    price_per_part: euros(12_00),
    percentage: 20,
  });
  expect((await first.sell(id, 1)).price).toEqual(euros(12_00));
});

test('a seller is paid in their own currency at the buyer’s frozen rate, less the fee of the day they listed', async ({
  market,
}) => {
  const { id, members } = await onResale(market, ['USD', 'USD']);
  const [seller, buyer] = members;
  await writeSettings(market.context, { sale_fee_bps: 200, purchase_fee_bps: 100, price_band_bps: 0 });
  expect(
    await seller.call('order.quoteSale', {
      painting_id: id,
      total_part: 5,
      price: { value: 20, curr: 'EURO' },
    }),
  ).toMatchObject({ fee: euros(2_00), proceeds: dollars(122_50) });
  const { reference_id: listing } = await seller.sell(id, 5, 20);
  await writeSettings(market.context, { sale_fee_bps: 5000 });
  const { reference_id } = await buyer.reserve(id, 5);
  await market.setRate(1.5);
  await buyer.call('purchase.confirm', { reference_id, code: await buyer.smsCode() });
  expect([await seller.wallet(), await buyer.wallet()]).toEqual([1122_50, 873_75]);
  expect((await seller.call('books.activity')).rows.at(-1)).toMatchObject({
    kind: 'SALE',
    reference_id: listing,
    fee: dollars(2_50),
    total_amount: dollars(122_50),
    parts_change: -5,
    rate: 1_250_000,
  });
});

test('a listing that cannot be made says why and changes nothing', async ({ market }) => {
  const { id, members, book } = await onResale(market, ['EURO']);
  const [member] = members;
  const onPrimary = await market.addPainting();
  await member.buy(onPrimary.id, 1);
  await member.sell(id, 4, 10);
  for (const [input, cause] of [
    [{ painting_id: onPrimary.id }, 'Resale opens once'],
    [{ total_part: 7 }, 'not already listed is 6'],
    [{ total_part: 0 }, 'Enter a number of parts'],
    [{ price: 0 }, 'above zero'],
    [{ price: 10.001 }, 'at most two decimals'],
    [{ price: 10_000.01 }, 'cannot exceed €10,000.00'],
    [{ price: { value: 10, curr: 'USD' } }, 'must be in EUR'],
  ] as const) {
    expect(
      (await member.send('order.sell', { painting_id: id, total_part: 1, ...input })).error.en,
    ).toContain(cause);
  }
  expect(await book()).toEqual([[10_00, 4]]);
});

test('nobody buys their own parts, and resale is for those who have bought primary ones', async ({
  market,
}) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  const [seller, other] = members;
  const newcomer = await market.addMember();
  await writeSettings(market.context, { price_band_bps: 0 });
  await seller.sell(id, 2, 5);
  expect((await seller.send('purchase.reserve', wanting(id, 1))).code).toBe('nothing_listed');
  await other.sell(id, 2, 30);
  expect((await seller.buy(id, 1)).total_amount).toEqual(euros(30_00));
  expect((await newcomer.send('purchase.reserve', wanting(id, 1))).code).toBe('primary_holders_only');
  expect(await newcomer.call('order.eligibility')).toEqual({ has_primary_parts: false });
  await newcomer.buy((await market.addPainting()).id, 1);
  expect((await newcomer.buy(id, 1)).total_amount).toEqual(euros(5_00));
});

test('a released ask keeps its old place, unless its seller cancelled meanwhile', async ({ market }) => {
  const { id, members, book, partsOf } = await onResale(market, ['EURO', 'EURO', 'EURO']);
  const [early, late, buyer] = members;
  const ask = await early.sell(id, 5, 10);
  const lapsing = await buyer.reserve(id, 5);
  expect(await book()).toEqual([]);
  await late.sell(id, 5, 10);
  await buyer.call('purchase.cancel', lapsing);
  await buyer.buy(id, 1);
  expect([await partsOf(early), await partsOf(late)]).toEqual([9, 10]);

  const paid = await buyer.reserve(id, 1);
  const code = await buyer.smsCode();
  await buyer.reserve(id, 2);
  expect(await early.call('order.cancel', ask)).toMatchObject({
    state: 'CANCELLED',
    open_part: 0,
    reserved_part: 3,
  });
  await buyer.call('purchase.confirm', { reference_id: paid.reference_id, code });
  market.clock.advance(10 * MINUTE_MS);
  await market.runJobs();
  expect(await book()).toEqual([[10_00, 5]]);
  expect(await ordersOf(early, 'open')).toEqual([]);
  expect((await early.call('order.quoteSale', { painting_id: id, total_part: 1 })).sellable_part).toBe(8);
  expect((await late.send('order.cancel', ask)).code).toBe('order_unknown');
});

test('members who trade with each other on several paintings at once neither deadlock nor oversell', async ({
  market,
}) => {
  const members = await Promise.all(Array.from({ length: 6 }, () => market.addMember({ cents: 10_000_00 })));
  const paintings = [];
  for (let count = 0; count < 3; count += 1) {
    const painting = await market.addPainting({ total_parts: 60 });
    for (const member of members) await member.buy(painting.id, 10);
    paintings.push(painting);
  }
  const listings = await Promise.all(
    paintings.flatMap(({ id }) =>
      members.flatMap((member) =>
        [1, 2, 3].map(() => member.send('order.sell', { painting_id: id, total_part: 4 })),
      ),
    ),
  );
  expect(tally(listings)).toEqual({ ok: 36, parts_not_held: 18 });
  const bought = await Promise.all(
    members.map(async (member, index) => {
      let parts = 0;
      for (const turn of [0, 1, 2])
        parts += (await member.buy(paintings[(index + turn) % 3].id, 6)).total_part;
      return parts;
    }),
  );
  expect(bought).toEqual([18, 18, 18, 18, 18, 18]);
  expect((await Promise.all(members.map((member) => member.wallet()))).reduce((a, b) => a + b)).toBe(
    6 * (10_000_00 - 750_00),
  );
});

test('closing a stalled sale lists the unsold parts, which a newcomer may buy', async ({ market }) => {
  const [painting, holder, newcomer] = [
    await market.addPainting({ total_parts: 10 }),
    await market.addMember(),
    await market.addMember(),
  ];
  await holder.buy(painting.id, 4);
  const waiting = await holder.reserve(painting.id, 1);
  await expect(transact(market.context, (tx) => closeSale(tx, painting.id))).rejects.toThrow(
    '1 parts of P0001 are reserved',
  );
  await holder.call('purchase.cancel', waiting);
  const closed = await runServerCommand(
    ['sale', 'close', 'p1', '--json', ...market.database.args],
    market.database.env,
  );
  expect(JSON.parse(closed.stdout)).toMatchObject({ ok: true, listed: 6 });
  await holder.sell(painting.id, 4, 20);
  expect((await newcomer.buy(painting.id, 1)).total_amount).toEqual(euros(25_00));
  expect((await newcomer.buy(painting.id, 1)).total_amount).toEqual(euros(20_00));
});

test('disabling an account cancels its orders and reservations', async ({ market }) => {
  const { id, members, book } = await onResale(market, ['EURO', 'EURO']);
  const [leaving, staying] = members;
  await leaving.sell(id, 3, 11);
  await staying.sell(id, 2, 12);
  await leaving.reserve(id, 2);
  await disableMember(market.context, leaving.id);
  expect(await book()).toEqual([[12_00, 2]]);
  const held = await market.context.db
    .selectFrom('balances')
    .select('held')
    .where('owner', '=', leaving.id)
    .execute();
  expect(held).toEqual([{ held: 0 }, { held: 0 }]);
});

test('another certificate holder needs the acknowledgement, and the parts stay with the purchaser', async ({
  market,
}) => {
  const [painting, member] = [await market.addPainting(), await market.addMember()];
  const refused = await member.send('purchase.reserve', { ...wanting(painting.id, 2), owner: 'Ελένη Δήμου' });
  expect(Object.keys(refused.fields)).toEqual(['accept_responsibility']);
  expect(
    (await member.buy(painting.id, 2, { owner: ' Ελένη Δήμου ', accept_responsibility: true })).owner,
  ).toBe('Ελένη Δήμου');
  expect((await member.call('books.portfolio')).quantity).toBe(2);
});
