import { expect } from 'vitest';
import { completePurchase } from '#server/market/trading/delivery.ts';
import { lockReservation, reserve } from '#server/market/trading/reservations.ts';
import { QUIET_MS } from '#server/members/alerts/mail.ts';
import { chargeBack } from '#server/money/payments/chargebacks.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { ITEMS_PER_STEP, runTask } from '#server/platform/tasks/tasks.ts';
import { endDueSales, LONGEST_WAIT_MS } from '#server/works/life/deadlines.ts';
import { cancelSale, refundReference, saleRefund } from '#server/works/life/refunds.ts';
import { Fold, movementOf } from '#shared/books/fold.ts';
import { costMethods } from '#shared/books/lots.ts';
import { symbolOf } from '#shared/parts.ts';
import { DAY_MS, MINUTE_MS, utcDay } from '#shared/time.ts';
import { give } from '#tests/support/gifts.ts';
import { fundHouse } from '#tests/support/house.ts';
import { test } from '#tests/support/market-test.ts';
import { lastMail, officeOf } from '#tests/support/office.ts';
import { disputeInPractice, openPaymentPage, payInPractice } from '#tests/support/payment-page.ts';
import { addStaff } from '#tests/support/staff.ts';
import { IBAN } from '#tests/support/withdrawals.ts';

/** 100 parts at 10.00 with a fee of 2.5%, on sale until the end of tomorrow. The command line runs on the system's clock. */
async function sale(market, minimum?: string) {
  market.clock.set(Date.now());
  await market.setRate(1.1617);
  await writeSettings(market.context, { purchase_fee_bps: 250 });
  const { json, text } = officeOf(market);
  const painting = await market.addPainting({ issue_price: 10_00, total_parts: 100, market: 1 });
  const symbol = symbolOf(painting.number);
  const day = (days) => utcDay(Date.now() + days * DAY_MS);
  const lastDay = day(1);
  await json('sale', 'open', symbol, ...(minimum ? ['--deadline', lastDay, '--minimum', minimum] : []));
  const deadline = Date.parse(lastDay) + DAY_MS;
  return {
    json,
    text,
    painting,
    symbol,
    day,
    deadline,
    detail: () => market.call('paintings.detail', { painting_id: painting.id }),
    abandon: () => json('sale', 'abandon', symbol, '--reason', 'The owner withdrew it'),
    async consign() {
      await json('consignors', 'add', 'Estate', '--iban', IBAN);
      await json('consignors', 'assign', symbol, 'Estate', '--commission', '10');
    },
    accounts: async (currency = 'EURO') =>
      (await json('accounts')).currencies.find(({ curr }) => curr === currency),
    async passDeadline() {
      market.clock.set(deadline);
      // The first run decides, and the second takes the steps.
      for (let run = 0; run < 2; run += 1) await market.runJobs();
    },
  };
}

/** Checks that a member is left with no part, no cost and no gain by any cost method, and gives their wallet. */
async function walletAfterRefund(market, earlier) {
  const member = await market.signInAgain(earlier);
  const { rows } = await member.call('books.activity');
  for (const method of costMethods) {
    const fold = new Fold(method);
    for (const row of rows) fold.book(movementOf(row));
    expect([...fold.holdings.values()]).toMatchObject([{ quantity: 0, cost: 0, realised: 0 }]);
  }
  return member.wallet();
}

test('a sale that misses its minimum refunds what each paid, in their currency, whatever the rate has become', async ({
  market,
}) => {
  const { painting, deadline, detail, consign, accounts, passDeadline } = await sale(market, '50 %');
  await consign();
  const [anne, bob] = [await market.addMember(), await market.addMember({ currency: 'USD', cents: 0 })];
  await anne.buy(painting.id, 7);
  await payInPractice(market, bob, painting, 3);
  await market.setRate(1.3);
  await payInPractice(market, bob, painting, 11);
  expect((await detail()).sale_terms).toEqual({ deadline, minimum_part: 50, minimum_reached: false });
  const nobodyElses = { house: 0, owed_to_consignors: 0 };
  expect(await accounts()).toMatchObject({ ...nobodyElses, owed_to_members: 1000 });
  expect(await accounts('USD')).toMatchObject({ ...nobodyElses, owed_to_members: 182.31 });
  expect((await market.audit()).ok).toBe(true);

  await market.setRate(0.9);
  await passDeadline();
  expect([await walletAfterRefund(market, anne), await walletAfterRefund(market, bob)]).toEqual([
    1000_00, 182_31,
  ]);
  expect([await accounts(), await accounts('USD')]).toMatchObject([nobodyElses, nobodyElses]);
  expect(await detail()).toMatchObject({ life: 'refunded', sold_out_part: 0, available_part: 0 });
  market.clock.advance(QUIET_MS);
  await market.runJobs();
  expect(await lastMail(market, anne)).toMatch(/did not reach its minimum.*€71\.75 with the fees/s);
});

