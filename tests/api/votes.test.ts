import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect } from 'vitest';
import { halt } from '#server/market/trading/halting.ts';
import { freezeAccount } from '#server/market/trading/restrictions.ts';
import { transact } from '#server/platform/context.ts';
import { runTask } from '#server/platform/tasks/tasks.ts';
import { offerMail } from '#server/works/offers/mail.ts';
import { DAY_MS } from '#shared/time.ts';
import { addCrowdedPainting, countOf } from '#tests/support/crowd.ts';
import { listen, until } from '#tests/support/events.ts';
import { give } from '#tests/support/gifts.ts';
import { dollars, euros, tally, test } from '#tests/support/market-test.ts';
import { disableMember } from '#tests/support/members.ts';
import { heldBy, offerFor, passDeadline } from '#tests/support/offers.ts';
import { lastMail, officeOf } from '#tests/support/office.ts';
import { openPaymentPage } from '#tests/support/payment-page.ts';
import { onResale } from '#tests/support/resale.ts';

const vote = (member, offer_id, accept) => member.call('offers.vote', { offer_id, accept });
const refusalOf = async (member, offer_id) =>
  (await member.send('offers.vote', { offer_id, accept: true })).code;
const seenBy = async (member) => (await member.call('offers.list')).offers[0];
const shown = (market, offer) => officeOf(market).json('offers', 'show', offer);
const haltOf = async (market, painting_id) => (await market.call('paintings.detail', { painting_id })).halt;

test('a holder sees the costs and their share, and only the turnout until all have voted', async ({
  market,
}) => {
  const { id, members } = await onResale(market, ['EURO', 'USD', 'EURO']);
  const [first, second, third] = members;
  const stream = await listen(market.url);
  const costs = [{ label: 'Transport', cents: 100_00 }];
  const offer = await offerFor(market, id, { amount: euros(120_000_00), costs, resaleRight: true });
  await until(() => stream.of('offers').length > 0 && stream.of('painting').at(-1)?.halt?.offer);
  expect(await seenBy(second)).toMatchObject({
    state: 'OPEN',
    costs: [{ label: 'Transport', amount: euros(100_00) }],
    resale_right: euros(4100_00),
    net: euros(115_800_00),
    mark: euros(10_00),
    deadline: market.clock.now() + 7 * DAY_MS,
    voting_part: 10,
    proceeds: euros(38_600_00),
    wallet_proceeds: dollars(48_250_00),
    vote: null,
  });
  await market.runJobs();
  const { rows } = await sql<{ body: string }>`select body from outbox where subject like 'Vote on%'`.execute(
    market.context.db,
  );
  expect(rows).toHaveLength(3);
  expect(rows[0].body).toMatch(/€4,200.00.*\(10\) would receive €38,600.00.*17 March 2026.*2\/3/s);

  await vote(first, offer, true);
  expect(await vote(second, offer, false)).toMatchObject({
    voted_part: 20,
    tally: null,
    vote: { accept: false },
  });
  expect(await shown(market, offer)).toMatchObject({ voted_part: 20, eligible_part: 30, tally: null });
  expect(await vote(third, offer, true)).toMatchObject({
    state: 'ACCEPTED',
    tally: { accepted_part: 20, refused_part: 10 },
  });
  await market.runJobs();
  expect(await lastMail(market, second)).toMatch(/have accepted.*For: 20. Against: 10/s);
  await expect(officeOf(market).json('resume', 'P0001')).rejects.toThrow(`halted for the offer ${offer}`);
  expect(await haltOf(market, id)).toMatchObject({ offer: true });
  expect((await (await market.addMember()).call('offers.list')).offers).toEqual([]);
});

test.for([
  { case: 'exactly the quorum and exactly the majority', shares: [20, 10, 30], state: 'ACCEPTED' },
  { case: 'one part short of the quorum', shares: [20, 9, 31], state: 'REFUSED' },
  { case: 'half a part short of the quorum', shares: [20, 10, 31], state: 'REFUSED' },
  { case: 'one part short of the majority', shares: [19, 11, 30], state: 'REFUSED' },
  { case: 'a third of a part short of the majority', shares: [21, 11, 1], state: 'REFUSED' },
])('for, against and absent: $case', async ({ shares, state }, { market }) => {
  const { id, holders } = await heldBy(market, shares);
  const offer = await offerFor(market, id);
  await vote(holders[0], offer, true);
  await vote(holders[1], offer, false);
  await passDeadline(market);
  expect(await shown(market, offer)).toMatchObject({ state, money: state === 'REFUSED' ? 'owed' : 'held' });
  expect((await haltOf(market, id)) === null).toBe(state === 'REFUSED');
});

