import { expect } from 'vitest';
import { payableToConsignors } from '#server/money/consignors/consignors.ts';
import { transact } from '#server/platform/context.ts';
import { seededRandom } from '#server/platform/random.ts';
import { runTask } from '#server/platform/tasks/tasks.ts';
import { payDividend } from '#server/works/dividends/dividends.ts';
import { settleLoss } from '#server/works/settlements/loss.ts';
import { settlementPayout } from '#server/works/settlements/payout.ts';
import { settleOffer } from '#server/works/settlements/settle.ts';
import { Fold, movementOf } from '#shared/books/fold.ts';
import { describeTransfer } from '#shared/office/commands/withdrawals.ts';
import { addCrowdedPainting, countOf } from '#tests/support/crowd.ts';
import { fundHouse } from '#tests/support/house.ts';
import { dollars, euros, test } from '#tests/support/market-test.ts';
import { lastMail, officeOf } from '#tests/support/office.ts';
import { disputeInPractice, payInPractice } from '#tests/support/payment-page.ts';
import { onResale } from '#tests/support/resale.ts';
import { voteOnOffer } from '#tests/support/settlements.ts';
import { addStaff } from '#tests/support/staff.ts';

const bank = { accountOwner: 'Invented Artists’ Society', iban: 'DE89370400440532013000' };
const fire = { bankReference: 'INS-1', costs: [], reason: 'A fire' };

const settle = ({ context }, id) => transact(context, (tx) => settleOffer(tx, id));
const pay = ({ context }, { record }) => runTask(context, settlementPayout, record.reference);
const lose = ({ context }, paintingId, cents) =>
  transact(context, (tx) => settleLoss(tx, { ...fire, paintingId, cents }));

async function expectBalanced(market) {
  expect((await market.audit()).differences).toEqual([]);
}

/** Three holders of 10 parts at 10.00 euros, with an ask and a bid, accept 120,000.00 euros. */
async function accepted(market) {
  const resale = await onResale(market, ['EURO', 'USD', 'EURO']);
  const [ann, bob] = resale.members;
  const ask = await ann.sell(resale.id, 4, 12);
  await bob.bid(resale.id, 5, 9);
  const costs = [{ label: 'Transport {work}', cents: 900_02 }];
  await voteOnOffer(market, resale.painting, resale.members, { cents: 120_000_00, costs, resaleRight: true });
  await fundHouse(market);
  return { ...resale, ask };
}

test('a sale pays each holder, retires their parts, cancels their orders and tells them once', async ({
  market,
}) => {
  const { id, members, ask, book, partsOf } = await accepted(market);
  const [ann, bob, cy] = members;
  const [first, second] = [await addStaff(market, 'operations'), await addStaff(market, 'operations')];
  const proposed = await first.answer('offers settle', { painting: id });
  expect(proposed.status).toBe('proposed');
  expect(await partsOf(ann)).toBe(10);
  market.clock.advance(60_000);
  await market.runJobs();
  const { says, result } = await second.run('approvals approve', { proposal: proposed.proposal });
  expect(says.en).toContain('less Artist’s resale right: €4,100.00');
  expect(result.holders.map(({ amount }) => amount.value)).toEqual([38_333.33, 38_333.33, 38_333.32]);

  const statements = [];
  for (const member of members) {
    const { statement } = await member.call('settlement.statement', { painting_id: id });
    expect(await member.wallet()).toBe(1000_00 + statement.paid.cents);
    expect(await partsOf(member)).toBe(0);
    statements.push(statement);
  }
  const [own, converted] = statements;
  expect(own).toMatchObject({ cost: euros(100_00), gain: euros(own.amount.cents - 100_00) });
  expect(converted).toMatchObject({
    paid: dollars(Math.floor(converted.amount.cents * 1.25)),
    cost: dollars(125_00),
  });
  expect([await book(), await book('bids')]).toEqual([[], []]);
  expect((await cy.call('books.activity')).rows.at(-1)).toMatchObject({
    kind: 'WORK_SOLD',
    lots: 'dispose',
    parts_change: -10,
    part_price: euros(3833_33),
  });
  expect((await cy.call('books.sales', {})).saleHistory).toMatchObject([
    { part_sold: 10, selling_amount: statements[2].paid },
  ]);
  market.clock.advance(10 * 60_000);
  await market.runJobs();
  const mail = await lastMail(market, ann);
  expect(mail).toContain(
    'Sale price: €120,000.00\nTransport {work}: -€900.02\nArtist’s resale right: -€4,100.00\nShared among the holders: €114,999.98',
  );
  expect(mail).toContain(`are cancelled (${ask.reference_id})`);
  expect(await lastMail(market, bob)).toMatch(
    /Dollars for a euro: 1\.25\nPaid to your wallet: \$47,916\.6[56]/,
  );
});

