import { createCanvas } from '@napi-rs/canvas';
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { RESEND_WAIT_MS } from '#server/members/accounts/codes.ts';
import { wireSchema } from '#server/platform/http/openapi.ts';
import { routes } from '#shared/contract/routes.ts';
import { findResetToken } from '#shared/rules/reset-link.ts';
import { PASSWORD, registrationForm } from '#tests/support/api.ts';
import { awkward, awkwardText, inAddress, valid, withEachPlace } from '#tests/support/fuzz.ts';
import { test } from '#tests/support/market-test.ts';
import { startMarket } from '#tests/support/market.ts';
import { openPaymentPage } from '#tests/support/payment-page.ts';
import { onResale } from '#tests/support/resale.ts';
import { IBAN } from '#tests/support/withdrawals.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 2);

let draws = 0;
const draw = async (arbitrary) =>
  (await fc.sample(arbitrary, { seed: SEED * 1_000_003 + draws++, numRuns: 1, unbiased: true }))[0];

const lastSegment = (path) => path?.split('/').at(-1);

const fields = (...names) => ({
  type: 'object',
  properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
  required: names,
});

/** The routes that are not in the contract. */
const handWritten = {
  'files.read': { method: 'GET', path: '/files/:file', schema: fields('file') },
  'downloads.read': { method: 'GET', path: '/downloads/:download', schema: fields('download') },
  'register.checkpoint': { method: 'GET', path: '/register/checkpoint', schema: fields() },
  'register.tile': { method: 'GET', path: '/register/tile/0/:tile', schema: fields('tile') },
  'events.stream': { method: 'GET', path: '/events', schema: fields() },
  page: { method: 'GET', path: '/pay/:ticket', schema: fields('ticket') },
  asset: { method: 'GET', path: '/pay/assets/:asset', schema: fields('asset') },
  ...Object.fromEntries([
    ...['/pay/return', '/health', '/ready', '/metrics'].map((path) => [
      path,
      { method: 'GET', path, schema: fields() },
    ]),
    ...['status', 'check', 'practice', 'cancel'].map((call) => [
      `page.${call}`,
      { method: 'POST', path: `/pay/${call}`, schema: fields('token', 'choice') },
    ]),
  ]),
};

function schemaOf(route) {
  const input = wireSchema(route.input);
  const params = route.params && wireSchema(route.params);
  if (!params) return input;
  return { ...input, properties: { ...input.properties, ...params.properties }, required: params.required };
}

