import { expect } from 'vitest';
import { writeSettings } from '#server/platform/settings.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '#shared/time.ts';
import { wrongCode } from '#tests/support/api.ts';
import { dollars, euros, tally, test } from '#tests/support/market-test.ts';

const order = (painting, total_part) => ({
  painting_id: painting.id,
  total_part,
  payment_method: 'smart_amount',
});
const detail = (client, painting) =>
  client.call('paintings.detail', { painting_id: painting.id, currency: 'EURO' });
const entries = async (market) => (await market.audit()).entries;

test('wallet, availability, portfolio, history and feed agree after a purchase', async ({ market }) => {
  const [painting, member] = [await market.addPainting(), await market.addMember()];
  const { reference_id, code } = await member.reserve(painting.id, 21);
  expect(code.sent_to).toBe(member.phone.slice(-5));
  expect(await member.call('account.profile')).toMatchObject({
    wallet_amount: euros(475_00),
    wallet_held: euros(525_00),
  });
  expect(await detail(member, painting)).toMatchObject({
    available_part: 879,
    sold_out_part: 0,
    part_quantity: 0,
  });

  const right = await member.smsCode();
  const refused = await member.send('purchase.confirm', { reference_id, code: wrongCode(right) });
  expect(refused).toMatchObject({ status: 400, error: { en: 'This is not the code that we sent.' } });
  expect(await member.send('purchase.confirm', { reference_id, code: right })).toMatchObject({
    data: { state: 'COMPLETED', total_amount: { value: 525, curr: 'EURO' } },
    message: { en: 'Your purchase is complete.' },
  });

  expect(await member.call('account.profile')).toMatchObject({
    wallet_amount: euros(475_00),
    wallet_held: euros(0),
  });
  expect(await detail(member, painting)).toMatchObject({
    available_part: 879,
    sold_out_part: 21,
    part_quantity: 21,
    investors: { individuals: 1, countries: 1 },
  });
  expect(await member.call('books.portfolio')).toMatchObject({
    quantity: 21,
    total: euros(525_00),
    total_credit: euros(475_00),
  });
  expect((await member.call('books.parts')).getParts).toMatchObject([
    { quantity: 21, value_of_the_work: euros(22_500_00) },
  ]);
  expect((await member.call('books.purchases')).purchaseHistory).toMatchObject([
    { reference_id, quantity: 21, part_price: euros(25_00), total_amount: euros(525_00) },
  ]);
  expect(await member.call('books.activity', { after: 1 })).toMatchObject({
    last: 2,
    rows: [{ seq: 2, kind: 'PURCHASE', reference_id, parts_change: 21, wallet_change: euros(-525_00) }],
  });
});

test('50 buyers racing for the last 10 parts get exactly 10', async ({ market }) => {
  const painting = await market.addPainting({ total_parts: 30 });
  await (await market.addMember()).buy(painting.id, 20);
  const buyers = await Promise.all(Array.from({ length: 50 }, () => market.addMember()));
  // All reserve before any pays: once the last part is paid for, a latecomer meets the resale market instead.
  const reservations = await Promise.all(
    buyers.map((buyer) => buyer.send('purchase.reserve', order(painting, 1))),
  );
  const answers = await Promise.all(
    buyers.map(async (buyer, index) => {
      const reserved = reservations[index];
      if (reserved.status !== 200) return reserved;
      return buyer.send('purchase.confirm', {
        reference_id: reserved.data.reference_id,
        code: await buyer.smsCode(),
      });
    }),
  );
  expect(tally(answers)).toEqual({ ok: 10, sold_out: 40 });
  const wallets = await Promise.all(buyers.map((buyer) => buyer.wallet()));
  expect(wallets).toEqual(answers.map((answer) => (answer.status === 200 ? 975_00 : 1000_00)));
  expect(await detail(market, painting)).toMatchObject({ sold_out_part: 30, available_part: 0, market: 3 });
});

