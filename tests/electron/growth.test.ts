import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { TERMINAL_VERSION_HEADER } from '#shared/contract/marketplace.ts';
import { until } from '#tests/support/events.ts';
import { outcomeOf, valueOf } from './support/headless.ts';
import { signedIn } from './support/scene.ts';

test('values that a later marketplace adds are read, stored, and still there offline', async () => {
  const { terminal, proxy, member, painting } = await signedIn();
  const added = { payment_methods: 'sepa', social_providers: 'apple', missing: 'tax_number' };
  const replaced = { market: 4, lang: 'de', payment_method: 'sepa' };
  proxy.rewrite((key, value) => {
    if (key === 'social_media_links') return { ...value, mastodon: 'https://example.com/a' };
    return added[key] ? [...value, added[key]] : value && (replaced[key] ?? value);
  });
  await member.buy(painting.id, 2);
  await valueOf(terminal.run('terminal.reconnect', {}));
  await valueOf(terminal.api('session.signIn', { email: member.email, password: member.password }));
  await valueOf(terminal.run('books.sync', {}));
  await valueOf(terminal.api('content.footer', {}));
  await valueOf(terminal.api('paintings.list', {}));

  await proxy.stop();
  const next = await terminal.restart();
  expect(next.state.now).toMatchObject({
    preferences: { language: 'en' },
    marketplace: { payment_methods: expect.arrayContaining(['smart_amount', 'sepa']) },
    member: { missing: ['tax_number'] },
  });
  expect((await valueOf(next.api('paintings.list', {}))).data.paintings).toMatchObject([{ market: 4 }]);
  expect(await valueOf(next.run('books.portfolio', {}))).toMatchObject({
    quantity: 2,
    cost: { cents: 200_00 },
  });
  const { rows } = await valueOf(next.run('books.history', { tab: 'PURCHASE', offset: 0, limit: 5 }));
  expect(rows).toMatchObject([{ payment_method: 'sepa', market: 4 }]);
  expect(await outcomeOf(next.run('exports.save', { format: 'csv' }))).toBe('ok');
});

test('a painting in a new currency is left out of its list, and counted, offline too', async () => {
  const { terminal, proxy, market, painting } = await signedIn();
  const foreign = await market.addPainting();
  proxy.rewrite((_key, value) =>
    value?.id === foreign.id ? { ...value, listing_price: { value: 1, curr: 'GBP' } } : value,
  );
  const expected = { data: { paintings: [{ id: painting.id }] }, leftOut: 1 };
  expect(await valueOf(terminal.api('paintings.list', {}))).toMatchObject(expected);
  await proxy.stop();
  expect(await valueOf(terminal.api('paintings.list', {}))).toMatchObject(expected);
});

test('a row that cannot be read is never left out: the sync fails, and says so until it works', async () => {
  const { terminal, proxy, member, painting } = await signedIn();
  proxy.rewrite((key, value) => (key === 'parts_change' ? 'many' : value));
  await member.buy(painting.id, 2);
  expect(await outcomeOf(terminal.run('books.sync', {}))).toBe('bad_answer');
  expect(terminal.state.now.sync.failure?.code).toBe('bad_answer');
  proxy.rewrite(undefined);
  await valueOf(terminal.run('books.sync', {}));
  expect(terminal.state.now.sync.failure).toBeUndefined();
  expect((await valueOf(terminal.run('books.portfolio', {}))).quantity).toBe(2);
});

test('a sync whose requests keep being lost is said too, though the marketplace answers others', async () => {
  const { terminal, proxy } = await signedIn();
  proxy.fail('/member/activity', 'dropRequest');
  expect(await outcomeOf(terminal.run('books.sync', {}))).toBe('offline');
  await until(() => terminal.state.now.sync.failure?.code === 'offline');
});

test('every request names the version, and a terminal that is too old asks for nothing but to sign out', async () => {
  const { terminal, proxy, order } = await signedIn();
  await until(() => proxy.requestsTo('/events').length > 0);
  expect(terminal.state.now.marketplace?.oldest_terminal).toMatch(/^\d+\.\d+\.\d+$/);
  expect(new Set(proxy.seen.map(({ headers }) => headers[TERMINAL_VERSION_HEADER]))).toEqual(
    new Set(['1.0.0']),
  );

  proxy.rewrite((key, value) => (key === 'oldest_terminal' ? '1.0.1' : value));
  await valueOf(terminal.run('terminal.reconnect', {}));
  expect(await outcomeOf(terminal.run('books.sync', {}))).toBe('terminal_too_old');
  expect(await outcomeOf(terminal.api('purchase.reserve', order(1), randomUUID()))).toBe('terminal_too_old');
  expect(proxy.requestsTo('/paintings/purchase')).toEqual([]);
  await valueOf(terminal.run('session.signOut', {}));
  await until(() => proxy.requestsTo('/auth/logout').length === 1);
});

test('reserving shows the money held without waiting for a sync', async () => {
  const { terminal, proxy, reserve } = await signedIn();
  const reservedMeanwhile = proxy.interrupt('/member/activity', 'delay', () => reserve(2));
  await valueOf(terminal.run('books.sync', {}));
  await reservedMeanwhile;
  expect(terminal.state.now.member?.wallet_held.cents).toBe(200_00);
});