/** A market with something of everything, and the real values that take a request past its first check. */
async function furnish(market) {
  const { painting, members } = await onResale(market, ['EURO', 'USD'], 200);
  const [member, other] = members;
  const primary = await market.addPainting();
  const bought = await member.buy(primary.id, 5);
  await other.sell(painting.id, 50, 12);
  const ask = await member.sell(painting.id, 50, 14);
  await member.buy(painting.id, 2);
  const bid = await member.bid(painting.id, 3, 8);
  await member.call('profile.setBank', { account_owner: 'Test Member', iban: IBAN });
  const { reference_id } = await member.reserve(primary.id, 2, { payment_method: 'card' });
  const ticket = async () => (await member.call('payment.ticket', { reference_id })).path;
  const { page } = await openPaymentPage(market, await ticket());
  await market.call('password.forgot', { email: other.email });
  const resetToken = findResetToken((await market.call('practice.inbox', { to: other.email }))[0].text);
  const certificate = await member.call('certificate.issue', { reference_id: bought.reference_id });
  const social = { token_type: 'google', email: 'social@gmail.com', first_name: 'Test', last_name: 'Member' };
  const { nonce } = await market.call('social.begin', social);
  const { token } = await market.call('social.practiceToken', { ...social, nonce });
  const references = [reference_id, ...[bought, ask, bid].map((each) => each.reference_id)];
  const each = (names, ...values) => Object.fromEntries(names.split(' ').map((name) => [name, values]));
  const form = Object.entries(registrationForm()).map(([name, value]) => [name, [value]]);
  const known = {
    ...Object.fromEntries(form),
    ...each('painting_id id', painting.id, painting.id, primary.id),
    ...each('artist_id artistId', painting.artist_id),
    ...each('reference_id reference_ids order_id', ...references),
    ...each('old_password new_password confirm_password confirm_new_password', PASSWORD),
    ...each('forgot_pwd_token forgot_password_token', resetToken),
    ...each('curr currency', 'EURO', 'USD'),
    ...each('iban account', IBAN),
    ...each('from before', '2026-03-01T00:00:00Z', '2026-06-01T00:00:00Z'),
    expires_at: ['2026-06-01T00:00:00Z', null],
    ...each('code verification_code', '123456'),
    ...each('type', 'primary', 'secondary'),
    email: [other.email, 'newcomer@example.test'],
    refresh_token: [other.session.refresh_token],
    token_type: ['google'],
    nonce: [nonce],
    payment_method: ['bank'],
    phone: ['33639985000'],
    kind: ['PENDING'],
    key: ['a-key'],
    time_zone: ['Europe/Paris'],
    choice: ['decline', 'stall', 'pay'],
    token: [page.token],
    asset: ['page.css'],
    file: [`${'0'.repeat(64)}.jpg`],
  };
  const particular = {
    'social.signIn': { token: [token] },
    'certificate.status': { code: [certificate.code] },
    'certificate.issue': { reference_id: [bought.reference_id] },
    'certificate.issueMany': { reference_ids: [bought.reference_id] },
    'content.page': { type: ['faqs'] },
    'captcha.verify': { captchaValue: [btoa('{"challenge":{},"solution":{}}')] },
  };
  const knownTo = (name) => ({
    ...known,
    ...(name.startsWith('order.') && { painting_id: [painting.id] }),
    ...particular[name],
  });

  /** Gives up the last such reservation first, since a member may hold only a few. */
  let reserved = {};
  async function byCard(client) {
    await client.send('purchase.cancel', reserved);
    const order = { painting_id: primary.id, total_part: 1, payment_method: 'card' };
    return (reserved = { reference_id: (await client.send('purchase.reserve', order)).data?.reference_id });
  }

  /** Takes the steps that come before a route, and gives the fields that they yield. */
  async function leadUpTo(name, input, client) {
    async function codeOf(step, form) {
      market.clock.advance(RESEND_WAIT_MS);
      const { data } = await client.send(step, form);
      return { reference_id: data?.reference_id, code: await client.smsCode() };
    }
    const withdrawal = { account: IBAN, amount: input.amount ?? 5 };
    switch (name) {
      case 'purchase.confirm':
      case 'purchase.cancel':
        return codeOf('purchase.reserve', {
          painting_id: primary.id,
          total_part: 1,
          payment_method: 'smart_amount',
        });
      case 'order.bid':
        return codeOf('order.bidCode', input);
      case 'gifts.give': {
        const gift = { ...input, painting_id: painting.id, total_part: 1, to: 'friend@example.test' };
        return { ...gift, ...(await codeOf('gifts.code', gift)) };
      }
      case 'order.ladder':
        return codeOf('order.ladderCode', input);
      case 'order.amend':
      case 'order.cancel':
        return {
          reference_id: (await client.send('order.sell', { painting_id: painting.id, total_part: 1 })).data
            ?.reference_id,
        };
      case 'withdrawal.verify':
        return codeOf('withdrawal.request', withdrawal);
      case 'withdrawal.confirm':
        await client.send('withdrawal.verify', await codeOf('withdrawal.request', withdrawal));
        return {};
      case 'payment.ticket':
        return byCard(client);
      case 'payment.status':
      case 'payment.order':
        return { reference_id, order_id: reference_id };
      case 'downloads.read':
        return {
          download: lastSegment((await client.call('books.download', { type: 'FINANCE' })).download_url),
        };
      case 'page':
        return {
          ticket: lastSegment((await client.send('payment.ticket', await byCard(client))).data?.path),
        };
      default:
        return {};
    }
  }
  return { member, knownTo, leadUpTo };
}

const picture = createCanvas(8, 8).toBuffer('image/png');

async function layOut(route, input) {
  const path = route.path.replaceAll(/:(\w+)/g, (_, name) => inAddress(input?.[name]));
  if (route.upload) {
    const body = new FormData();
    const damaged = picture.subarray(0, await draw(fc.integer({ min: 0, max: 2 * picture.length })));
    body.set(
      route.upload.field,
      await draw(fc.constantFrom(new Blob([damaged]), new Blob([damaged]), 'text')),
    );
    return { path, body };
  }
  if (route.method !== 'GET')
    return { path, body: JSON.stringify(input), type: { 'content-type': 'application/json' } };
  const query = Object.entries(input ?? {}).flatMap(([name, value]) =>
    [value].flat().map((one) => `${name}=${inAddress(one)}`),
  );
  return { path: `${path}?${query.join('&')}` };
}

const awkwardHeader = fc.dictionary(
  fc.constantFrom('authorization', 'accept-language', 'idempotency-key', 'last-event-id', 'content-type'),
  fc.oneof(
    awkwardText.map(inAddress),
    fc.constantFrom('Bearer a.b.c', 'fr;q=x,*', 'ÿ', 'multipart/form-data'),
  ),
  { minKeys: 1, maxKeys: 2 },
);

