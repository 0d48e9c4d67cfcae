import { once } from 'node:events';
import { connect } from 'node:net';
import { expect } from 'vitest';
import { ACCOUNTS_PER_NETWORK } from '#server/members/social/sign-in.ts';
import { MAX_NESTING } from '#server/platform/http/json-body.ts';
import { routes } from '#shared/contract/routes.ts';
import { tally, test } from '#tests/support/market-test.ts';
import { startMarket } from '#tests/support/market.ts';

/** Labels in a header, as a proxy would add them: every request goes to the test's own server. */
const from = (address) => ({ 'x-forwarded-for': address });

/** Sends the start of a request and no more. Gives all that the server said before it hung up. */
async function begin(market, text) {
  const socket = connect(Number(new URL(market.url).port), '127.0.0.1').setEncoding('utf8');
  let answer = '';
  socket.on('data', (chunk) => (answer += chunk)).write(text);
  await once(socket, 'close');
  return answer;
}

const post = (length) =>
  `POST /auth/token HTTP/1.1\r\nhost: x\r\ncontent-type: application/json\r\ncontent-length: ${length}\r\n\r\n`;

test('a request that is too large is refused before it is sent, and a slow one is cut off', async () => {
  await using market = await startMarket({ env: { REQUEST_TIMEOUT_SECONDS: '1' } });
  const starts = [
    post(1e9),
    `GET /${'a'.repeat(17_000)} HTTP/1.1\r\n\r\n`,
    'GET /marketplace HTTP/1.1\r\nho',
    `${post(50)}{"em`,
    '',
  ];
  const answers = await Promise.all(starts.map((text) => begin(market, text)));
  expect(answers.map((answer) => answer.split(' ')[1])).toEqual(['413', '431', '408', '408', '408']);
});

test('nesting is limited, and brackets in text do not count', async ({ market }) => {
  const nested = (levels) => (levels === 0 ? '\\"[[{{'.repeat(50) : [nested(levels - 1)]);
  const send = (levels) => market.send('social.begin', { token_type: 'google', extra: nested(levels - 1) });
  expect((await send(MAX_NESTING)).status).toBe(200);
  expect(await send(MAX_NESTING + 1)).toMatchObject({
    status: 400,
    error: { en: 'The request nests more than 32 levels deep.' },
  });
});

test('every list has a largest page', () => {
  const lists = Object.entries(routes).filter(([, route]) => route.input.shape?.limit);
  expect(lists.length).toBeGreaterThan(10);
  expect(lists.filter(([, route]) => route.input.shape.limit.safeParse('5001').success)).toEqual([]);
});

test('each network has its own rate, which costs no row and spares the probes', async () => {
  await using market = await startMarket({ env: { RATE_LIMIT: '3', TRUST_PROXY: '127.0.0.0/8' } });
  const get = (path, address) => fetch(market.url + path, { headers: from(address) });
  for (const path of ['/marketplace', '/nowhere', '/paintings'])
    expect((await get(path, '2001:db8::1')).status).not.toBe(429);
  // Only the hop that the proxy itself added is believed.
  const refused = await get('/marketplace', '192.0.2.9, 2001:db8::2');
  expect(await refused.json()).toMatchObject({ status: 429, code: 'throttled' });
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await get('/ready', '2001:db8::1')).status).toBe(200);
  expect((await get('/marketplace', '192.0.2.1')).status).toBe(200);
  expect(await market.context.db.selectFrom('throttles').selectAll().execute()).toEqual([]);
});

test('a client cannot choose its address', async () => {
  await using market = await startMarket({ env: { RATE_LIMIT: '1', LOG_LEVEL: 'silent' } });
  expect((await market.send('marketplace.info', {}, from('192.0.2.1'))).status).toBe(200);
  expect((await market.send('marketplace.info', {}, from('192.0.2.2'))).status).toBe(429);
});

test('a network opens only so many accounts through a provider, and its members can still sign in', async ({
  market,
}) => {
  async function signIn(number) {
    const who = {
      token_type: 'google',
      email: `m${number}@gmail.com`,
      first_name: 'Test',
      last_name: 'Member',
    };
    const { nonce } = await market.call('social.begin', who);
    return market.send('social.signIn', {
      ...who,
      ...(await market.call('social.practiceToken', { ...who, nonce })),
    });
  }
  const { times, perMs } = ACCOUNTS_PER_NETWORK;
  const answers = await Promise.all(Array.from({ length: times + 2 }, (_, number) => signIn(number)));
  expect(tally(answers)).toEqual({ ok: times, throttled: 2 });
  expect((await signIn(answers.findIndex(({ status }) => status === 200))).status).toBe(200);
  market.clock.advance(perMs);
  expect((await signIn(100)).status).toBe(200);
});
