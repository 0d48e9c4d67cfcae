import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { pollIdentityChecks } from '#server/members/identity/online-checks.ts';
import { PRACTICE_STALL_MS } from '#server/members/identity/practice-provider.ts';
import { payOutDisabled } from '#server/money/withdrawals/decisions.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { verifyCollectors } from '#server/practice/checks.ts';
import { addSampleCollector } from '#server/practice/collectors.ts';
import { DAY_MS, SECOND_MS } from '#shared/time.ts';
import { registerMember } from '#tests/support/api.ts';
import { startCheckedMarket, transferIn } from '#tests/support/checked-market.ts';
import { euros } from '#tests/support/market-test.ts';
import { lastMail, officeOf } from '#tests/support/office.ts';
import { onResale } from '#tests/support/resale.ts';
import { declaredByStripe } from '#tests/support/stripe-identity.ts';
import { startStripe } from '#tests/support/stripe.ts';
import { addWithdrawer } from '#tests/support/withdrawals.ts';

const required = { failure: { code: 'identity_required', status: 403 } };
const inPerson = ['--document', 'passport', '--name', 'MEMBER Test'];

describe('the threshold', () => {
  test('a transfer past it is credited, and stops buying and withdrawing until staff see the member', async () => {
    await using market = await startCheckedMarket();
    const office = officeOf(market);
    const { id, members } = await onResale(market, ['EURO', 'EURO']);
    const [member, seller] = members;
    await seller.sell(id, 5, 10);
    await transferIn(market, member, 10_000);
    await member.buy(id, 1);
    await transferIn(market, member, 0.01);
    expect(await member.wallet()).toBe(10_990_01);
    expect(await member.call('identity.status')).toMatchObject({
      verified: false,
      blocked: true,
      threshold: euros(10_000_00),
      moved_in: euros(10_000_01),
    });

    const bank = { account_owner: 'Test Member', iban: 'DE89370400440532013000' };
    await member.call('profile.setBank', bank);
    const withdrawal = { account: bank.iban, amount: 5 };
    const rungs = [9, 8].map((price) => ({ price, total_part: 1 }));
    await expect(member.reserve(id, 1)).rejects.toMatchObject(required);
    await expect(member.bid(id, 1, 9)).rejects.toMatchObject(required);
    await expect(
      member.call('order.ladderCode', { side: 'BID', painting_id: id, rungs }),
    ).rejects.toMatchObject(required);
    await expect(member.call('withdrawal.request', withdrawal)).rejects.toMatchObject(required);
    await member.sell(id, 1, 11);

    await expect(
      office.text('identity', 'record', member.email, '--document', 'passport', '--name', 'Somebody Else'),
    ).rejects.toThrow('in the name of Test Member');
    await office.text(
      'identity',
      'record',
      member.email,
      ...inPerson,
      '--note',
      'At the gallery',
      '--by',
      'Ada',
    );
    await member.buy(id, 1);
    await member.call('withdrawal.request', withdrawal);
    expect(await office.json('identity', 'show', member.email)).toMatchObject({
      verified: true,
      checks: [
        {
          method: 'in_person',
          staff: expect.stringContaining('Ada'),
          document: 'passport',
          note: 'At the gallery',
        },
      ],
    });

    // The check was of that name, and of no other.
    await member.call('profile.update', { last_name: 'Other' });
    await expect(member.reserve(id, 1)).rejects.toMatchObject(required);
    await member.call('profile.update', { last_name: 'Member' });
    expect(await member.call('identity.status')).toMatchObject({ verified: true });
    await office.text('identity', 'revoke', member.email, '--note', 'Wrong member');
    await expect(member.reserve(id, 1)).rejects.toMatchObject(required);
    await office.text('settings', 'set', 'identity-threshold', '15 000');
    await member.reserve(id, 1);
    expect((await market.audit()).differences).toEqual([]);
  });

  test('a card purchase or a withdrawal cannot cross it, whole or in pieces', async () => {
    await using market = await startCheckedMarket();
    const { id } = await market.addPainting({ total_parts: 5000 });
    const member = await addWithdrawer(market, { cents: 50_000_00 });
    const byCard = (parts) => member.reserve(id, parts, { payment_method: 'card' });
    await expect(byCard(401)).rejects.toMatchObject(required);
    const { reference_id } = await byCard(300);
    await expect(byCard(101)).rejects.toMatchObject(required);
    await member.call('purchase.cancel', { reference_id });
    await byCard(400);

    const first = await member.withdraw(6000);
    await expect(member.withdraw(4000.01)).rejects.toMatchObject(required);
    await officeOf(market).text('withdrawals', 'reject', first.reference_id, '--reason', 'As asked');
    await member.withdraw(10_000);
  });

  test('reversed transfers, practice funds and last year’s money do not count', async () => {
    await using market = await startCheckedMarket();
    const member = await registerMember(market.url);
    await member.buy((await market.addPainting()).id, 800);
    const mistake = await transferIn(market, member, 9000);
    await officeOf(market).text('deposits', 'reverse', mistake, '--reason', 'A mistake');
    await transferIn(market, member, 10_001);
    market.clock.advance(365 * DAY_MS - SECOND_MS);
    const later = await market.signInAgain(member);
    expect(await later.call('identity.status')).toMatchObject({ blocked: true, moved_in: euros(10_001_00) });
    market.clock.advance(SECOND_MS);
    expect(await later.call('identity.status')).toMatchObject({ blocked: false, moved_in: euros(0) });
  });

  test('a member of an earlier release is stopped only from their due date', async () => {
    await using market = await startCheckedMarket();
    const due_at = market.clock.now() + SECOND_MS;
    const { id } = await market.addPainting();
    const member = await market.addMember({ identity_due_at: due_at });
    await transferIn(market, member, 20_000);
    expect(await member.call('identity.status')).toMatchObject({ blocked: false, due_at });
    await member.buy(id, 1);
    market.clock.advance(SECOND_MS);
    await expect(member.reserve(id, 1)).rejects.toMatchObject(required);
  });

  test('disabling an account is no way round it', async () => {
    await using market = await startCheckedMarket();
    const office = officeOf(market);
    const member = await addWithdrawer(market, { cents: 10_000_01 });
    await market.context.db.updateTable('members').set({ disabled_at: market.clock.now() }).execute();
    const payOut = () => transact(market.context, (tx) => payOutDisabled(tx, member.id));
    await expect(payOut()).rejects.toThrow('past the identity threshold');
    await office.text('identity', 'record', member.email, ...inPerson);
    expect(await payOut()).toMatchObject({ amount: 10_000_01 });
  });
});

