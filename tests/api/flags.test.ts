import { expect, test } from 'vitest';
import { movement } from '#server/money/bank/files/statement.ts';
import { importStatements } from '#server/money/bank/import.ts';
import { transferReferenceOf } from '#server/money/deposits/transfer-reference.ts';
import { createBatch } from '#server/money/withdrawals/batches.ts';
import { approveWithdrawal } from '#server/money/withdrawals/decisions.ts';
import { openWithdrawal } from '#server/money/withdrawals/withdrawals.ts';
import { eraseMember } from '#server/office/members/erasure.ts';
import { transact } from '#server/platform/context.ts';
import { clearPracticeFlags } from '#server/practice/checks.ts';
import { PRACTICE_APPROVAL_MS } from '#server/practice/withdrawals.ts';
import { money } from '#shared/money/money.ts';
import { DAY_MS } from '#shared/time.ts';
import { PASSWORD } from '#tests/support/api.ts';
import { startCheckedMarket, transferIn } from '#tests/support/checked-market.ts';
import { officeOf } from '#tests/support/office.ts';
import { addWithdrawer, IBAN } from '#tests/support/withdrawals.ts';

const OTHER_IBAN = 'FR1420041010050500013M02606';

async function raised(market) {
  const office = officeOf(market);
  await office.text('flags', 'raise');
  return (await office.json('flags', 'list')).flags.toReversed();
}

const emailsOf = (list: { email: string }[]) => list.map(({ email }) => email).toSorted();

const batch = ({ context }) =>
  transact(context, (tx) => createBatch(tx, { currency: 'EURO', format: 'csv' }));

test('a withdrawal to another name waits from its first instant, unseen, until its flag is cleared', async () => {
  await using market = await startCheckedMarket();
  const office = officeOf(market);
  const member = await addWithdrawer(market, { first_name: 'Marie', last_name: 'Dupont' });
  const { reference_id } = await member.withdraw(100);
  const seen = () =>
    Promise.all([
      member.call('withdrawal.list', { kind: 'PENDING' }),
      member.call('identity.status'),
      member.call('account.profile'),
      member.call('personalData.read'),
      market.call('practice.inbox'),
    ]);
  const before = await seen();

  // No job has run yet.
  expect(await batch(market)).toMatchObject({ reference: null, leftOut: [{ reference: reference_id }] });
  await expect(office.text('withdrawals', 'approve', reference_id)).rejects.toThrow('flagged for review');
  const [flag, ...others] = await raised(market);
  expect(flag).toMatchObject({ kind: 'payee-name', facts: { value: 'Test Member' }, withdrawals: 1 });
  expect(others).toEqual([]);
  expect(await seen()).toEqual(before);
  await member.call('profile.setBank', {
    account_owner: 'Marie Dupont',
    iban: OTHER_IBAN,
    password: PASSWORD,
  });
  expect((await batch(market)).reference).toBeNull();

  const clear = (note) => office.text('flags', 'clear', String(flag.id), '--note', note, '--by', 'Ada');
  await expect(clear(' ')).rejects.toThrow('What you checked');
  expect(await clear('Her husband’s account')).toContain('has no other');
  await expect(clear('Again')).rejects.toThrow('already cleared');
  expect(await raised(market)).toEqual([]);
  expect((await office.json('flags', 'list', member.email, '--state', 'cleared')).flags).toMatchObject([
    { cleared: { by: expect.stringContaining('Ada'), note: 'Her husband’s account' } },
  ]);
  expect(await batch(market)).toMatchObject({ reference: expect.stringMatching(/^PAY-/), leftOut: [] });
});

test('accounts that share a verified phone or an IBAN are flagged once each, by the timed jobs', async () => {
  await using market = await startCheckedMarket();
  const phone = { phone_number: '639980001' };
  const [first, second] = [await addWithdrawer(market, phone), await market.addMember(phone)];
  await market.addMember({ ...phone, phone_verified_at: null });
  await first.withdraw(10);
  await first.call('profile.setBank', { account_owner: 'Test Member', iban: OTHER_IBAN, password: PASSWORD });
  const third = await addWithdrawer(market);
  await market.runJobs();
  await market.runJobs();
  const { flags, total } = await officeOf(market).json('flags', 'list');
  expect(total).toBe(4);
  expect(flags.map(({ facts, email, others }) => [facts.value, email, ...others])).toEqual(
    expect.arrayContaining([
      ['+33639980001', first.email, second.email],
      ['+33639980001', second.email, first.email],
      [IBAN, first.email, third.email],
      [IBAN, third.email, first.email],
    ]),
  );
});

