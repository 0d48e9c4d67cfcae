import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { transferReferenceOf } from '#server/money/deposits/transfer-reference.ts';
import { PASSWORD } from '../support/api.ts';
import { test } from '../support/market-test.ts';
import { lastMail, officeOf } from '../support/office.ts';
import { onResale } from '../support/resale.ts';
import { addWithdrawer, IBAN } from '../support/withdrawals.ts';

test('a member is found by name, address, phone or any reference, however it is typed', async ({
  market,
}) => {
  const { json } = officeOf(market);
  const names = { first_name: 'Zoé-Anaïs', last_name: 'De La Tour', email: 'z.tour@example.test' };
  const member = await addWithdrawer(market, { ...names, phone_number: '639981234' });
  const other = await market.addMember();
  const painting = await market.addPainting();
  const transfer = await transferReferenceOf(market.context, member.id);
  const credit = ['--amount', '5', '--currency', 'EURO', '--bank-reference', 'Bank 2026-77'];
  const references = [
    transfer,
    (await member.buy(painting.id, 2)).reference_id,
    (await member.withdraw(5)).reference_id,
    (await json('deposits', 'credit', transfer, ...credit)).reference_id,
  ];
  const found = async (words) => (await json('member', 'list', words)).members.map(({ id }) => id);
  for (const words of [
    'zoe anais',
    'TOUR  zoé',
    'delatour',
    ' Z.Tour@Example.test ',
    '06 39 98 12 34',
    '+33 (0)6.39.98.12.34',
    '0033639981234',
    'de89 3704 0044 0532 0130 00',
    'bank202677',
    member.id,
    ...references.flatMap((reference) => [reference, reference.toLowerCase().replaceAll('-', ' ')]),
  ])
    expect([words, await found(words)]).toEqual([words, [member.id]]);
  for (const words of ['%', '_', 'zoe nobody', "'; --"])
    expect([words, await found(words)]).toEqual([words, []]);

  await other.call('profile.update', { last_name: 'Østergård' });
  expect(await found('ostergard')).toEqual([other.id]);
  expect(await json('member', 'list', '--limit', '1', '--offset', '1')).toMatchObject({
    total: 2,
    members: [{ id: member.id }],
  });
});

test('a file shows the wallet, holdings, orders, history and notes', async ({ market }) => {
  const { json, text } = officeOf(market);
  const { id, members } = await onResale(market, ['EURO']);
  const { email, sell } = members[0];
  await sell(id, 4, 12);
  await json('member', 'note', email, '--text', 'Called about a frame', '--by', 'Ada');
  await expect(json('member', 'note', email, '--text', ' ')).rejects.toThrow('empty');
  expect((await json('member', 'show', email)).member).toMatchObject({
    state: 'active',
    wallet: { value: 1000 },
    holdings: [{ symbol: 'P0001', parts: 10, value: { value: 100 } }],
  });
  expect(await text('member', 'show', email)).toMatch(
    /Wallet +€1,000\.00.*P0001 +Blue Harbour +10 +€100\.00/s,
  );
  expect(await text('member', 'orders', email)).toMatch(/P0001 +ask +€12\.00 +4 +0 +open/);
  expect(await text('member', 'notes', email)).toMatch(/Ada +Called about a frame/);
  expect(await text('member', 'history', email)).toMatch(/P0001 +10 +[-−]€100\.00/);
  expect(await json('member', 'history', email, '--offset', '1')).toMatchObject({
    total: 2,
    rows: [{ amount: { value: 1100 } }],
  });
});

test('a frozen member is told, reads, and moves nothing until unfrozen', async ({ market }) => {
  const { json, text } = officeOf(market);
  const { id, book } = await onResale(market, ['EURO']);
  const primary = await market.addPainting({ total_parts: 10 });
  const member = await addWithdrawer(market);
  await member.buy(primary.id, 1);
  await member.bid(id, 2, 9);
  const reserved = await member.reserve(primary.id, 1);
  const code = await member.smsCode();
  const freeze = (...more) => json('member', 'freeze', member.email, '--reason', 'A check', ...more);

  expect(await freeze('--dry-run')).toMatchObject({ cancelled: 2 });
  expect(await book('bids')).toHaveLength(1);
  await freeze();
  expect(await book('bids')).toEqual([]);
  expect(await lastMail(market, member)).toContain('Reason: A check');
  await market.call('session.signIn', { email: member.email, password: PASSWORD });
  expect(await member.call('account.profile')).toMatchObject({
    frozen_reason: 'A check',
    wallet_held: { cents: 0 },
  });
  for (const [route, input] of [
    ['purchase.reserve', { painting_id: primary.id, total_part: 1, payment_method: 'smart_amount' }],
    ['purchase.confirm', { reference_id: reserved.reference_id, code }],
    ['order.bidCode', { painting_id: id, total_part: 1, price: 9 }],
    ['order.sell', { painting_id: id, total_part: 1 }],
    ['withdrawal.request', member.order(5)],
    ['profile.setBank', { account_owner: 'Other Person', iban: IBAN, password: PASSWORD }],
    ['profile.changeEmail', { email: 'other@example.test', password: PASSWORD }],
    ['profile.update', { last_name: 'Other' }],
  ])
    expect([route, (await member.send(route, input)).code]).toEqual([route, 'account_frozen']);
  expect((await json('member', 'list', '--state', 'frozen')).total).toBe(1);

  expect(await text('member', 'unfreeze', member.email)).toContain('no longer frozen');
  await expect(json('member', 'unfreeze', member.email)).rejects.toThrow('not frozen');
  await member.withdraw(5);
});

