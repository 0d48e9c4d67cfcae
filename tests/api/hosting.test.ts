import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { sql } from 'kysely';
import { expect, onTestFinished, vi } from 'vitest';
import { findResetToken } from '#shared/rules/reset-link.ts';
import { latestCode, PASSWORD, registerMember } from '#tests/support/api.ts';
import { test } from '#tests/support/market-test.ts';
import { startMarket } from '#tests/support/market.ts';
import { openPaymentPage } from '#tests/support/payment-page.ts';
import { skipWithoutSignals } from '#tests/support/programs.ts';
import { startServerProcess } from '#tests/support/server-process.ts';
import { IBAN } from '#tests/support/withdrawals.ts';

const statusOf = async (url) => (await fetch(url)).status;

test('without its database a node is alive but not ready', async ({ market }) => {
  expect(await statusOf(`${market.url}/ready`)).toBe(200);
  await market.context.db.destroy();
  expect([await statusOf(`${market.url}/health`), await statusOf(`${market.url}/ready`)]).toEqual([200, 503]);
  await market.restart();
});

test('metrics need their token, and count by route', async ({ market }) => {
  expect(await statusOf(`${market.url}/metrics`)).toBe(404);
  const METRICS_TOKEN = 'a-token-for-this-test';
  await using watched = await startMarket({ env: { METRICS_TOKEN } });
  const scrape = async (token = METRICS_TOKEN) =>
    (await fetch(`${watched.url}/metrics`, { headers: { authorization: `Bearer ${token}` } })).text();
  expect(await statusOf(`${watched.url}/metrics`)).toBe(403);
  expect(await scrape('another')).toContain('forbidden');

  for (const path of ['/files/one.jpg', '/files/two.jpg', '/three']) await statusOf(watched.url + path);
  const stream = await fetch(`${watched.url}/events`);
  expect((await scrape()).split('\n')).toEqual(
    expect.arrayContaining([
      'cimaise_request_duration_seconds_count{method="GET",route="/files/:name",status="404"} 2',
      'cimaise_request_duration_seconds_count{method="any",route="unknown",status="404"} 1',
      'cimaise_open_streams 1',
      'cimaise_database_up 1',
    ]),
  );
  await stream.body.cancel();
  await expect.poll(() => scrape(), { timeout: 10_000 }).toContain('cimaise_open_streams 0');
});

test('the log ties a failure to its request, and holds no token, code, password or IBAN', async () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  await using market = await startMarket({ env: { LOG_LEVEL: 'debug' } });
  const member = await registerMember(market.url);
  const painting = await market.addPainting();
  await member.buy(painting.id, 1);
  const { reference_id } = await member.reserve(painting.id, 1, { payment_method: 'card' });
  const { path } = await member.call('payment.ticket', { reference_id });
  const { page, call } = await openPaymentPage(market, path);
  await call('status');
  const { download_url } = await member.call('books.download', { type: 'FINANCE' });
  await (await fetch(`${market.url}/${download_url}`)).text();
  await market.call('password.forgot', { email: member.email });
  const resetToken = findResetToken((await market.call('practice.inbox', { to: member.email }))[0].text);
  await market.call('password.checkLink', { forgot_pwd_token: resetToken });
  await member.call('profile.setBank', { account_owner: 'Test Member', iban: IBAN });
  await member.call('withdrawal.request', { account: IBAN, amount: 5 });
  await member.call('withdrawal.verify', { code: await latestCode(market.url, member.phone) });
  const { access_token, refresh_token } = member.session;
  await market.call('session.refresh', { refresh_token });

  // PostgreSQL then quotes the whole row that it refuses; SQLite is made to quote the IBAN.
  const sabotage =
    market.database.location.engine === 'postgres'
      ? 'alter table withdrawals add constraint sabotage check (false)'
      : "create trigger sabotage before insert on withdrawals begin select raise(abort, 'sabotage ' || new.iban); end";
  await sql.raw(sabotage).execute(market.context.db);
  const failed = await fetch(`${market.url}/member/withdrawal`, {
    method: 'POST',
    headers: { authorization: `Bearer ${access_token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ account: IBAN, amount: 5 }),
  });

  const lines = write.mock.calls.map(([line]) => JSON.parse(String(line)));
  expect(lines.filter(({ level }) => level === 'error')).toMatchObject([
    {
      reqId: failed.headers.get('x-request-id'),
      route: '/member/withdrawal',
      err: {
        message: expect.stringContaining('sabotage'),
        stack: expect.stringContaining('server/money/withdrawals'),
      },
    },
  ]);
  const codes = (await market.call('practice.inbox')).flatMap(({ text }) => text.match(/\b\d{6}\b/) ?? []);
  expect(codes.length).toBeGreaterThanOrEqual(4);
  const tickets = [path, download_url].map((address) => address.split('/').at(-1));
  // Ids and timings hold digits of their own.
  const logged = JSON.stringify(
    lines.map(({ reqId: _id, responseTime: _ms, pid: _pid, hostname: _host, ...rest }) => rest),
  );
  const secrets = [
    ...codes,
    ...tickets,
    page.token,
    resetToken,
    access_token,
    refresh_token,
    PASSWORD,
    IBAN,
    member.email,
  ];
  expect(secrets.filter((secret) => logged.includes(secret))).toEqual([]);
});

/** A request whose headers the server has taken, and whose body is still to come. */
async function underWay(url) {
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const pending = request(`${url}/auth/token`, { method: 'POST', headers }).on('error', () => undefined);
  await once(pending, 'continue');
  return pending;
}

test.skipIf(skipWithoutSignals())(
  'on SIGTERM a node stops being ready, ends its streams and finishes its requests',
  async ({ market }) => {
    const { email } = await market.addMember();
    await using node = await startServerProcess(market.database.args, {
      ...market.database.env,
      SHUTDOWN_DELAY_SECONDS: '2',
    });
    const stream = await fetch(`${node.url}/events`);
    const signingIn = await underWay(node.url);
    const ended = node.stop();
    await expect.poll(async () => (await (await fetch(`${node.url}/ready`)).json()).code).toBe('draining');
    await stream.text();
    const [response] = await once(signingIn.end(JSON.stringify({ email, password: PASSWORD })), 'response');
    expect(await json(response)).toMatchObject({ status: 200 });
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
  },
);

test.skipIf(skipWithoutSignals())(
  'a request that never ends cannot keep a node from stopping',
  async ({ market }) => {
    await using node = await startServerProcess(market.database.args, {
      ...market.database.env,
      SHUTDOWN_TIMEOUT_SECONDS: '1',
    });
    await underWay(node.url);
    expect(await node.stop()).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('time to stop ran out'),
    });
  },
);
