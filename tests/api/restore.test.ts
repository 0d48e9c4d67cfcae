import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { audit } from '#server/office/audit.ts';
import { backUp } from '#server/office/backup/backup.ts';
import { apiClient } from '#tests/support/api.ts';
import { emptyDatabase } from '#tests/support/database.ts';
import { temporaryFolder } from '#tests/support/folders.ts';
import { test } from '#tests/support/market-test.ts';
import { officeOf } from '#tests/support/office.ts';
import { reopenMarket } from '#tests/support/reopen.ts';
import { addStaff, staffClient } from '#tests/support/staff.ts';
import { addWithdrawer } from '#tests/support/withdrawals.ts';

/** Backs a database up now, and gives an empty one with the command line that can restore into it. */
async function backupOf({ location }) {
  const [folder, database] = [temporaryFolder(), await emptyDatabase()];
  onTestFinished(folder.remove);
  onTestFinished(database.remove);
  const path = (name) => join(folder.path, name);
  const { taken_at } = await backUp(location, path('backup'));
  return { path, file: path('backup'), taken_at, database, office: officeOf({ database }) };
}

test('what was paid since the backup is not paid again', async ({ market }) => {
  const member = await addWithdrawer(market, { cents: 9000_00 });
  const before = officeOf(market);
  await member.withdraw(100);
  const batch = await before.json('payouts', 'create', join(market.database.args[1], 'first.csv'));
  const [paid, waiting] = [await member.withdraw(200), await member.withdraw(300)];
  const { path, file, taken_at, database, office } = await backupOf(market.database);
  await before.json('withdrawals', 'approve', (await member.withdraw(5000)).reference_id);

  expect(await office.text('restore', file)).toMatch(
    new RegExp(`"payouts release".*from ${taken_at} on.*3 pending`, 's'),
  );
  const held = `held after a restore. Compare the books with the bank and the providers from ${taken_at}`;
  for (const words of [
    ['payouts', 'create', path('second.csv')],
    ['payouts', 'export', batch.reference, path('second.csv')],
    ['withdrawals', 'approve', waiting.reference_id, '--yes'],
    ['withdrawals', 'payout-disabled', member.email],
  ])
    await expect(office.json(...words)).rejects.toThrow(held);
  expect(existsSync(path('second.csv'))).toBe(false);
  for (const list of ['withdrawals', 'payouts']) expect(await office.text(list, 'list')).toContain(held);

  await office.json('payouts', 'confirm', batch.reference);
  await office.json('withdrawals', 'approve', paid.reference_id, '--already-paid');
  await office.json(
    'adjust',
    member.email,
    '--amount=-5000',
    '--currency',
    'EURO',
    '--reason',
    'Paid before the restore',
  );
  await expect(office.json('payouts', 'release', '--reason', ' ')).rejects.toThrow('what you have compared');
  await office.json('payouts', 'release', '--reason', 'Statement checked');
  expect((await office.log())[0]).toMatchObject({
    command: 'payouts release',
    arguments: ['--reason', 'Statement checked'],
  });
  await expect(office.json('payouts', 'release', '--reason', 'Again')).rejects.toThrow('is not held');
  await expect(office.json('withdrawals', 'approve', waiting.reference_id, '--already-paid')).rejects.toThrow(
    'No restore',
  );

  expect(await office.json('payouts', 'create', path('second.csv'))).toMatchObject({ total: { value: 300 } });
  expect((await office.json('member', 'list')).members).toMatchObject([{ wallet: { value: 3400 } }]);
  await using restored = await reopenMarket(database.location, market.clock.now());
  expect((await audit(restored.context)).differences).toEqual([]);
});

test('a restore ends sign-ins and verified requests, and keeps transfer references', async ({ market }) => {
  const member = await addWithdrawer(market);
  const order = await member.verified(10);
  const { file, database, office } = await backupOf(market.database);
  const { transfer_reference } = await member.call('funding.details');
  await office.json('restore', file);
  await office.json(
    'deposits',
    'credit',
    transfer_reference,
    '--amount',
    '5',
    '--currency',
    'EURO',
    '--bank-reference',
    'A',
  );

  await using restored = await reopenMarket(database.location, market.clock.now());
  const { url } = restored;
  const { email, password, session } = member;
  expect((await apiClient(url, session.access_token).send('account.profile')).code).toBe('token_invalid');
  expect((await apiClient(url).send('session.refresh', { refresh_token: session.refresh_token })).code).toBe(
    'token_unknown',
  );
  const again = apiClient(
    url,
    (await apiClient(url).call('session.signIn', { email, password })).access_token,
  );
  expect(await again.call('funding.details')).toMatchObject({ transfer_reference });
  expect((await again.call('account.profile')).wallet_amount.cents).toBe(1005_00);
  expect((await again.send('withdrawal.confirm', order)).code).toBe('withdrawal_unverified');
});

test('a backup taken during a hold is compared from the earlier instant', async ({ market }) => {
  const first = await backupOf(market.database);
  await first.office.json('restore', first.file);
  const second = await backupOf(first.database);
  expect(await second.office.json('restore', second.file)).toMatchObject({
    taken_at: second.taken_at,
    compare_from: first.taken_at,
  });
});

test('staff sign in again, and what they had proposed has expired', async ({ market }) => {
  const [ada, bo] = [await addStaff(market), await addStaff(market, 'operations')];
  const { proposal } = await ada.answer('staff remove', { email: bo.email });
  const { file, database, office } = await backupOf(market.database);
  await office.json('restore', file);
  await using restored = await reopenMarket(database.location, market.clock.now());
  expect((await staffClient(restored.url, ada.jar.token).send('staff list')).http).toBe(401);
  expect((await (await addStaff(restored)).send('approvals approve', { proposal })).error.en).toContain(
    'expired',
  );
});
