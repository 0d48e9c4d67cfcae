import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import logger from 'electron-log/node.js';
import { expect, onTestFinished, test } from 'vitest';
import { log, logToFolder, MAX_LOG_BYTES, readLogs } from '#electron/log.ts';
import { redact } from '#electron/redact.ts';
import { apiClient, PASSWORD, registerMember } from '#tests/support/api.ts';
import { startMarket } from '#tests/support/market.ts';
import { startServerProcess } from '#tests/support/server-process.ts';
import { IBAN } from '#tests/support/withdrawals.ts';
import { testFolder } from './support/folders.ts';
import { openHeadless, valueOf } from './support/headless.ts';
import { startProxy } from './support/proxy.ts';

function logFolder() {
  const folder = testFolder();
  logToFolder(folder);
  onTestFinished(() => void (logger.transports.file.level = false));
  return folder;
}

test('the log rotates between two private files, and keeps the latest entries in order', async () => {
  const folder = logFolder();
  for (let entry = 1; entry <= 700; entry += 1) log.info(`entry ${entry}.`, 'word '.repeat(1000));
  expect(readdirSync(folder).toSorted()).toEqual(['main.log', 'main.old.log']);
  for (const name of readdirSync(folder)) {
    const { size, mode } = statSync(path.join(folder, name));
    expect(size).toBeLessThan(MAX_LOG_BYTES + 10_000);
    if (process.platform !== 'win32') expect(mode & 0o777).toBe(0o600);
  }
  const kept = [...(await readLogs(folder)).matchAll(/entry (\d+)\./g)].map((match) => Number(match[1]));
  expect(kept.length).toBeGreaterThan(200);
  expect(kept).toEqual(kept.map((_, index) => 701 - kept.length + index));
});

test('a program started outside any project writes its log', async () => {
  const folder = testFolder();
  const source = JSON.stringify(new URL('../../electron/log.ts', import.meta.url));
  const script = `const { log, logToFolder } = await import(${source}); logToFolder('logs'); log.info('started');`;
  execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: folder });
  expect(await readLogs(path.join(folder, 'logs'))).toContain('started');
});

test('real flows leave no secret in the server’s most talkative output, nor in the log if all their traffic were put there', async () => {
  const folder = logFolder();
  await using market = await startMarket({ now: Date.now() });
  await market.context.db.updateTable('marketplace').set({ play_money: 1 }).execute();
  await using server = await startServerProcess(['--practice', ...market.database.args], {
    LOG_LEVEL: 'debug',
  });
  const proxy = await startProxy(server.url);
  onTestFinished(proxy.stop);
  const member = await registerMember(proxy.url);
  const codes = [String(await member.smsCode())];
  const terminal = await openHeadless(proxy.url);
  await valueOf(terminal.api('session.signIn', { email: member.email, password: PASSWORD }));
  await valueOf(terminal.api('profile.setBank', { account_owner: 'Test Member', iban: IBAN }));
  await valueOf(terminal.api('password.forgot', { email: member.email }));
  const mail = async () =>
    JSON.stringify(await apiClient(proxy.url).call('practice.inbox', { to: member.email }));
  await expect.poll(mail).toContain('reset-password/');
  const token = String(/reset-password\/(\w+)/.exec(await mail())?.[1]);
  await valueOf(terminal.api('password.checkLink', { forgot_pwd_token: token }));
  await terminal.close();
  await proxy.stop();
  const { stdout, stderr } = await server.stop();

  const secrets = [PASSWORD, IBAN, token, member.email, ...codes, ...proxy.tokens()];
  // Six digits also occur by chance within a timestamp.
  const leaked = (text) =>
    secrets.filter((secret) =>
      codes.includes(secret)
        ? new RegExp(`(?<![\\d.]|pid":)${secret}(?!\\d)`).test(text)
        : text.includes(secret),
    );
  expect(leaked(JSON.stringify(proxy.seen))).toEqual(secrets);
  expect(stderr).toContain('/auth/forgotpwd/verify-link');
  expect(leaked(stdout + stderr)).toEqual([]);

  for (const { headers, body, reply = '{}' } of proxy.seen)
    log.info(headers, body, reply, JSON.parse(reply), new Error(body));
  const logged = await readLogs(folder);
  expect(logged).toContain('access_token');
  expect(leaked(logged)).toEqual([]);
});

test.each([
  ['DE89 3704 0044 0532 0130 00', '[hidden]'],
  ['postgres://cimaise:hunter2@127.0.0.1/db', 'postgres://cimaise:[hidden]@127.0.0.1/db'],
  ['Your code:\\n123456', 'Your code:\\n[hidden]'],
  ['GET /callback?code=4/0Ab&x=1', 'GET /callback?code=[hidden]&x=1'],
  ["{ new_password: 'it\\'s mine' }", '{ new_password: [hidden] }'],
  ['at open (main.js:123456:654321) code ENOENT', 'at open (main.js:123456:654321) code ENOENT'],
  ['Cimaise 0.1.0 on Electron 41.1.0', 'Cimaise 0.1.0 on Electron 41.1.0'],
])('%s is logged as %s', (text, logged) => {
  expect(redact(text)).toBe(logged);
});
