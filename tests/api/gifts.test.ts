import { expect } from 'vitest';
import { setMark } from '#server/market/catalogue/marks.ts';
import { findPainting } from '#server/market/catalogue/paintings.ts';
import { updateMember } from '#server/members/accounts/members.ts';
import { LONGEST_WAIT_MS, mailActivity } from '#server/members/alerts/mail.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { endLife } from '#server/works/life/ending.ts';
import { Fold, movementOf } from '#shared/books/fold.ts';
import { readCode } from '#shared/certificates/statement.ts';
import { DAY_MS } from '#shared/time.ts';
import { wrongCode } from '../support/api.ts';
import { giftWithCode, give } from '../support/gifts.ts';
import { test } from '../support/market-test.ts';
import { lastMail, officeOf } from '../support/office.ts';
import { disputeInPractice, payInPractice } from '../support/payment-page.ts';

/** The giver holds all 10 parts of a painting, bought at 25.00. */
async function setUp(market, details = {}) {
  const painting = await market.addPainting({ total_parts: 10 });
  const giver = await market.addMember({ first_name: 'Ada', last_name: 'Giver' });
  const friend = await market.addMember({ first_name: 'Ben', last_name: 'Friend', ...details });
  await giver.buy(painting.id, 10);
  const offer = (parts, more = {}, to = friend.email) => give(market, giver, painting, parts, to, more);
  const ask = (total_part, more = {}) =>
    giver.send('gifts.code', { painting_id: painting.id, total_part, to: friend.email, ...more });
  return { painting, giver, friend, offer, ask };
}

const partsOf = async (member) => (await member.call('books.portfolio')).quantity;
const statesOf = async (member) => (await member.call('gifts.list')).gifts.map(({ state }) => state);
const rowsOf = async (member) => (await member.call('books.activity', { after: 0 })).rows;

async function lastBooking(member) {
  const fold = new Fold('fifo');
  return (await rowsOf(member)).map((row) => fold.book(movementOf(row))).at(-1);
}

test('a gift holds its parts, then moves them at the mark of its acceptance, with no gain and no trade', async ({
  market,
}) => {
  const { painting, giver, friend, offer } = await setUp(market);
  const gift = await offer(4, { message: ' For {to} & <you> ' }, ` ${friend.email.toUpperCase()} `);
  expect(await lastMail(market, friend)).toMatch(/^Ada Giver offers you[^]*Parts: 4[^]*For \{to\} & <you>/);
  expect((await friend.call('gifts.list')).gifts).toMatchObject([
    { outgoing: false, from: 'Ada Giver', declared_value: null },
  ]);
  expect([await partsOf(giver), await partsOf(friend)]).toEqual([10, 0]);
  await expect(giver.sell(painting.id, 7, 25)).rejects.toThrow('not already listed is 6');
  expect((await giver.send('gifts.deed', gift)).code).toBe('no_deed');
  expect((await market.audit()).differences).toEqual([]);

  await transact(market.context, async (tx) => setMark(tx, await findPainting(tx, painting.id), 30_00));
  const before = await findPainting(market.context, painting.id);
  await friend.call('gifts.accept', gift);
  expect([await partsOf(giver), await partsOf(friend)]).toEqual([6, 4]);
  expect([await giver.wallet(), await friend.wallet()]).toEqual([750_00, 1000_00]);
  expect(await lastBooking(giver)).toMatchObject({ effect: 'given', cents: 120_00, gain: 0 });
  expect(await lastBooking(friend)).toMatchObject({ effect: 'received', cents: 120_00, gain: 0 });
  expect(await findPainting(market.context, painting.id)).toMatchObject({
    mark: 30_00,
    trade_count: before.trade_count,
  });
  market.clock.advance(LONGEST_WAIT_MS);
  await mailActivity(market.context);
  expect(await lastMail(market, giver)).toContain('has been accepted');
  expect(await giver.call('gifts.deed', gift)).toMatchObject({
    giver: 'Ada Giver',
    recipient: 'Ben Friend',
    total_part: 4,
  });
  expect(await friend.call('gifts.deed', gift)).toEqual(await giver.call('gifts.deed', gift));
});