test('simultaneous purchases of different paintings never overdraw a wallet', async ({ market }) => {
  const member = await market.addMember({ cents: 1000_00 });
  const paintings = [];
  for (let count = 0; count < 5; count += 1) paintings.push(await market.addPainting());
  const answers = await Promise.all(
    paintings.map((painting) => member.send('purchase.reserve', order(painting, 16))),
  );
  expect(tally(answers)).toEqual({ ok: 2, insufficient_funds: 3 });
  expect(await member.wallet()).toBe(200_00);
});

test('a bad quantity gets a clear error and changes nothing', async ({ market }) => {
  const [painting, member] = [await market.addPainting({ total_parts: 10 }), await market.addMember()];
  const before = await entries(market);
  for (const [quantity, status, error] of [
    [0, 400, 'Enter a number of parts'],
    [undefined, 400, 'Enter a number of parts'],
    [-3, 400, 'The number of parts cannot be negative'],
    [1.5, 400, 'The number of parts must be a whole number'],
    [0.5, 400, 'The number of parts must be a whole number'],
    ['many', 400, 'The number of parts must be a whole number'],
    [1e300, 400, 'No painting has that many parts'],
    [11, 409, 'You asked for 11 parts, but the number available is 10.'],
  ]) {
    for (const route of ['purchase.quote', 'purchase.reserve']) {
      expect(await member.send(route, order(painting, quantity))).toMatchObject({
        status,
        error: { en: error },
      });
    }
  }
  expect(await entries(market)).toBe(before);
  expect(await member.wallet()).toBe(1000_00);
});

test('a purchase that cannot be made says why and holds nothing', async ({ market }) => {
  const [open, announced, inDollars] = [
    await market.addPainting(),
    await market.addPainting({ market: 1 }),
    await market.addPainting({ currency: 'USD' }),
  ];
  const [member, withoutPhone] = [
    await market.addMember(),
    await market.addMember({ phone_verified_at: null }),
  ];
  const before = await entries(market);
  const refusal = async (buyer, input) => (await buyer.send('purchase.reserve', input)).code;
  expect(await refusal(member, order(open, 41))).toBe('insufficient_funds');
  expect(await refusal(member, order(announced, 1))).toBe('not_for_sale');
  expect(await refusal(member, order(inDollars, 1))).toBe('no_rate');
  expect(await refusal(member, order({ id: 'nothing' }, 1))).toBe('painting_unknown');
  expect(await refusal(withoutPhone, order(open, 1))).toBe('phone_unverified');
  expect(await entries(market)).toBe(before);
});

test('price, fee and rate are frozen by the reservation, and history keeps that rate', async ({ market }) => {
  await market.setRate(1.1617);
  await writeSettings(market.context, { purchase_fee_bps: 150 });
  const painting = await market.addPainting({ issue_price: 33_33 });
  const member = await market.addMember({ currency: 'USD' });
  // 7 × 33.33 = 233.31; 1.5% of it is 3.49965; 236.81 × 1.1617 = 275.102177, and a payment rounds up.
  const terms = { amount: euros(233_31), fee: euros(3_50), total_amount: dollars(275_11), rate: 1_161_700 };
  expect(await member.call('purchase.quote', order(painting, 7))).toMatchObject(terms);
  const { reference_id } = await member.reserve(painting.id, 7);
  await market.setRate(1.5);
  await writeSettings(market.context, { purchase_fee_bps: 900 });
  expect(await member.call('purchase.confirm', { reference_id, code: await member.smsCode() })).toMatchObject(
    terms,
  );
  expect(await member.wallet()).toBe(724_89);
  expect((await member.call('books.purchases')).purchaseHistory).toMatchObject([
    { total_amount: dollars(275_11), rate: 1_161_700 },
  ]);
  expect((await member.call('books.portfolio')).total).toEqual(dollars(349_97));
});