test('the minimum releases the money, and the deadline then opens resale', async ({ market }) => {
  const { painting, symbol, json, consign, detail, accounts, passDeadline } = await sale(market, '20');
  await consign();
  const member = await market.addMember();
  await member.buy(painting.id, 19);
  await expect(json('sale', 'close', symbol)).rejects.toThrow('still the buyers’');
  const offer = ['--amount', '900', '--currency', 'EURO', '--buyer', 'A museum', '--bank-reference', 'TR-1'];
  await expect(json('offers', 'open', symbol, ...offer)).rejects.toThrow('still the buyers’');
  await member.buy(painting.id, 1);
  expect(await accounts()).toMatchObject({ house: 25, owed_to_consignors: 180, owed_to_members: 795 });
  await market.runJobs();
  expect(await lastMail(market, member)).toContain('has reached its minimum');

  await json('halt', symbol, '--reason', 'A doubt');
  await passDeadline();
  expect((await detail()).market).toBe(2);
  await json('resume', symbol);
  await passDeadline();
  expect(await detail()).toMatchObject({ market: 3, life: 'active', available_part: 80 });
  expect(await lastMail(market, member)).toContain('has come to its deadline');
});

test('a reservation made in time still counts after the deadline, and no new one is taken', async ({
  market,
}) => {
  const { painting, deadline, detail, passDeadline } = await sale(market, '20');
  market.clock.set(deadline - MINUTE_MS);
  const member = await market.addMember();
  const { reference_id } = await member.reserve(painting.id, 20);
  await passDeadline();
  const order = { painting_id: painting.id, total_part: 1, payment_method: 'smart_amount' };
  expect((await member.send('purchase.reserve', order)).code).toBe('sale_ended');
  await member.call('purchase.confirm', { reference_id, code: await member.smsCode() });
  await passDeadline();
  expect(await detail()).toMatchObject({ market: 3, life: 'active' });
});

test('a card payment that is still undecided is not waited for for ever, and goes back to the card', async ({
  market,
}) => {
  const { painting, deadline, detail } = await sale(market, '20');
  market.clock.set(deadline - MINUTE_MS);
  const member = await market.addMember({ cents: 0 });
  const { reference_id } = await member.reserve(painting.id, 20, { payment_method: 'card' });
  await openPaymentPage(market, (await member.call('payment.ticket', { reference_id })).path);
  market.clock.set(deadline + LONGEST_WAIT_MS);
  await endDueSales(market.context);
  expect((await detail()).life).toBe('refunded');
  await disputeInPractice(market, reference_id, 'PAID');
  await market.runJobs();
  const payment = await market.context.db.selectFrom('payments').select('state').executeTakeFirstOrThrow();
  expect([payment.state, await (await market.signInAgain(member)).wallet()]).toEqual(['REFUNDED', 0]);
});

test('a stuck sale is given terms, which never get worse for its buyers', async ({ market }) => {
  const { painting, symbol, json, day, consign, accounts } = await sale(market);
  const terms = (...options) => json('sale', 'terms', symbol, ...options);
  await consign();
  const member = await market.addMember();
  await member.buy(painting.id, 21);
  await expect(terms('--minimum', '50')).rejects.toThrow('Give a deadline');
  await expect(terms('--deadline', day(-2))).rejects.toThrow('today or later');
  await expect(terms('--deadline', day(9), '--minimum', '101')).rejects.toThrow('from 1 to 100');
  await expect(json('sale', 'open', symbol, '--deadline', day(9))).rejects.toThrow('already has buyers');

  expect(await terms('--deadline', day(9), '--minimum', '30')).toMatchObject({ state: 'short', minimum: 30 });
  expect(await accounts()).toMatchObject({ house: 0, owed_to_consignors: 0, owed_to_members: 1000 });
  await market.runJobs();
  expect(await lastMail(market, member)).toContain('Its minimum in parts is 30');
  await expect(terms('--deadline', day(11))).rejects.toThrow('cannot be put off');
  await expect(terms('--minimum', '29')).rejects.toThrow('cannot be lowered');
  await terms('--deadline', day(5), '--minimum', '40');
  await json('consignors', 'assign', symbol, 'Estate', '--commission', '50');
  expect((await accounts()).owed_to_consignors).toBe(0);
  await member.buy(painting.id, 19);
  expect((await accounts()).owed_to_consignors).toBe(200);
  await expect(terms('--minimum', '90')).rejects.toThrow('has been reached');
});