test('a sold painting stays in the catalogue, and nothing trades, values or pays it again', async ({
  market,
}) => {
  const { id, members } = await accepted(market);
  const [ann] = members;
  const { reference_id } = (await ann.call('books.activity')).rows.find((row) => row.kind === 'PURCHASE');
  const { code } = await ann.call('certificate.issue', { reference_id });
  // From the decision on, before any holder is paid.
  const settled = await settle(market, id);
  const order = { painting_id: id, total_part: 1, price: 10 };
  for (const [route, input] of [
    ['order.sell', order],
    ['order.bidCode', order],
    ['purchase.reserve', { painting_id: id, total_part: 1, payment_method: 'smart_amount' }],
  ] as const)
    expect((await ann.send(route, input)).code).toBe('painting_sold');
  expect(await market.call('certificate.status', { code })).toEqual({
    parts_held: 0,
    life: 'sold',
    retired_at: market.clock.now(),
  });
  await expectBalanced(market);
  await pay(market, settled);

  const staff = await addStaff(market, 'operations');
  for (const [command, input] of [
    ['dividends pay', { year: '2026', amount: '10' }],
    ['resume', {}],
    ['halt', { reason: 'News' }],
    ['offers settle', {}],
    ['paintings loss', { amount: '0', reason: 'A fire' }],
  ] as const)
    await expect(staff.run(command, { painting: id, ...input })).rejects.toThrow('has been sold');
  expect(await market.call('paintings.detail', { painting_id: id })).toMatchObject({
    life: 'sold',
    halt: null,
    available_part: 0,
  });
  expect((await ann.call('screener.all')).works).toMatchObject([{ id, life: 'sold', holders: 0 }]);
  expect((await ann.call('paintings.market', { status: 'on_sale' })).total).toBe(0);
  expect(await ann.call('certificate.issue', { reference_id })).toEqual({ code });
});

test('an ended painting keeps no alert, takes none, and leaves its artist’s value', async ({ market }) => {
  const { id, painting, members } = await onResale(market, ['EURO']);
  const [ann] = members;
  const other = await market.addPainting({ artist_id: painting.artist_id, issue_price: 40_00 });
  const alert = { painting_id: id, kind: 'above', threshold: 50 };
  await ann.call('alerts.set', alert);
  await ann.call('alerts.set', { ...alert, painting_id: other.id });
  await lose(market, id, 100_00);
  expect((await ann.send('alerts.set', alert)).code).toBe('painting_lost');
  await ann.call('alerts.import', { ...alert, id: 'a'.repeat(24) });
  expect((await ann.call('alerts.onPaintings', {})).alerts).toMatchObject([{ painting_id: other.id }]);
  expect((await market.call('paintings.detail', { painting_id: id })).artist).toMatchObject({
    ic_artist_euro: 40,
    painting_count: 2,
  });
  const index = { painting_id: id, of: 'artist', interval: 'day', from: '2026-01-01T00:00:00.000Z' };
  expect((await market.call('candles.closes', index)).painting_ids).toEqual([other.id]);
});

test('only an accepted offer is settled, and no loss while one stands', async ({ market }) => {
  const { id, painting, members } = await onResale(market, ['EURO', 'EURO']);
  await expect(settle(market, id)).rejects.toThrow('no accepted offer');
  await voteOnOffer(market, painting, members.slice(1), { cents: 500_00 });
  await expect(settle(market, id)).rejects.toThrow('still voting');
  await expect(lose(market, id, 100_00)).rejects.toThrow('Withdraw it first');
});