test('a transfer from another name is credited and flagged, with the member whose IBAN it came from', async () => {
  await using market = await startCheckedMarket({ now: Date.parse('2026-03-10T09:00:00Z') });
  const [member, holder] = [await market.addMember({ cents: 0 }), await addWithdrawer(market)];
  const label = await transferReferenceOf(market.context, member.id);
  const paid = (cents, partyName, partyIban) => ({
    day: '2026-03-09',
    cents,
    movements: [
      movement({ cents, bankReference: `B${cents}`, labels: [label], partyName, partyIban, mark: null }),
    ],
  });
  const entries = [paid(100_00, 'M. MEMBER TEST', ''), paid(20_000_00, 'Northwind Ltd', IBAN)];
  const statement = { account: null, currency: 'EUR', opening: null, closing: null, entries, pending: 0 };
  await transact(market.context, (tx) => importStatements(tx, { format: 'table', statements: [statement] }));
  expect(await member.wallet()).toBe(20_100_00);
  const flags = await raised(market);
  expect(flags.filter(({ kind }) => kind === 'payer-name')).toMatchObject([
    { email: member.email, facts: { value: 'Northwind Ltd' } },
  ]);
  expect(emailsOf(flags.filter(({ kind }) => kind === 'shared-iban'))).toEqual(emailsOf([member, holder]));
});

test('money that comes in and goes straight out is flagged, even in pieces, and not after two weeks', async () => {
  await using market = await startCheckedMarket();
  const member = await addWithdrawer(market, { cents: 0 });
  await transferIn(market, member, 5000);
  const bank = { account_owner: 'Test Member', iban: IBAN };
  const withdraw = (cents) =>
    transact(market.context, (tx) => openWithdrawal(tx, member.id, money(cents, 'EURO'), bank));
  await withdraw(2000_00);
  expect(await raised(market)).toEqual([]);
  market.clock.advance(DAY_MS);
  const { reference } = await withdraw(500_00);
  const flagged = [
    {
      kind: 'in-and-out',
      facts: { value: reference, moved_in: { value: 5000 }, moved_out: { value: 2500 } },
    },
  ];
  expect(await raised(market)).toMatchObject(flagged);
  market.clock.advance(13 * DAY_MS);
  await withdraw(2500_00);
  expect(await raised(market)).toMatchObject(flagged);
});

test('parts that go round the same accounts are flagged, and a chain of sales is not', async () => {
  await using market = await startCheckedMarket();
  const { id } = await market.addPainting({ total_parts: 400 });
  const members = [];
  for (let count = 0; count < 4; count += 1) {
    members.push(await market.addMember({ cents: 9000_00 }));
    await members.at(-1).buy(id, 100);
  }
  const [a, b, c, outsider] = members;
  async function pass(seller, buyer) {
    await seller.sell(id, 40, 25);
    await buyer.buy(id, 40);
  }
  await pass(outsider, a);
  await pass(a, b);
  await pass(b, c);
  expect(await raised(market)).toEqual([]);
  await pass(c, a);
  const flags = await raised(market);
  expect(emailsOf(flags)).toEqual(emailsOf([a, b, c]));
  expect(flags.find(({ email }) => email === a.email)).toMatchObject({
    kind: 'circle',
    facts: { value: 'P0001' },
    others: emailsOf([b, c]),
  });
  await pass(a, b);
  expect(await raised(market)).toEqual(flags);
});

test('a listed country is found in the profile, the phone or the IBAN', async () => {
  await using market = await startCheckedMarket();
  const office = officeOf(market);
  await market.addMember();
  const members = [
    await market.addMember({ country: 'KP' }),
    await market.addMember({ phone_slug: 'kp' }),
    await addWithdrawer(market),
  ];
  await expect(office.text('settings', 'set', 'flagged-countries', 'KP, Narnia')).rejects.toThrow('country');
  await office.text('settings', 'set', 'flagged-countries', 'kp; de');
  await office.text('settings', 'set', 'flags-off', 'Country');
  expect(await raised(market)).toEqual([]);
  await office.text('settings', 'set', 'flags-off', '');
  expect(emailsOf(await raised(market))).toEqual(emailsOf(members));
  expect(await office.text('flags', 'list')).toContain('listed country: Germany.');
});

test('a practice market, which has no operator, still pays a flagged withdrawal', async () => {
  await using market = await startCheckedMarket();
  const member = await addWithdrawer(market, { last_name: 'Other' });
  await member.withdraw(10);
  market.clock.advance(PRACTICE_APPROVAL_MS);
  await market.runJobs();
  expect((await member.call('withdrawal.list', { kind: 'APPROVED' })).total).toBe(1);
});

test('erasing accounts removes their flags, and raises none', async () => {
  await using market = await startCheckedMarket();
  const office = officeOf(market);
  for (const iban of [IBAN, OTHER_IBAN]) {
    const member = await market.addMember({ cents: 10_00 });
    const bank = { account_owner: 'Somebody Else', iban };
    await transact(market.context, async (tx) => {
      const { reference } = await openWithdrawal(tx, member.id, money(10_00, 'EURO'), bank);
      await clearPracticeFlags(tx, member.id);
      await approveWithdrawal(tx, reference);
    });
    await office.text('member', 'disable', member.email);
    await transact(market.context, (tx) => eraseMember(tx, member.id));
  }
  await office.text('flags', 'raise');
  expect((await office.json('flags', 'list', '--state', 'all')).total).toBe(0);
});