test('abandoning needs a second person, and the money that a consignor was already paid', async ({
  market,
}) => {
  const { painting, symbol, json, text, consign, abandon } = await sale(market);
  await consign();
  const member = await market.addMember();
  await member.buy(painting.id, 20);
  await json('consignors', 'pay', 'C1');
  await expect(abandon()).rejects.toThrow('€180.00 is missing');
  await fundHouse(market);
  const [ada, ben] = [await addStaff(market, 'operations'), await addStaff(market, 'operations')];
  const { proposal } = await ada.answer('sale abandon', { painting: symbol, reason: 'A {doubt}' });
  expect(await member.wallet()).toBe(795_00);
  await ben.answer('approvals approve', { proposal });
  expect(await walletAfterRefund(market, member)).toBe(1000_00);
  expect(await lastMail(market, member)).toContain('Reason: A {doubt}');
  expect(await text('sale', 'show', symbol)).toContain('Refunded.\nPaid by its buyers: €205.00');
  await expect(abandon()).rejects.toThrow('was cancelled');
});

test('a chargeback is never refunded twice, whether it comes before or after', async ({ market }) => {
  const { painting, abandon, accounts } = await sale(market, '50');
  const [before, partly, after] = await Promise.all([0, 0, 0].map((cents) => market.addMember({ cents })));
  await disputeInPractice(market, await payInPractice(market, before, painting, 4));
  const partial = await payInPractice(market, partly, painting, 7);
  const late = await payInPractice(market, after, painting, 4);
  await abandon();
  await disputeInPractice(market, late);
  expect([await walletAfterRefund(market, before), await walletAfterRefund(market, after)]).toEqual([0, 0]);
  expect(await walletAfterRefund(market, partly)).toBe(71_75);
  await disputeInPractice(market, partial);
  expect(await accounts()).toMatchObject({ house: 0, owed_to_members: 0 });
});

test('a partial chargeback leaves the rest to refund, which repays the debt that it made', async ({
  market,
}) => {
  const { painting, abandon } = await sale(market, '50');
  const member = await market.addMember({ cents: 0 });
  const reference = await payInPractice(market, member, painting, 7);
  await transact(market.context, async (tx) => {
    const { purchase } = await lockReservation(tx, member.id, reference);
    await chargeBack(tx, purchase, { before: 0, after: 25_00 });
    await tx.db.updateTable('payments').set({ taken_back: 25_00 }).execute();
  });
  await abandon();
  expect(await walletAfterRefund(market, member)).toBe(71_75 - 25_00);
});

test('parts given away, or in a gift under way, are retired where they are, and refunded to who paid', async ({
  market,
}) => {
  const { painting, abandon } = await sale(market, '50');
  const [giver, friend] = [await market.addMember({ currency: 'USD' }), await market.addMember()];
  await giver.buy(painting.id, 10);
  await market.setRate(1.4);
  await giver.buy(painting.id, 10);
  await friend.buy(painting.id, 2);
  await friend.call('gifts.accept', await give(market, giver, painting, 5, friend.email));
  await give(market, giver, painting, 3, 'undecided@example.org');
  await abandon();
  expect([await walletAfterRefund(market, giver), await walletAfterRefund(market, friend)]).toEqual([
    1000_00, 1000_00,
  ]);
});

test('a refund that is cut short passes the audit, and running the command again finishes it', async ({
  market,
}) => {
  const { painting, symbol, json, abandon } = await sale(market, '90');
  for (let buyer = 0; buyer <= ITEMS_PER_STEP; buyer += 1) {
    const { id } = await market.addMember();
    await transact(market.context, async (tx) => {
      const order = { painting_id: painting.id, total_part: 1, payment_method: 'smart_amount' } as const;
      const { purchase } = await reserve(tx, id, order);
      await completePurchase(tx, await lockReservation(tx, id, purchase.reference));
    });
  }
  await transact(market.context, (tx) => cancelSale(tx, painting.id, null));
  await runTask(market.context, saleRefund, refundReference(painting), 1);
  expect([(await json('sale', 'show', symbol)).state, (await market.audit()).ok]).toEqual([
    'refunding',
    true,
  ]);
  expect((await abandon()).state).toBe('refunded');
  const wallets = market.context.db.selectFrom('balances').select('available').where('asset', '=', 'EURO');
  expect(await wallets.distinct().execute()).toEqual([{ available: 1000_00 }]);
});