test('a freeze holds back a withdrawal that was already requested', async ({ market }) => {
  const { json } = officeOf(market);
  const member = await addWithdrawer(market);
  const { reference_id } = await member.withdraw(5);
  await json('member', 'freeze', member.email, '--reason', 'A check');
  expect(
    (await json('payouts', 'create', join(market.database.args[1], 'a.csv'), '--dry-run')).left_out,
  ).toMatchObject([{ reference: reference_id, cause: expect.stringContaining('frozen') }]);
  await expect(json('withdrawals', 'approve', reference_id)).rejects.toThrow('frozen');
  await json('member', 'disable', member.email);
  await expect(json('withdrawals', 'payout-disabled', member.email)).rejects.toThrow('frozen');
});

test('disabling says what it strands, and enabling revives no old sign-in or request', async ({ market }) => {
  const { json, text } = officeOf(market);
  const { id, members, book } = await onResale(market, ['EURO']);
  const [member] = members;
  await member.bid(id, 2, 9);
  await member.call('profile.requestDisable', { reason: 'Moving' });
  expect(await text('member', 'disable', member.email, '--dry-run')).toMatch(
    /would be disabled.*to cancel: 1.*€1,000\.00, with no bank account.*10 parts of P0001, Blue Harbour, worth €100\.00/s,
  );
  expect(await book('bids')).toHaveLength(1);
  await expect(json('member', 'enable', member.email)).rejects.toThrow('not disabled');
  expect(await json('member', 'disable', member.email)).toMatchObject({ ok: true, member_id: member.id });
  expect(await book('bids')).toEqual([]);
  expect((await member.send('account.profile')).code).toBe('account_deactivated');

  await json('member', 'enable', member.email);
  expect((await member.send('account.profile')).code).toBe('token_unknown');
  await market.call('session.signIn', { email: member.email, password: PASSWORD });
  expect((await json('disable-requests')).requests).toEqual([]);
});

test('a member downloads their own data, without secrets or notes, and staff save the same', async ({
  market,
}) => {
  const { json } = officeOf(market);
  const [member, other] = [await addWithdrawer(market), await market.addMember()];
  const painting = await market.addPainting();
  await other.buy(painting.id, 1);
  const { reference_id } = await member.buy(painting.id, 2);
  await member.withdraw(5);
  await json('member', 'note', member.email, '--text', 'For staff alone');

  const data = await member.call('personalData.read');
  expect(data.records).toMatchObject({
    profile: [{ email: member.email, created_at: '2026-03-10T09:00:00.000Z' }],
    bank_account: [{ iban: IBAN }],
    purchases: [{ reference: reference_id, total: 50_00 }],
    withdrawals: [{ amount: 5_00 }],
    history: [{ kind: 'DEPOSIT' }, { kind: 'PURCHASE' }, { kind: 'WITHDRAWAL' }],
  });
  for (const hidden of ['For staff alone', 'argon2', other.id, member.session.refresh_token.split('.')[0]])
    expect(JSON.stringify(data)).not.toContain(hidden);

  const file = join(market.database.args[1], 'data.json');
  await json('member', 'export', member.email, file);
  expect(JSON.parse(readFileSync(file, 'utf8')).records).toEqual(data.records);
  expect((await json('log')).changes[0].command).toBe('member export');
});

test('a member’s history counts a withdrawal once, and a rejected one not at all', async ({ market }) => {
  const { json } = officeOf(market);
  const member = await addWithdrawer(market);
  await json('withdrawals', 'approve', (await member.withdraw(100)).reference_id);
  await json('withdrawals', 'reject', (await member.withdraw(30)).reference_id, '--reason', 'Wrong account');
  const { rows } = await json('member', 'history', member.email);
  expect(rows.map(({ amount }) => amount.value)).toEqual([30, -30, 0, -100, 1000]);
});