test(
  'no input to any route causes an internal error, or leaves the books unsound',
  { timeout: ROUNDS * 30_000 },
  async ({ market }) => {
    const { member, knownTo, leadUpTo } = await furnish(market);
    const { paths } = await (await fetch(`${market.url}/openapi.json`)).json();
    const targets = { ...routes, ...handWritten };
    const documented = Object.values(paths).flatMap((path) =>
      Object.values(path).map((call) => call.operationId),
    );
    expect(documented.filter((name) => !(name in targets))).toEqual([]);
    const faults = [];
    const succeeded = new Set();

    async function send(name, input, headers) {
      const route = targets[name];
      const { path, body, type } = await layOut(route, input);
      const response = await fetch(market.url + path, {
        method: route.method,
        body,
        headers: { ...type, ...headers },
      });
      await (name === 'events.stream' ? response.body.cancel() : response.arrayBuffer());
      if (response.ok) succeeded.add(name);
      if (response.status >= 500)
        faults.push(`${route.method} ${path} ${JSON.stringify(input)}`.slice(0, 400));
    }

    // Reads come last, to meet whatever the writes have let in.
    const inOrder = Object.entries(targets).toSorted(
      ([, a], [, b]) => Number(a.method === 'GET') - Number(b.method === 'GET'),
    );
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, route] of inOrder) {
        // Otherwise most requests would stop at a throttle.
        await market.context.db.deleteFrom('throttles').execute();
        const client = await market.signInAgain(member);
        const signedIn = { authorization: `Bearer ${client.session.access_token}` };
        const inputs = valid(route.schema ?? schemaOf(route), knownTo(name));
        const drawn = await draw(inputs);
        const input = { ...drawn, ...(await leadUpTo(name, drawn, client)) };
        // What PostgreSQL cannot store is tried in every place, rather than left to chance.
        const unstorable = (old) => (typeof old === 'string' ? old : '') + (round % 2 ? '\ud800' : '\0');
        const mutated = [
          ...(await withEachPlace(input, () => draw(awkward))),
          ...(await withEachPlace(input, unstorable)),
          await draw(awkward),
        ];
        const requests = [
          ...mutated.map((changed) => [changed, signedIn]),
          [await draw(inputs), {}],
          [await draw(inputs), { ...signedIn, ...(await draw(awkwardHeader)) }],
        ];
        await Promise.all(requests.map(([fields, headers]) => send(name, fields, headers)));
        await send(
          name,
          { ...input, ...(await leadUpTo(name, input, client)) },
          { ...signedIn, 'idempotency-key': `${name}-${round}` },
        );
      }
      await market.runJobs();
    }
    expect(faults, `FUZZ_SEED=${SEED}`).toEqual([]);
    // Input that never got past validation would prove little.
    expect(succeeded.size).toBeGreaterThan(0.7 * inOrder.length);
  },
);

test('an unsigned webhook is refused, whatever it holds', async () => {
  // It stands at the providers' addresses, so that no call could leave this machine.
  await using nobody = await startMarket({ practice: false });
  await using market = await startMarket({
    practice: false,
    env: {
      STRIPE_SECRET_KEY: 'sk_test',
      STRIPE_PUBLISHABLE_KEY: 'pk_test',
      STRIPE_WEBHOOK_SECRET: 'whsec_test',
      STRIPE_API_URL: nobody.url,
      PAYPAL_CLIENT_ID: 'id',
      PAYPAL_CLIENT_SECRET: 'secret',
      PAYPAL_WEBHOOK_ID: 'hook',
      PAYPAL_API_URL: nobody.url,
    },
  });
  const event = { id: 'a', type: 'b', event_type: 'c', resource: { id: 'd' }, data: { object: { id: 'e' } } };
  const bodies = [
    ...(await withEachPlace(event, () => draw(awkward))).map((body) => JSON.stringify(body)),
    '',
    '\0',
    '['.repeat(200_000),
  ];
  for (const provider of ['stripe', 'paypal']) {
    for (const body of bodies) {
      const signature = await draw(
        fc.oneof(
          awkwardText.map(inAddress),
          fc.constantFrom('t=1,v1=', `t=1,v1=${'ÿ'.repeat(64)}`, 't=x,v1=a', 'v1'),
        ),
      );
      const response = await fetch(`${market.url}/webhooks/${provider}`, {
        method: 'POST',
        body,
        headers: { 'stripe-signature': signature },
      });
      expect((await response.json()).code).toBe('webhook_unsigned');
    }
  }
});