test('a declared value is the recipient’s cost, in their currency, and only they get a certificate', async ({
  market,
}) => {
  await market.setRate(1.2);
  const { painting, giver, friend, offer } = await setUp(market, { currency: 'USD' });
  const gift = await offer(4, { declared_value: 80 });
  expect((await friend.send('certificate.issue', gift)).code).toBe('no_certificate');
  await friend.call('gifts.accept', gift);
  expect([(await lastBooking(giver)).cents, (await lastBooking(friend)).cents]).toEqual([100_00, 96_00]);
  expect((await rowsOf(friend)).at(-1).part_price).toMatchObject({
    cents: 25_00,
    currency: 'EURO',
  });

  const { code } = await friend.call('certificate.issue', gift);
  expect(readCode(code)).toMatchObject({ reference: gift.reference_id, holder: 'Ben Friend', parts: 4 });
  await updateMember(market.context, friend.id, { last_name: 'Married' });
  expect(await friend.call('certificate.issueMany', { reference_ids: [gift.reference_id] })).toEqual({
    certificates: [{ ...gift, code }],
  });
  expect((await giver.send('certificate.issue', gift)).code).toBe('no_certificate');
  await giver.call('gifts.accept', await give(market, friend, painting, 1, giver.email));
  expect(await market.call('certificate.status', { code })).toMatchObject({ parts_held: 3 });
});

test('the answers do not tell whether an address has an account, and only its verified holder can accept', async ({
  market,
}) => {
  const { painting, giver, friend } = await setUp(market);
  const answers = [];
  for (const to of [friend.email, 'new@example.test']) {
    const order = { painting_id: painting.id, total_part: 1, to };
    const asked = await giver.send('gifts.code', order);
    const given = await giver.send('gifts.give', { ...order, code: await giver.smsCode() });
    const [listed] = (await giver.call('gifts.list')).gifts;
    answers.push(
      JSON.stringify([asked, given, listed]).replaceAll(to, '').replaceAll(listed.reference_id, ''),
    );
  }
  expect(answers[0]).toBe(answers[1]);

  const [{ reference_id }] = (await giver.call('gifts.list')).gifts;
  for (const stranger of [friend, giver])
    expect((await stranger.send('gifts.accept', { reference_id })).code).toBe('gift_not_found');
  const newcomer = await market.addMember({ email: 'new@example.test', email_verified_at: null });
  expect((await newcomer.send('gifts.accept', { reference_id })).status).toBe(403);
  await updateMember(market.context, newcomer.id, { email_verified_at: market.clock.now() });
  await newcomer.call('gifts.accept', { reference_id });
  expect(await partsOf(newcomer)).toBe(1);
});

test('a code approves one gift, which happens once; of an acceptance and a cancellation, one wins', async ({
  market,
}) => {
  const { painting, giver, friend, ask } = await setUp(market);
  expect((await ask(11)).code).toBe('gift_parts_not_free');
  expect((await ask(1, { to: giver.email })).code).toBe('gift_to_self');
  expect((await ask(1, { message: 'x'.repeat(501) })).error.en).toContain('500 characters');
  const order = await giftWithCode(market, giver, {
    painting_id: painting.id,
    total_part: 2,
    to: friend.email,
  });
  for (const change of [{ code: wrongCode(order.code) }, { total_part: 3 }, { to: 'other@example.test' }])
    expect((await giver.send('gifts.give', { ...order, ...change })).code).toBe('code_wrong');
  const send = () => giver.send('gifts.give', order, { 'idempotency-key': 'one-gift' });
  const [first, second] = await Promise.all([send(), send()]);
  expect(second.data).toEqual(first.data);
  expect((await giver.send('gifts.give', order)).code).toBe('code_expired');

  const gift = { reference_id: first.data.reference_id };
  expect((await friend.send('gifts.cancel', gift)).code).toBe('gift_not_found');
  const ends = await Promise.all([
    friend.send('gifts.accept', gift),
    giver.send('gifts.cancel', gift),
    friend.send('gifts.accept', gift),
  ]);
  expect(ends.filter(({ status }) => status === 200)).toHaveLength(1);
  expect((await partsOf(giver)) + (await partsOf(friend))).toBe(10);
});

test('declining, cancelling and the fourteenth day free the parts', async ({ market }) => {
  const { painting, giver, friend, offer } = await setUp(market);
  await friend.call('gifts.decline', await offer(10));
  await giver.call('gifts.cancel', await offer(9));
  expect(await lastMail(market, friend)).toContain('has been cancelled');
  const [inTime, late] = [await offer(1), await offer(2)];
  market.clock.advance(14 * DAY_MS - 1);
  const [ada, ben] = [await market.signInAgain(giver), await market.signInAgain(friend)];
  await ben.call('gifts.accept', inTime);
  market.clock.advance(1);
  expect((await ben.send('gifts.accept', late)).code).toBe('gift_closed');
  await market.runJobs();
  expect(await statesOf(ada)).toEqual(['EXPIRED', 'ACCEPTED', 'CANCELLED', 'DECLINED']);
  await ada.sell(painting.id, 9, 25);
});

