import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished } from 'vitest';
import { findMemberByEmail } from '#server/members/accounts/members.ts';
import { startSession } from '#server/members/accounts/sessions.ts';
import { DATABASE_FILE, openDatabase } from '#server/platform/database/open.ts';
import { storeFile } from '#server/platform/files/files.ts';
import { apiClient } from '#tests/support/api.ts';
import { addAuthenticator, STEP_MS } from '#tests/support/authenticator.ts';
import { emptyDatabase } from '#tests/support/database.ts';
import { temporaryFolder } from '#tests/support/folders.ts';
import { test } from '#tests/support/market-test.ts';
import { officeOf } from '#tests/support/office.ts';
import { reopenMarket } from '#tests/support/reopen.ts';
import { runServerCommand } from '#tests/support/server-process.ts';

async function places() {
  const [folder, database] = [temporaryFolder(), await emptyDatabase()];
  onTestFinished(folder.remove);
  onTestFinished(database.remove);
  const path = (name = '') => join(folder.path, name);
  return { path, file: path('market.age'), target: { database } };
}

/** Has age's own program write a secret key, and returns its public one. */
function newKey(file) {
  execFileSync('age-keygen', ['-o', file], { stdio: 'ignore' });
  return String(execFileSync('age-keygen', ['-y', file])).trim();
}

const modeOf = (file) => statSync(file).mode & 0o777;

describe.skipIf(process.platform !== 'linux')('on Linux', () => {
  test('a backup to age keys is opened by age and by restore, with any one of them', async ({ market }) => {
    const { path, file, target } = await places();
    const member = await market.addMember();
    await storeFile(market.context, { extension: 'png', content: randomBytes(300_000) });
    const [office, restoring] = [officeOf(market), officeOf(target)];
    const [first, second] = ['first', 'second', 'other'].map((name) => newKey(path(name)));
    await expect(office.json('backup', file)).rejects.toThrow('Set BACKUP_PASSPHRASE');
    await expect(office.json('backup', file, '--to', 'age1typo')).rejects.toThrow('takes an age public key');
    await expect(office.json('backup', file, '--to', first, '--plain')).rejects.toThrow(
      'cannot be used with',
    );
    expect(readdirSync(path()).toSorted()).toEqual(['first', 'other', 'second']);

    await office.json('backup', file, '--to', first);
    expect(await office.json('backup', file, '--to', first, '--to', second)).toMatchObject({
      encrypted: true,
    });
    expect(String(gunzipSync(execFileSync('age', ['-d', '-i', path('first'), file])))).toContain(
      member.email,
    );
    execFileSync('age', ['-r', first, '-o', path('letter.age')], { input: 'Not a backup' });
    await expect(office.json('backup', path('letter.age'), '--to', first)).rejects.toThrow('left alone');

    const restore = (name, key) => restoring.json('restore', name, '--identity', path(key));
    await expect(restoring.json('restore', file)).rejects.toThrow('--identity');
    await expect(restore(file, 'other')).rejects.toThrow('does not open');
    await expect(restore(file, 'letter.age')).rejects.toThrow('does not hold an age secret key');
    const good = readFileSync(file);
    for (const [content, cause] of [
      [good.subarray(0, -100), 'altered or cut short'],
      [Buffer.from(good).fill(0, 200_000, 200_010), 'altered or cut short'],
      [good.subarray(0, 60), 'its start is unreadable'],
    ] as const) {
      writeFileSync(path('bad'), content);
      await expect(restore(path('bad'), 'second')).rejects.toThrow(cause);
    }
    expect(await restore(file, 'second')).toMatchObject({ audit: { ok: true } });
  });

  test(
    'a backup with a passphrase is opened by age and by restore',
    { timeout: 90_000 },
    async ({ market }) => {
      const { path, file, target } = await places();
      const member = await market.addMember();
      const BACKUP_PASSPHRASE = 'cimaise en été';
      await officeOf(market, { BACKUP_PASSPHRASE }).json('backup', file);
      // Age reads a passphrase only from a terminal, which `script` gives it.
      execFileSync('script', ['-qec', 'age -d -o clear market.age', '/dev/null'], {
        cwd: path(),
        input: `${BACKUP_PASSPHRASE}\n`,
      });
      expect(String(gunzipSync(readFileSync(path('clear'))))).toContain(member.email);

      const restore = (env) => officeOf(target, env).json('restore', file);
      await expect(restore({})).rejects.toThrow('Give it in BACKUP_PASSPHRASE');
      await expect(restore({ BACKUP_PASSPHRASE: 'a guess' })).rejects.toThrow(
        'BACKUP_PASSPHRASE does not open',
      );
      expect(await restore({ BACKUP_PASSPHRASE })).toMatchObject({ audit: { ok: true } });
    },
  );

  test('the database, its journals and what a command writes are their owner’s alone', async ({ market }) => {
    const { path } = await places();
    chmodSync(path(), 0o755);
    const location = { engine: 'sqlite', file: path(DATABASE_FILE) } as const;
    const files = ['', '-wal', '-shm'].map((suffix) => location.file + suffix);
    const running = await openDatabase(location);
    onTestFinished(() => running.destroy());
    expect(files.map(modeOf)).toEqual([0o600, 0o600, 0o600]);
    for (const file of files) chmodSync(file, 0o644);
    await (await openDatabase(location)).destroy();
    expect(files.map(modeOf)).toEqual([0o600, 0o600, 0o600]);

    await runServerCommand(['content', 'export', path('out'), ...market.database.args], market.database.env);
    const written = readdirSync(path('out'), { recursive: true }).map((name) => path(`out/${String(name)}`));
    expect(new Set([path('out'), ...written].map((each) => modeOf(each) & 0o077))).toEqual(new Set([0]));
    expect(written).not.toEqual([]);
  });
});

