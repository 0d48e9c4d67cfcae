import { expect } from 'vitest';
import { updateMember } from '#server/members/accounts/members.ts';
import { approveWithdrawal, payOutDisabled, rejectWithdrawal } from '#server/money/withdrawals/decisions.ts';
import { listWithdrawals } from '#server/money/withdrawals/listing.ts';
import { transact } from '#server/platform/context.ts';
import { approvePracticeWithdrawals, PRACTICE_APPROVAL_MS } from '#server/practice/withdrawals.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { wrongCode } from '#tests/support/api.ts';
import { euros, tally, test } from '#tests/support/market-test.ts';
import { runServerCommand } from '#tests/support/server-process.ts';
import { addWithdrawer, IBAN } from '#tests/support/withdrawals.ts';
import { disableMember } from '../support/members.ts';

const OTHER_IBAN = 'GB29NWBK60161331926819';
const approve = (market, reference) => transact(market.context, (tx) => approveWithdrawal(tx, reference));
const reject = (market, reference, reason = 'Name mismatch') =>
  transact(market.context, (tx) => rejectWithdrawal(tx, reference, reason));
const wait = (market, ms) => market.clock.set(market.clock.now() + ms);

test('money is held at once, leaves when approved and comes back when rejected', async ({ market }) => {
  const member = await addWithdrawer(market);
  const [first, second] = [await member.withdraw(100.1), await member.withdraw({ value: 1, curr: 'EURO' })];
  expect(await member.call('account.profile')).toMatchObject({
    wallet_amount: euros(898_90),
    wallet_held: euros(101_10),
  });
  expect(await member.call('withdrawal.list', { kind: 'PENDING', limit: 1, offset: 1 })).toMatchObject({
    total: 2,
    withdrawals: [{ _id: first._id, amount: euros(100_10), state: 'PENDING' }],
  });

  await approve(market, first._id.toLowerCase());
  await expect(reject(market, second._id, ' ')).rejects.toThrow(/reason/);
  await reject(market, second._id);
  expect(await member.wallet()).toBe(899_90);
  expect((await member.call('withdrawal.list', { kind: 'APPROVED' })).withdrawals).toMatchObject([
    { _id: first._id },
  ]);
  const { rows } = await member.call('books.activity', { after: 1 });
  expect(rows.map((row) => [row.status, row.wallet_change.cents, row.note])).toEqual([
    ['PENDING', 0, 'DE•• •••• 3000'],
    ['PENDING', 0, 'DE•• •••• 3000'],
    ['APPROVED', -100_10, 'DE•• •••• 3000'],
    ['REJECTED', 0, 'Name mismatch'],
  ]);
});

test('a request that cannot be paid says why', async ({ market }) => {
  const member = await addWithdrawer(market);
  for (const [change, cause] of [
    [{ account: ' ' }, 'You cannot leave this field blank'],
    [{ account: undefined }, 'You cannot leave this field blank'],
    [{ account: OTHER_IBAN }, 'only to the bank account saved'],
    [{ amount: 0.99 }, 'The smallest withdrawal is €1.00'],
    [{ amount: 0 }, 'The smallest withdrawal is €1.00'],
    [{ amount: -5 }, 'The smallest withdrawal is €1.00'],
    [{ amount: 1.005 }, 'two decimals'],
    [{ amount: 1000.01 }, 'Your wallet does not hold enough'],
    [{ amount: { value: 5, curr: 'USD' } }, 'must be in EUR'],
    [{ payment_method: 'paypal' }, 'bank transfer only'],
  ] as const) {
    await expect(member.call('withdrawal.request', { ...member.order(5), ...change })).rejects.toThrow(cause);
  }
  await member.call('withdrawal.request', { account: ' de89 3704 0044 0532 0130 00', amount: 1000 });

  const noPhone = await addWithdrawer(market, { phone_verified_at: null });
  expect((await noPhone.send('withdrawal.request', member.order(5))).code).toBe('phone_unverified');
  const noBank = await market.addMember();
  expect((await noBank.send('withdrawal.request', member.order(5))).code).toBe('no_bank_record');
});

