import { expect } from 'vitest';
import { TERMINAL_SECRET_HEADER } from '#shared/contract/practice-process.ts';
import { routes } from '#shared/contract/routes.ts';
import { test } from '#tests/support/market-test.ts';
import { startMarket } from '#tests/support/market.ts';

test('the OpenAPI document describes every route in its wire form', async ({ market }) => {
  const { paths } = await (await fetch(`${market.url}/openapi.json`)).json();
  for (const [name, route] of Object.entries(routes)) {
    expect(paths[route.path.replaceAll(/:(\w+)/g, '{$1}')][route.method.toLowerCase()].operationId).toBe(
      name,
    );
  }
  const purchase = paths['/paintings/purchase'].post;
  expect(purchase.parameters).toMatchObject([{ in: 'header', name: 'Idempotency-Key' }]);
  expect(
    purchase.responses[200].content['application/json'].schema.properties.data.properties.fee.required,
  ).toEqual(['value', 'curr']);
});

test('a request that cannot be read is refused in the usual form', async ({ market }) => {
  const post = async (body, type = 'application/json') =>
    (
      await fetch(`${market.url}/auth/token`, { method: 'POST', body, headers: { 'content-type': type } })
    ).json();
  const get = async (path) => (await fetch(market.url + path)).json();
  expect(await post('{"email":')).toMatchObject({ status: 400, code: 'malformed_request' });
  expect(await post('email=a', 'text/plain')).toMatchObject({ code: 'malformed_request' });
  expect(await post('[]')).toMatchObject({ status: 400, code: 'invalid_input' });
  expect(await post('')).toMatchObject({
    error: { en: 'email: Fill in this field' },
    fields: { password: { fr: 'Remplissez ce champ' } },
  });
  expect(await post(JSON.stringify({ email: 'x'.repeat(70_000) }))).toMatchObject({
    status: 413,
    code: 'too_large',
  });
  expect(await get('/paintings/detail?painting_id=a%00b')).toMatchObject({
    status: 400,
    code: 'invalid_input',
  });
  for (const path of ['/nowhere', '/files/a%00.jpg', '/files/%', `/files/${'0'.repeat(64)}.jpg`]) {
    expect(await get(path)).toMatchObject({ status: 404, code: 'not_found' });
  }
  expect((await get('/paintings/detail?painting_id=unknown')).code).toBe('painting_unknown');
  expect((await get('/paintings')).status).toBe(200);
});

test('without --practice, nothing of the practice market is reachable', async () => {
  await using hosted = await startMarket({ practice: false });
  expect((await hosted.send('practice.inbox')).status).toBe(404);
  expect((await hosted.send('practice.signIn')).status).toBe(404);
  expect(await (await fetch(`${hosted.url}/openapi.json`)).text()).not.toContain('/practice/');
});

test('a terminal’s own server answers that terminal only', async () => {
  await using own = await startMarket({ config: { terminalSecret: 'ours' } });
  expect((await own.send('practice.inbox')).status).toBe(403);
  expect((await own.send('practice.inbox', {}, { [TERMINAL_SECRET_HEADER]: 'theirs' })).status).toBe(403);
  expect((await own.send('practice.inbox', {}, { [TERMINAL_SECRET_HEADER]: 'ours' })).status).toBe(200);
});