test('a vote counts up to the deadline and not at it, even before the job has closed the offer', async ({
  market,
}) => {
  const { id, holders } = await heldBy(market, [6, 4]);
  const offer = await offerFor(market, id);
  market.clock.advance(7 * DAY_MS - 1);
  const [early, late] = [await market.signInAgain(holders[0]), await market.signInAgain(holders[1])];
  await market.runJobs();
  expect((await vote(early, offer, true)).state).toBe('OPEN');
  market.clock.advance(1);
  expect(await refusalOf(late, offer)).toBe('vote_closed');
  await market.restart();
  await market.runJobs();
  expect(await seenBy(late)).toMatchObject({
    state: 'ACCEPTED',
    voted_part: 6,
    closed_at: market.clock.now(),
  });
});

test('a vote happens once, however it is repeated, and is final', async ({ market }) => {
  const { id, holders } = await heldBy(market, [5, 5, 5]);
  const [first, second, third] = holders;
  const [offer_id, key] = [await offerFor(market, id), randomUUID()];
  const send = (accept) =>
    first.send('offers.vote', { offer_id: offer_id.toLowerCase(), accept }, { 'idempotency-key': key });
  expect(tally(await Promise.all([send(true), send(true), send(true)]))).toEqual({ ok: 3 });
  expect((await send(false)).status).toBe(409);
  expect(await refusalOf(first, offer_id)).toBe('already_voted');
  const rush = [second, third, second, third].map((each) =>
    each.send('offers.vote', { offer_id, accept: false }),
  );
  expect(tally(await Promise.all(rush))).toEqual({ ok: 2, already_voted: 2 });
  expect(await seenBy(first)).toMatchObject({
    state: 'REFUSED',
    tally: { accepted_part: 5, refused_part: 10 },
  });
  expect(await haltOf(market, id)).toBeNull();
  expect(await refusalOf(first, 'OFR-UNKNOWN')).toBe('offer_unknown');
  expect(await refusalOf(await market.addMember(), offer_id)).toBe('not_a_voter');
});

test('listed and reserved parts vote with their seller, even if a card then pays for them', async ({
  market,
}) => {
  const { id, holders } = await heldBy(market, [10, 10]);
  const [seller, other] = holders;
  const newcomer = await market.addMember();
  await newcomer.buy((await market.addPainting()).id, 1);
  await seller.sell(id, 8, 11);
  const { reference_id } = await newcomer.reserve(id, 3, { payment_method: 'card' });
  const page = await openPaymentPage(market, (await newcomer.call('payment.ticket', { reference_id })).path);
  const offer = await offerFor(market, id);
  expect(await other.send('order.sell', { painting_id: id, total_part: 1 })).toMatchObject({
    code: 'painting_halted',
    error: { en: 'Trading in this painting is halted: an offer was made for the whole work' },
  });
  await page.call('practice', { choice: 'pay' });
  expect(await seenBy(newcomer)).toMatchObject({ voting_part: 0, held_part: 3, proceeds: euros(450_00) });
  expect(await refusalOf(newcomer, offer)).toBe('not_a_voter');
  expect(await vote(seller, offer, false)).toMatchObject({
    voting_part: 10,
    held_part: 7,
    eligible_part: 20,
  });

  await vote(other, offer, true);
  expect((await market.call('order.book', { painting_id: id })).asks).toEqual([]);
  await seller.sell(id, 7, 10);
});

test('a gift under way votes with its giver, and waits for the vote to end', async ({ market }) => {
  const { id, holders } = await heldBy(market, [10]);
  const [giver, recipient] = [holders[0], await market.addMember()];
  const gift = await give(market, giver, { id }, 4, recipient.email);
  const offer = await offerFor(market, id);
  expect((await recipient.send('gifts.accept', gift)).code).toBe('painting_halted');
  expect(await refusalOf(recipient, offer)).toBe('not_a_voter');
  expect(await vote(giver, offer, false)).toMatchObject({ state: 'REFUSED', tally: { refused_part: 10 } });
  await recipient.call('gifts.accept', gift);
});