test('a reservation is released once, by cancelling or after 10 minutes', async ({ market }) => {
  const [painting, member] = [await market.addPainting(), await market.addMember()];
  const cancelled = await member.reserve(painting.id, 4);
  const answers = await Promise.all([1, 2, 3].map(() => member.call('purchase.cancel', cancelled)));
  expect(answers.map((answer) => answer.state)).toEqual(['CANCELLED', 'CANCELLED', 'CANCELLED']);
  expect(await member.wallet()).toBe(1000_00);

  const { reference_id } = await member.reserve(painting.id, 8);
  market.clock.advance(10 * MINUTE_MS - 1);
  await market.runJobs();
  expect(await member.wallet()).toBe(800_00);
  await member.call('purchase.resendCode', { reference_id });
  market.clock.advance(1);
  expect((await member.send('purchase.confirm', { reference_id, code: await member.smsCode() })).code).toBe(
    'reservation_expired',
  );
  await Promise.all([market.runJobs(), market.runJobs()]);
  expect(await member.wallet()).toBe(1000_00);
  expect((await detail(member, painting)).available_part).toBe(900);
});

test('when confirming races cancelling, exactly one happens', async ({ market }) => {
  const [painting, member] = [await market.addPainting(), await market.addMember()];
  const { reference_id } = await member.reserve(painting.id, 4);
  const code = await member.smsCode();
  const answers = await Promise.all([
    member.send('purchase.cancel', { reference_id }),
    member.send('purchase.confirm', { reference_id, code }),
  ]);
  expect(tally(answers).ok).toBe(1);
  expect(await member.wallet()).toBe(answers[1].status === 200 ? 900_00 : 1000_00);
});

test('a member has at most 5 reservations, and is paused after 5 lapses', async ({ market }) => {
  const [painting, member] = [await market.addPainting(), await market.addMember()];
  const answers = await Promise.all(
    Array.from({ length: 7 }, () => member.send('purchase.reserve', order(painting, 1))),
  );
  expect(tally(answers)).toEqual({ ok: 5, too_many_reservations: 2 });
  market.clock.advance(11 * MINUTE_MS);
  await market.runJobs();
  expect((await member.send('purchase.reserve', order(painting, 1))).error.en).toContain(
    'reserve again in 59 min',
  );
  market.clock.advance(DAY_MS);
  expect((await (await market.signInAgain(member)).reserve(painting.id, 1)).state).toBe('RESERVED');
});

test('a code is good for one purchase, 5 minutes and 5 tries, however fast they come', async ({ market }) => {
  const [painting, member, other] = [
    await market.addPainting(),
    await market.addMember(),
    await market.addMember(),
  ];
  const { reference_id } = await member.reserve(painting.id, 1);
  const confirm = async (code, buyer = member) => buyer.send('purchase.confirm', { reference_id, code });
  const first = await member.smsCode();
  expect((await confirm(first, other)).code).toBe('reservation_unknown');
  expect(tally(await Promise.all(Array.from({ length: 12 }, () => confirm(wrongCode(first)))))).toEqual({
    code_wrong: 4,
    code_exhausted: 8,
  });
  expect((await confirm(first)).code).toBe('code_exhausted');

  expect((await member.send('purchase.resendCode', { reference_id })).error.en).toBe(
    'Too many attempts. Try again in 30 s.',
  );
  market.clock.advance(30 * SECOND_MS);
  await member.call('purchase.resendCode', { reference_id });
  market.clock.advance(5 * MINUTE_MS);
  expect((await confirm(await member.smsCode())).code).toBe('code_expired');

  await member.call('purchase.resendCode', { reference_id });
  const last = await member.smsCode();
  expect(
    JSON.stringify(await market.context.db.selectFrom('codes').select(['hash', 'binding']).execute()),
  ).not.toContain(last);
  expect((await confirm(` ${last?.slice(0, 3)} ${last?.slice(3)} `)).status).toBe(200);
  expect((await confirm(last)).code).toBe('already_purchased');
});

test('resale opens only when the last primary part is settled', async ({ market }) => {
  const [painting, member] = [await market.addPainting({ total_parts: 5 }), await market.addMember()];
  const { reference_id } = await member.reserve(painting.id, 2);
  const code = await member.smsCode();
  await member.buy(painting.id, 3);
  expect(await detail(member, painting)).toMatchObject({ market: 2, available_part: 0 });
  await member.call('purchase.confirm', { reference_id, code });
  expect((await detail(member, painting)).market).toBe(3);
});