async function withStripe() {
  const stripe = await startStripe();
  const market = await startCheckedMarket({ practice: false, env: stripe.env });
  const member = await market.addMember();
  return {
    stripe,
    market,
    member,
    tell: (type) => stripe.webhook(market, `identity.verification_session.${type}`),
    status: () => member.call('identity.status'),
    async [Symbol.asyncDispose]() {
      await market.close();
      await stripe[Symbol.asyncDispose]();
    },
  };
}

describe('Stripe Identity', () => {
  test('only Stripe’s own answer verifies, and nothing of the document is kept', async () => {
    await using setting = await withStripe();
    const { stripe, market, member, tell, status } = setting;
    const [first, second] = [await member.call('identity.start'), await member.call('identity.start')];
    expect(first.url).toMatch(/^https:\/\/verify\.stripe\.com\//);
    expect(second.url).not.toBe(first.url);
    expect(stripe.identity.sessions).toMatchObject([
      { client_reference_id: member.id, options: { document: { require_matching_selfie: true } } },
    ]);
    expect((await member.send('identity.simulate', { outcome: 'pass' })).code).toBe('not_found');
    expect(await tell('verified')).toBe(200);
    expect(await status()).toMatchObject({ verified: false, check: { state: 'OPEN' } });

    stripe.identity.verify('TEST ZEBULON', 'MEMBER');
    const forged = { secret: 'whsec_other' };
    expect(await stripe.webhook(market, 'identity.verification_session.verified', undefined, forged)).toBe(
      400,
    );
    stripe.down = true;
    expect(await tell('verified')).toBe(502);
    expect(await status()).toMatchObject({ verified: false });
    stripe.down = false;
    for (const type of ['verified', 'processing', 'verified']) expect(await tell(type)).toBe(200);
    expect(await status()).toMatchObject({ verified: true, check: { state: 'VERIFIED' } });
    expect(await lastMail(market, member)).toContain('has verified your identity');
    expect(await member.call('identity.start')).toEqual({ url: null });

    const { db } = market.context;
    expect(await db.selectFrom('payment_incidents').selectAll().execute()).toEqual([]);
    for (const { name } of await db.introspection.getTables()) {
      const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
      expect(JSON.stringify(rows), name).not.toMatch(/ZEBULON|19AB54321|verify\.stripe/);
    }
  });

  test('every status and error that Stripe declares is understood, and polling needs no webhook', async () => {
    await using setting = await withStripe();
    const { stripe, market, member, status } = setting;
    const polled = async () => {
      market.clock.advance(5 * SECOND_MS);
      await pollIdentityChecks(market.context);
      return status();
    };
    expect(declaredByStripe('Status')).toEqual(['canceled', 'processing', 'requires_input', 'verified']);
    await member.call('identity.start');
    expect(declaredByStripe('Code')).toContain('document_expired');
    for (const code of declaredByStripe('Code')) {
      stripe.identity.fail(code);
      const reason = { en: code === 'document_expired' ? 'The document has expired.' : expect.any(String) };
      expect(await polled(), code).toMatchObject({ verified: false, check: { state: 'FAILED', reason } });
    }
    await member.call('identity.start');
    stripe.identity.setStatus('canceled');
    expect(await polled()).toMatchObject({ verified: false, check: { state: 'CANCELLED' } });
    await member.call('identity.start');
    for (const waiting of ['processing', 'a_later_status']) {
      stripe.identity.setStatus(waiting);
      expect(await polled()).toMatchObject({ verified: false, check: { state: 'PROCESSING' } });
      expect(await member.call('identity.start')).toEqual({ url: null });
    }
    stripe.identity.verify();
    expect(await polled()).toMatchObject({ verified: true });
    expect(stripe.identity.sessions).toHaveLength(3);
  });

  test('another person’s document verifies nobody, and checks are limited', async () => {
    await using setting = await withStripe();
    const { stripe, member, tell, status } = setting;
    stripe.refusal = { path: /identity/, status: 400, code: 'identity_not_enabled' };
    expect((await member.send('identity.start')).code).toBe('identity_unavailable');
    stripe.refusal = undefined;
    for (let tries = 0; tries < 5; tries += 1) {
      await member.call('identity.start');
      stripe.identity.verify('Somebody', 'Else');
      await tell('verified');
    }
    const reason = { en: 'The name on the document is not the one in your profile.' };
    expect(await status()).toMatchObject({ verified: false, check: { state: 'FAILED', reason } });
    expect((await member.send('identity.start')).code).toBe('throttled');
  });

  test('without Stripe, a check is offered in person only', async () => {
    await using market = await startCheckedMarket({ practice: false });
    const member = await market.addMember();
    expect(await member.call('identity.status')).toMatchObject({ online: false });
    expect((await member.send('identity.start')).code).toBe('identity_in_person');
  });
});

describe('the practice market', () => {
  test('a simulated check can fail, be given up, and stall before it passes', async () => {
    await using market = await startCheckedMarket();
    const member = await market.addMember();
    for (const [outcome, state] of Object.entries({
      fail: 'FAILED',
      cancel: 'CANCELLED',
      stall: 'PROCESSING',
    })) {
      await member.call('identity.simulate', { outcome });
      market.clock.advance(PRACTICE_STALL_MS / 2);
      await market.runJobs();
      expect(await member.call('identity.status')).toMatchObject({ verified: false, check: { state } });
    }
    market.clock.advance(PRACTICE_STALL_MS / 2);
    await market.runJobs();
    expect(await member.call('identity.status')).toMatchObject({ verified: true });
  });

  test('collectors who are past the threshold are verified at the next start', async () => {
    await using market = await startCheckedMarket();
    const sample = await transact(market.context, addSampleCollector);
    const trader = await market.addMember();
    await writeSettings(market.context, { simulation: { traders: [trader.id], until: market.clock.now() } });
    for (const collector of [sample, trader]) await transferIn(market, collector, 20_000);
    await verifyCollectors(market.context);
    await verifyCollectors(market.context);
    for (const { email } of [sample, trader]) {
      expect(await officeOf(market).json('identity', 'show', email)).toMatchObject({
        blocked: false,
        checks: [{ method: 'practice' }],
      });
    }
  });
});