test('a disabled or frozen holder cannot vote, and their parts still count towards the quorum', async ({
  market,
}) => {
  const { id, holders } = await heldBy(market, [9, 6, 5]);
  const [active, disabled, frozen] = holders;
  await disableMember(market.context, disabled.id);
  const offer = await offerFor(market, id);
  await transact(market.context, (tx) => freezeAccount(tx, frozen.id, 'Under review'));
  expect(
    (await disabled.send('offers.vote', { offer_id: offer, accept: true })).status,
  ).toBeGreaterThanOrEqual(401);
  expect(await refusalOf(frozen, offer)).toBe('account_frozen');
  expect(await vote(active, offer, true)).toMatchObject({ state: 'OPEN', eligible_part: 20, voted_part: 9 });
  await passDeadline(market);
  expect((await shown(market, offer)).tally).toMatchObject({ quorum_met: false, majority_met: true });
});

test('neither the buyer’s parts nor the issuer’s count', async ({ market }) => {
  const { id, holders } = await heldBy(market, [80, 5], 15);
  const [buyer, minority] = holders;
  const offer = await offerFor(market, id, { buyerId: buyer.id });
  expect(await seenBy(buyer)).toMatchObject({
    is_buyer: true,
    voting_part: 0,
    held_part: 80,
    eligible_part: 5,
  });
  expect(await refusalOf(buyer, offer)).toBe('buyer_cannot_vote');
  expect((await vote(minority, offer, false)).state).toBe('REFUSED');

  const alone = await heldBy(market, [3], 7);
  await offerFor(market, alone.id, { buyerId: alone.holders[0].id });
  expect(await seenBy(alone.holders[0])).toMatchObject({ state: 'ACCEPTED', eligible_part: 0 });
});

test('an offer on which nobody votes is refused, and a later one starts afresh', async ({ market }) => {
  const { id, holders } = await heldBy(market, [1]);
  await offerFor(market, id);
  market.clock.advance(7 * DAY_MS);
  const later = await offerFor(market, id);
  await market.runJobs();
  expect((await (await market.signInAgain(holders[0])).call('offers.list')).offers).toMatchObject([
    { offer_id: later, state: 'OPEN' },
    { state: 'REFUSED', tally: { quorum_met: false, majority_met: false } },
  ]);
  expect(await haltOf(market, id)).not.toBeNull();
});

test('a withdrawn offer takes no vote, shows no tally, and lets trading resume', async ({ market }) => {
  const { id, holders } = await heldBy(market, [5, 5]);
  const { json } = officeOf(market);
  market.clock.advance(Date.now() - market.clock.now());
  const [first, second] = [await market.signInAgain(holders[0]), await market.signInAgain(holders[1])];
  const offer = await offerFor(market, id);
  await vote(first, offer, true);
  await json('offers', 'withdraw', 'P0001', '--reason', 'The buyer has pulled out');
  expect(await refusalOf(second, offer)).toBe('offer_withdrawn');
  expect(await seenBy(first)).toMatchObject({
    state: 'WITHDRAWN',
    tally: null,
    reason: 'The buyer has pulled out',
  });
  await expect(json('offers', 'withdraw', offer, '--reason', 'Again')).rejects.toThrow('is over');
  expect(await haltOf(market, id)).toBeNull();
  await market.runJobs();
  const mails = await market.context.db
    .selectFrom('outbox')
    .select('subject')
    .where('recipient', '=', second.email)
    .execute();
  expect(mails.filter(({ subject }) => subject?.includes('offer'))).toEqual([
    { subject: 'The offer for Blue Harbour was withdrawn' },
  ]);
});

test('an operator’s own halt outlasts a refused offer', async ({ market }) => {
  const { id, holders } = await heldBy(market, [5]);
  const offer = await offerFor(market, id);
  await transact(market.context, (tx) => halt(tx, id, 'The canvas is torn'));
  await vote(holders[0], offer, false);
  await market.runJobs();
  expect(await haltOf(market, id)).toEqual({ reason: 'The canvas is torn', whole_market: false });
  await officeOf(market).json('resume', 'P0001');
});

test('20,000 holders are fixed at once, and mailed in steps', async ({ market }) => {
  const { id, parts } = await addCrowdedPainting(market, 20_000);
  const offer = await offerFor(market, id);
  expect([await countOf(market, 'offer_voters'), await countOf(market, 'outbox')]).toEqual([20_000, 0]);
  expect((await shown(market, offer)).eligible_part).toBe(parts - 10);
  await runTask(market.context, offerMail, `${offer}:OPEN`, 2);
  expect([await countOf(market, 'outbox'), await countOf(market, 'task_steps')]).toEqual([100, 398]);
});