test('a backup cannot sign in as anybody, and keeps the certificates’ key and second factors', async ({
  market,
}) => {
  const { file, target } = await places();
  const member = await market.addMember();
  await addAuthenticator(market, member);
  await officeOf(market).json('backup', file, '--plain');
  for (const secret of [market.context.tokenSecret, member.session.refresh_token.split('.')[0]])
    expect(String(gunzipSync(readFileSync(file)))).not.toContain(secret);
  await officeOf(target).json('restore', file);
  await using restored = await reopenMarket(target.database.location, market.clock.now());
  expect(restored.context.tokenSecret).not.toBe(market.context.tokenSecret);

  // A sign-in of the live marketplace, with tokens signed by each secret that the backup gives.
  const row = await findMemberByEmail(market.context, member.email);
  const device = { device: '', device_name: null, address: '' };
  for (const tokenSecret of [restored.context.secret, restored.context.tokenSecret]) {
    const tokens = await startSession({ ...market.context, tokenSecret }, row, device);
    expect((await apiClient(market.url, tokens.access_token).send('account.profile')).code).toBe(
      'token_invalid',
    );
    expect((await market.send('session.refresh', tokens)).code).toBe('token_unknown');
  }

  const there = apiClient(restored.url);
  const { certificate_key } = await market.call('marketplace.info');
  expect(await there.call('marketplace.info')).toMatchObject({ certificate_key });
  const credentials = { email: member.email, password: member.password };
  expect((await there.send('session.signIn', credentials)).code).toBe('second_factor_required');
});

test('a restore revives no code that was used since its backup, and the app’s later codes work', async ({
  market,
}) => {
  const { file, target } = await places();
  market.clock.advance(Date.now() - STEP_MS - market.clock.now());
  const member = await market.addMember();
  const app = await addAuthenticator(market, member);
  await officeOf(market).json('backup', file, '--plain');
  const { email, password } = member;
  const signIn = (to, second_factor) => to.send('session.signIn', { email, password, second_factor });
  const [recoveryCode, appCode] = [app.recoveryCodes[0], app.next()];
  for (const code of [recoveryCode, appCode]) expect((await signIn(market, code)).status).toBe(200);

  await officeOf(target).json('restore', file);
  await using restored = await reopenMarket(target.database.location, market.clock.now());
  const there = apiClient(restored.url);
  expect((await signIn(there, recoveryCode)).code).toBe('recovery_code_wrong');
  expect((await signIn(there, appCode)).code).toBe('code_used');
  for (const { context } of [market, restored]) context.clock.advance(10 * STEP_MS);
  expect((await signIn(there, app.code())).status).toBe(200);
});