test('each cost is owed until its payout is made, and again if that is rejected', async ({ market }) => {
  const { id } = await accepted(market);
  await pay(market, await settle(market, id));
  const staff = await addStaff(market, 'operations');
  const owed = async () => (await staff.run('payouts costs')).costs.map(({ amount }) => amount.value);
  expect(await owed()).toEqual([900.02, 4100]);
  const cost = String((await staff.run('payouts costs')).costs[1].cost);
  const rejected = await staff.run('payouts cost', { cost, ...bank });
  expect(describeTransfer(rejected, 'en')).toContain(`€4,100.00 for ${bank.accountOwner}, to`);
  expect(rejected).toMatchObject({ kind: 'cost', amount: { value: 4100 }, payee: bank.accountOwner });
  await expect(staff.run('payouts cost', { cost, ...bank })).rejects.toThrow('already has its payout');
  expect(await owed()).toEqual([900.02]);
  await expectBalanced(market);

  const office = officeOf(market);
  await office.text('withdrawals', 'reject', rejected.reference_id, '--reason', 'Wrong account', '--yes');
  expect(await owed()).toEqual([900.02, 4100]);
  const { reference_id } = await staff.run('payouts cost', { cost, ...bank });
  await office.text('withdrawals', 'approve', reference_id, '--yes');
  expect(await office.text('paintings', 'settlement', id)).toMatch(/resale right +€4,100\.00 +Paid OUT-/);
});

test.for(['sold', 'lost'])(
  'a consignor is owed the unsold parts of a painting that is %s',
  async (life, { market }) => {
    const [painting, ann] = [await market.addPainting({ total_parts: 10 }), await market.addMember()];
    const office = officeOf(market);
    await office.text('consignors', 'add', 'Invented Estate');
    await office.text('consignors', 'assign', painting.id, 'C0001', '--commission', '10', '--yes');
    await ann.buy(painting.id, 4);
    await office.text('sale', 'close', painting.id);
    if (life === 'sold') await voteOnOffer(market, painting, [ann], { cents: 1000_00 });
    await pay(
      market,
      await (life === 'sold' ? settle(market, painting.id) : lose(market, painting.id, 1000_00)),
    );
    const owed = async () => (await payableToConsignors(market.context))[0]?.amount;
    expect(await owed()).toBe(90_00 + (life === 'sold' ? 540_00 : 600_00));
    await expectBalanced(market);
    await office.text('consignors', 'assign', painting.id, 'C0001', '--commission', '20', '--yes');
    expect(await owed()).toBe(80_00 + (life === 'sold' ? 480_00 : 600_00));
  },
);

test('a total loss ends reservations and bids, and shares the insurer’s money once', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO', 'EURO']);
  const [ann, bob, cy] = members;
  await cy.sell(id, 10, 10);
  await ann.buy(id, 10);
  await cy.bid(id, 3, 9);
  await ann.sell(id, 5, 11);
  const { reference_id } = await bob.reserve(id, 2);
  const staff = await addStaff(market, 'operations');
  const loss = {
    painting: id,
    amount: '330',
    bankReference: 'ins 1',
    cost: ['Expert = 30,00'],
    reason: 'A fire',
  };
  await expect(staff.run('paintings loss', { ...loss, bankReference: undefined })).rejects.toThrow(
    'bank’s reference',
  );
  await expect(staff.run('paintings loss', { ...loss, amount: '29.99' })).rejects.toThrow(
    'more than the €29.99',
  );
  await staff.run('paintings loss', loss);
  expect(await Promise.all(members.map((member) => member.wallet()))).toEqual([1100_00, 1100_00, 1100_00]);
  expect((await bob.send('purchase.confirm', { reference_id, code: await bob.smsCode() })).status).toBe(410);
  expect(await lastMail(market, ann)).toContain('is a total loss: A fire\n\nInsurer’s payment: €330.00');
  expect(await lastMail(market, cy)).toMatch(/A fire\n\nYour orders on it are cancelled/);
  expect(await cy.call('settlement.statement', { painting_id: id })).toEqual({ statement: null });

  const other = await market.addPainting();
  await expect(staff.run('paintings loss', { ...loss, painting: other.id })).rejects.toThrow(
    'already in the books',
  );
  await expect(
    staff.run('house fund', { amount: '330', currency: 'EURO', bankReference: 'INS1' }),
  ).rejects.toThrow('already in the books');
});

test('a loss that nobody pays for is realised in full', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'USD']);
  await (
    await addStaff(market, 'operations')
  ).run('paintings loss', { painting: id, amount: '0', reason: 'Stolen' });
  const { statement } = await members[1].call('settlement.statement', { painting_id: id });
  expect(statement).toMatchObject({ life: 'lost', paid: dollars(0), gain: dollars(-125_00) });
});

