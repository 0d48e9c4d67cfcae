import { expect } from 'vitest';
import { DAY_MS } from '#shared/time.ts';
import { test } from '#tests/support/market-test.ts';
import { startMarket } from '#tests/support/market.ts';
import { lastMail, officeOf } from '#tests/support/office.ts';
import { addStaff } from '#tests/support/staff.ts';

const [IBAN, OTHER_IBAN] = ['FR1420041010050500013M02606', 'DE89370400440532013000'];
const newIban = { name: 'bank-iban', value: IBAN };
const puppet = { email: 'ada.again@staff.test', name: 'Ada Again', role: 'operations' };

async function twoAtWork(market) {
  const [ada, bo] = [
    await addStaff(market, 'administrator', 'Ada'),
    await addStaff(market, 'operations', 'Bo'),
  ];
  const office = officeOf(market);
  return {
    ada,
    bo,
    office,
    propose: async (name = 'settings set', input: object = newIban) => {
      const { status, proposal } = await ada.answer(name, input);
      expect(status).toBe('proposed');
      return { proposal };
    },
    changed: async () => (await office.log()).filter(({ command }) => command === 'settings set'),
    waiting: async () => (await bo.run('approvals list')).proposals,
  };
}

const refusal = async (answer) => (await answer).error?.en;

test('somebody who has no other approver acts at once', async ({ market }) => {
  const ada = await addStaff(market);
  for (const role of ['support', 'auditor']) await addStaff(market, role);
  await ada.run('staff invite', puppet);
  expect((await ada.answer('settings set', newIban, { dry_run: true })).needs_approval).toBeUndefined();
  expect((await ada.answer('settings set', newIban)).status).toBe('done');
});

test('one proposes, another approves, it happens once, and the log names both', async ({ market }) => {
  const { ada, bo, office, propose, changed, waiting } = await twoAtWork(market);
  const cy = await addStaff(market, 'operations', 'Bo');
  expect((await ada.answer('settings set', newIban, { dry_run: true })).needs_approval).toBe(true);
  const proposed = await propose();
  expect(await changed()).toEqual([]);
  expect(await waiting()).toMatchObject([{ id: proposed.proposal, by: 'Ada', state: 'waiting' }]);
  expect(await refusal(ada.send('settings set', newIban))).toContain('already waiting');
  const toApprove = async (staff) =>
    (await staff.run('waiting')).waiting.find(({ page }) => page === '/approvals');
  expect([(await toApprove(ada)).count, (await toApprove(bo)).count]).toEqual([0, 1]);

  expect(await refusal(ada.send('approvals approve', proposed))).toContain('a colleague must approve');
  await expect(office.json('approvals', 'approve', proposed.proposal, '--by', 'Bo')).rejects.toThrow(
    'back office',
  );
  const answers = await Promise.all([bo, cy, bo].map((each) => each.send('approvals approve', proposed)));
  expect(answers.filter(({ http }) => http === 200)).toHaveLength(1);
  expect(await changed()).toMatchObject([
    { from: 'back office', by: 'Ada', by_email: ada.email, approved_by: { name: 'Bo' } },
  ]);
  expect(await refusal(bo.send('approvals approve', proposed))).toContain('it was approved');
  expect((await bo.run('approvals list', { state: 'closed' })).proposals).toMatchObject([
    { decided_by: 'Bo' },
  ]);
  expect((await ada.answer('settings set', { name: 'name', value: 'Galerie' })).status).toBe('done');
});

test('a proposal whose terms have changed is not carried out', async ({ market }) => {
  const { bo, office, propose, changed, waiting } = await twoAtWork(market);
  const proposed = await propose();
  await office.json('settings', 'set', 'bank-iban', OTHER_IBAN);
  expect(await refusal(bo.send('approvals approve', proposed))).toContain('no longer do what was proposed');
  expect([(await changed()).length, (await waiting()).length]).toEqual([1, 1]);
});

test('a proposal ends when it is declined, or a week old', async ({ market }) => {
  const { bo, propose, changed } = await twoAtWork(market);
  const declined = await propose();
  expect((await bo.send('approvals decline', { ...declined, reason: ' ' })).field).toBe('reason');
  await bo.run('approvals decline', { ...declined, reason: 'Not our bank' });
  expect(await refusal(bo.send('approvals approve', declined))).toContain('it was declined');

  const old = await propose();
  market.clock.advance(7 * DAY_MS);
  expect(await refusal((await addStaff(market)).send('approvals approve', old))).toContain('it has expired');
  expect(await changed()).toEqual([]);
});

test('a proposal is worth nothing once its proposer may no longer do it', async ({ market }) => {
  const { ada, bo, office, propose } = await twoAtWork(market);
  const proposed = await propose();
  await office.json('staff', 'role', ada.email, '--role', 'auditor');
  expect(await refusal(bo.send('approvals approve', proposed))).toContain('may no longer do it');
});

test('an administrator cannot alone add, remove, demote or take over an approver', async () => {
  const env = {
    PUBLIC_URL: 'https://gallery.example',
    SMTP_URL: 'smtp://127.0.0.1',
    MAIL_FROM: 'a@gallery.example',
  };
  await using market = await startMarket({ practice: false, env });
  const { ada, bo, office, propose } = await twoAtWork(market);
  const before = await office.json('staff', 'list');
  const invitation = await propose('staff invite', puppet);
  await propose('staff role', { email: bo.email, role: 'support' });
  await propose('staff reset', { email: bo.email });
  const removal = await propose('staff remove', { email: bo.email });
  expect((await ada.send('staff invite', { ...puppet, email: ada.email })).field).toBe('email');
  expect(await office.json('staff', 'list')).toEqual(before);

  // The link reaches its addressee alone.
  expect((await bo.run('approvals approve', invitation)).result).toMatchObject({ link: null, mailed: true });
  expect(await lastMail(market, puppet)).toContain('https://gallery.example/office/invitation#');

  // Somebody who waits for a new link still counts.
  await office.json('staff', 'reset', bo.email);
  await propose();
  await (await addStaff(market, 'operations')).run('approvals approve', removal);
  expect((await ada.run('staff list')).staff.map(({ email }) => email)).not.toContain(bo.email);
});

test('without mail, an invitation under four eyes is left to the command line', async () => {
  await using market = await startMarket({ practice: false });
  const { ada } = await twoAtWork(market);
  expect(await refusal(ada.send('staff invite', puppet))).toContain('cannot mail it');
});

test('the log tells a typed name from a sign-in, and is searched and paged', async ({ market }) => {
  const { ada, bo, office, propose } = await twoAtWork(market);
  await office.json('settings', 'set', 'name', '100% Art', '--by', 'Ada');
  await bo.run('approvals approve', await propose());
  const log = async (input) =>
    (await ada.run('log', input)).changes.map(({ from, command }) => `${from}: ${command}`);
  expect(await log({ operator: 'ada' })).toEqual([
    'back office: settings set',
    'back office: approvals propose',
    'command line: settings set',
  ]);
  expect(await log({ operator: bo.email })).toEqual(['back office: settings set']);
  expect(await log({ search: '% art' })).toEqual(['command line: settings set']);
  expect(await log({ search: '_' })).toEqual([]);
  expect(await ada.run('log', { limit: '1', offset: '2' })).toMatchObject({
    total: 3,
    changes: [{ by_email: null }],
  });
});