test('a code is good for one withdrawal of its amount, to its account, for five minutes', async ({
  market,
}) => {
  const member = await addWithdrawer(market);
  const confirm = async (order) => (await member.send('withdrawal.confirm', order)).code;
  await member.call('withdrawal.request', member.order(10));
  const code = await member.smsCode();
  expect((await member.send('withdrawal.verify', { code: wrongCode(code) })).code).toBe('code_wrong');
  expect(await confirm(member.order(10))).toBe('withdrawal_unverified');
  await member.call('withdrawal.verify', { code });
  await member.call('withdrawal.verify', { code });
  expect(await confirm(member.order(11))).toBe('withdrawal_unverified');
  const rivals = await Promise.all([1, 2, 3].map(() => member.send('withdrawal.confirm', member.order(10))));
  expect(tally(rivals)).toEqual({ ok: 1, withdrawal_unverified: 2 });
  expect((await member.send('withdrawal.verify', { code })).code).toBe('code_expired');

  await member.verified(20);
  await member.call('withdrawal.request', member.order(30));
  expect(await confirm(member.order(30))).toBe('withdrawal_unverified');

  const late = await member.verified(40);
  wait(market, 5 * MINUTE_MS);
  expect(await confirm(late)).toBe('code_expired');

  const order = await member.verified(50);
  await member.call('profile.setBank', { account_owner: 'B', iban: OTHER_IBAN, password: member.password });
  expect(await confirm(order)).toBe('not_your_bank_record');
  expect(await confirm({ ...order, account: OTHER_IBAN })).toBe('withdrawal_unverified');
  expect(await listWithdrawals(market.context, { state: 'PENDING' })).toMatchObject([
    { iban: IBAN, amount: 10_00 },
  ]);
});

test('a repeated key holds once, and money spent meanwhile is not withdrawn', async ({ market }) => {
  const [member, painting] = [await addWithdrawer(market), await market.addPainting()];
  const order = await member.verified(100);
  const send = () => member.call('withdrawal.confirm', order, { 'idempotency-key': 'one-withdrawal' });
  const [first, again] = await Promise.all([send(), send()]);
  expect(again).toEqual(first);
  const rest = await member.verified(900);
  await member.buy(painting.id, 1);
  expect((await member.send('withdrawal.confirm', rest)).code).toBe('insufficient_funds');
  expect(await member.wallet()).toBe(875_00);
});

test('an approval racing a rejection ends exactly one way', async ({ market }) => {
  const member = await addWithdrawer(market);
  let paid = 0;
  for (const rivals of [
    [approve, reject],
    [reject, approve],
    [approve, approve],
  ]) {
    const { _id } = await member.withdraw(10);
    const ends = await Promise.allSettled(rivals.map((decide) => decide(market, _id)));
    expect(ends.filter((end) => end.status === 'rejected')).toMatchObject([
      { reason: { message: expect.stringContaining('was already') } },
    ]);
    if (ends.some((end) => end.status === 'fulfilled' && end.value.state === 'APPROVED')) paid += 10_00;
  }
  expect(await member.wallet()).toBe(1000_00 - paid);
});

test('a debt stops requests and approvals', async ({ market }) => {
  const member = await addWithdrawer(market);
  const { _id } = await member.withdraw(10);
  await updateMember(market.context, member.id, { owed: 5_00 });
  expect((await member.send('withdrawal.request', member.order(5))).code).toBe('in_debt');
  await expect(approve(market, _id)).rejects.toThrow('owes €5.00');
  await updateMember(market.context, member.id, { owed: 0 });
});

test('only a practice market approves by itself, after two minutes', async ({ market }) => {
  await (await addWithdrawer(market)).withdraw(10);
  const pending = () => listWithdrawals(market.context, { state: 'PENDING' });
  wait(market, PRACTICE_APPROVAL_MS - 1);
  await market.runJobs();
  wait(market, 1);
  await approvePracticeWithdrawals({
    ...market.context,
    config: { ...market.context.config, practice: false },
  });
  expect(await pending()).toHaveLength(1);
  await market.runJobs();
  expect(await pending()).toEqual([]);
});

test('the operator rejects, pays out a disabled member and approves', async ({ market }) => {
  const run = async (...args) => {
    const { args: where, env } = market.database;
    return JSON.parse((await runServerCommand(['withdrawals', ...args, ...where, '--json'], env)).stdout);
  };
  const member = await addWithdrawer(market);
  const { _id } = await member.withdraw(10);
  const payOut = () => transact(market.context, (tx) => payOutDisabled(tx, member.id));
  await expect(payOut()).rejects.toThrow('is not disabled');
  expect((await run('list')).withdrawals).toMatchObject([
    { reference_id: _id, iban: IBAN, email: member.email },
  ]);
  expect(await run('reject', _id, '--reason', 'Closed')).toMatchObject({
    state: 'REJECTED',
    reason: 'Closed',
  });
  await disableMember(market.context, member.id);
  const payout = await run('payout-disabled', member.email);
  expect(payout.amount).toEqual({ value: 1000, curr: 'EURO' });
  expect((await run('approve', payout.reference_id)).state).toBe('APPROVED');
  await expect(payOut()).rejects.toThrow('nothing left');
});