test.for(['before', 'after'])(
  'a chargeback %s its payer’s step takes money, and leaves their gain',
  async (when, { market }) => {
    const painting = await market.addPainting({ issue_price: 10_00, total_parts: 10 });
    const member = await market.addMember({ cents: 0 });
    const purchase = await payInPractice(market, member, painting, 10);
    await voteOnOffer(market, painting, [member], { cents: 150_00 });
    const settled = await settle(market, painting.id);
    if (when === 'before') await disputeInPractice(market, purchase);
    await pay(market, settled);
    if (when === 'after') await disputeInPractice(market, purchase);
    expect(await member.wallet()).toBe(50_00);
    const { rows } = await member.call('books.activity');
    const fold = new Fold('fifo');
    for (const row of rows) fold.book(movementOf(row));
    expect(fold.holdingOf(painting.id).realised).toBe(50_00);
    expect(await countOf(market, 'chargebacks')).toBe(0);
  },
);

test('a dividend can still be reversed after the sale', async ({ market }) => {
  const { id, painting, members } = await onResale(market, ['EURO']);
  const dividend = await transact(market.context, (tx) =>
    payDividend(tx, { paintingId: id, year: 2025, cents: 7_00 }),
  );
  await voteOnOffer(market, painting, members, { cents: 150_00 });
  await pay(market, await settle(market, id));
  await officeOf(market).text('dividends', 'reverse', dividend.reference, '--reason', 'Mistyped');
  expect(await members[0].wallet()).toBe(1150_00);
});

test.for(['the server', 'the same command'])(
  'a payout that was cut short is finished by %s',
  async (by, { market }) => {
    const { id, parts } = await addCrowdedPainting(market, 120);
    const { record } = await lose(market, id, parts * 1_00);
    await runTask(market.context, settlementPayout, record.reference, 1);
    expect(await countOf(market, 'settlement_shares')).toBe(50);
    await expectBalanced(market);
    await market.restart();
    const again = [
      'paintings',
      'loss',
      id,
      '--amount',
      String(parts),
      '--bank-reference',
      'INS-1',
      '--reason',
      'A fire',
    ];
    if (by === 'the server') await market.runJobs();
    else expect(await officeOf(market).text(...again)).toContain(`Finished ${record.reference}`);
    expect([await countOf(market, 'settlement_shares'), await countOf(market, 'outbox')]).toEqual([120, 120]);
    await expect(officeOf(market).text(...again)).rejects.toThrow('total loss');
  },
);

test('in either listing currency, what is owed and paid to both wallets adds up to the price', async ({
  market,
}) => {
  const dice = seededRandom(5);
  const members = [];
  for (const currency of ['EURO', 'USD', 'EURO', 'USD'] as const)
    members.push(await market.addMember({ currency }));
  for (const currency of ['EURO', 'USD', 'EURO', 'USD']) {
    const millionths = 900_000 + dice.below(500_000);
    market.clock.advance(1);
    await market.setRate(millionths / 1e6);
    const holdings = members.map(() => 1 + dice.below(40));
    const total_parts = holdings.reduce((all, each) => all + each);
    const painting = await market.addPainting({ currency, issue_price: 1_00, total_parts });
    for (const [at, member] of members.entries()) await member.buy(painting.id, holdings[at]);
    const before = await Promise.all(members.map((member) => member.wallet()));
    const [cents, costs] = [
      1000_00 + dice.below(900_000_00),
      [{ label: 'Fees', cents: 1 + dice.below(500_00) }],
    ];
    await voteOnOffer(market, painting, members, { cents, costs, resaleRight: true });
    await pay(market, await settle(market, painting.id));

    const { settlement } = await market.call('settlement.show', { painting_id: painting.id });
    let shared = settlement.costs.reduce((all, { amount }) => all + amount.cents, 0);
    for (const [at, member] of members.entries()) {
      const { amount, paid } = (await member.call('settlement.statement', { painting_id: painting.id }))
        .statement;
      const [times, over] =
        paid.currency === currency ? [1, 1] : currency === 'EURO' ? [millionths, 1e6] : [1e6, millionths];
      expect((await member.wallet()) - before[at]).toBe(Math.floor((amount.cents * times) / over));
      shared += amount.cents;
    }
    expect(shared).toBe(cents);
  }
});