test('halts, debts and freezes stop both sides, and a giver’s trouble is not told to the recipient', async ({
  market,
}) => {
  const { giver, friend, offer, ask } = await setUp(market);
  const { json } = officeOf(market);
  const gift = await offer(2);
  const codes = async () => [(await ask(1)).code, (await friend.send('gifts.accept', gift)).code];
  const adjust = (member, amount) =>
    json('adjust', member.email, `--amount=${amount}`, '--currency', 'EURO', '--reason', 'A fee');

  await writeSettings(market.context, { halt_reason: 'Maintenance' });
  expect(await codes()).toEqual(['market_halted', 'market_halted']);
  await writeSettings(market.context, { halt_reason: null });
  await json('member', 'freeze', friend.email, '--reason', 'A check');
  expect(await codes()).toEqual([undefined, 'account_frozen']);
  await json('member', 'unfreeze', friend.email);
  await adjust(giver, -751);
  expect(await codes()).toEqual(['in_debt', 'gift_blocked']);
  await adjust(friend, -1001);
  expect(await codes()).toEqual(['in_debt', 'in_debt']);
  await json('member', 'freeze', giver.email, '--reason', 'A check');
  expect(await codes()).toEqual(['account_frozen', 'gift_closed']);
});

test('gifts count towards the identity threshold at the mark, added up, on both sides', async ({
  market,
}) => {
  const { giver, friend, offer, ask } = await setUp(market);
  // Their deposits no longer count.
  market.clock.advance(366 * DAY_MS);
  Object.assign(giver, await market.signInAgain(giver));
  Object.assign(friend, await market.signInAgain(friend));
  await writeSettings(market.context, { identity_threshold_cents: 100_00 });
  await friend.call('gifts.accept', await offer(4, { declared_value: 1 }));
  expect((await ask(1)).code).toBe('identity_required');
  await updateMember(market.context, giver.id, { verified_name: 'Ada Giver' });
  const gift = await offer(1);
  expect((await friend.send('gifts.accept', gift)).code).toBe('identity_required');
  await updateMember(market.context, friend.id, { verified_name: 'Ben Friend' });
  await friend.call('gifts.accept', gift);
});

test('parts that a chargeback could take cannot be given, until the payment is past dispute', async ({
  market,
}) => {
  const painting = await market.addPainting();
  const [giver, friend] = [await market.addMember(), await market.addMember()];
  await giver.buy(painting.id, 3);
  await payInPractice(market, giver, painting, 10);
  await give(market, giver, painting, 2, friend.email);
  await expect(give(market, giver, painting, 2, friend.email)).rejects.toThrow(
    'You can give 1 now, and all of them from 07/09/2026',
  );
  market.clock.advance(180 * DAY_MS);
  await market.runJobs();
  await give(market, await market.signInAgain(giver), painting, 13, friend.email);
});

test('nor can what they were sold for, and a chargeback takes back parts on offer', async ({ market }) => {
  const [first, second] = [await market.addPainting({ total_parts: 5 }), await market.addPainting()];
  const [giver, friend] = [await market.addMember({ cents: 0 }), await market.addMember()];
  await payInPractice(market, giver, first, 4);
  await friend.buy(first.id, 1);
  await giver.sell(first.id, 4, 25);
  await friend.buy(first.id, 4);
  await giver.buy(second.id, 4);
  await expect(give(market, giver, second, 1, friend.email)).rejects.toThrow('must leave you €100.00');

  const late = await payInPractice(market, friend, second, 2);
  await market.context.db
    .updateTable('purchases')
    .set({ created_at: market.clock.now() - 181 * DAY_MS })
    .where('reference', '=', late)
    .execute();
  const gift = await give(market, friend, second, 2, giver.email);
  await disputeInPractice(market, late);
  expect((await giver.send('gifts.accept', gift)).code).toBe('gift_closed');
  expect(await partsOf(friend)).toBe(5);
});

test('staff list and cancel gifts, and the end of a painting’s life cancels the rest', async ({ market }) => {
  const { painting, giver, friend, offer, ask } = await setUp(market);
  const { json, text } = officeOf(market);
  const { reference_id } = await offer(2);
  await offer(3);
  await json('gifts', 'cancel', reference_id.toLowerCase());
  await expect(json('gifts', 'cancel', reference_id)).rejects.toThrow('No gift that waits');
  expect(await json('gifts', 'list', friend.email, '--state', 'pending')).toMatchObject({
    total: 1,
    gifts: [{ parts: 3, from: giver.email, mark_value: { value: 75 } }],
  });
  expect(await text('gifts', 'list')).toMatch(/Waiting[^]*Cancelled/);
  // Rolled back, since nothing here retires the parts.
  const ending = transact(market.context, async (tx) => {
    await endLife(tx, painting.id, 'lost');
    throw new Error(
      (await tx.db.selectFrom('gifts').select('state').execute()).map(({ state }) => state).join(),
    );
  });
  await expect(ending).rejects.toThrow('CANCELLED,CANCELLED');
  expect((await ask(8)).error.en).toContain('is 7');
});
