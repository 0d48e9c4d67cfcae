import { expect } from 'vitest';
import { DAY_MS, MINUTE_MS } from '#shared/time.ts';
import { apiClient, registerMember } from '#tests/support/api.ts';
import { test } from '#tests/support/market-test.ts';

async function signInFrom(market, { email, password }, device_token, device_name?) {
  const session = await market.call('session.signIn', { email, password, device_token, device_name });
  return { ...apiClient(market.url, session.access_token), session };
}

async function warnings(market, { email }) {
  const inbox = await market.call('practice.inbox', { to: email });
  return inbox.filter(({ subject }) => subject.includes('new device')).map(({ text }) => text);
}

test('a new device is mailed once, with its name as text', async ({ market }) => {
  const member = await registerMember(market.url, { device_token: 'desk' });
  await signInFrom(market, member, 'desk');
  expect(await warnings(market, member)).toEqual([]);

  await signInFrom(market, member, 'laptop', 'Laptop\nof {address}');
  await signInFrom(market, member, 'laptop', 'Renamed');
  expect(await warnings(market, member)).toEqual([
    expect.stringContaining(
      'gave: Laptop of {address}\nNetwork address: 127.0.0.1\nTime: 2026-03-10 09:00 UTC',
    ),
  ]);

  // A program with no token is known by its network.
  await signInFrom(market, member, undefined);
  await signInFrom(market, member, undefined);
  expect(await warnings(market, member)).toHaveLength(2);

  market.clock.advance(365 * DAY_MS);
  await market.runJobs();
  expect((await (await signInFrom(market, member, 'desk')).call('security.overview')).sign_ins).toHaveLength(
    1,
  );
});

test('devices are listed with their last use, and signed out one by one or all at once', async ({
  market,
}) => {
  const [member, stranger] = [await market.addMember(), await market.addMember()];
  const start = market.clock.now();
  const [laptop, phone] = [
    await signInFrom(market, member, 'laptop', 'Laptop'),
    await signInFrom(market, member, 'phone', 'Phone'),
  ];
  market.clock.advance(MINUTE_MS);
  await market.call('session.refresh', laptop.session);
  const { devices, sign_ins } = await member.call('security.overview');
  expect(devices).toMatchObject([
    { current: true },
    { current: false, device_name: 'Laptop', signed_in_at: start, last_used_at: start + MINUTE_MS },
    { current: false, device_name: 'Phone', address: '127.0.0.1', last_used_at: start },
  ]);
  expect(sign_ins.map(({ device_name, method }) => [device_name, method])).toEqual([
    ['Phone', 'password'],
    ['Laptop', 'password'],
    [null, 'registration'],
  ]);

  const signedIn = () =>
    Promise.all(
      [member, laptop, phone, stranger].map(
        async (each) => (await each.send('account.profile')).status === 200,
      ),
    );
  await stranger.call('security.signOutDevice', devices[1]);
  expect(await signedIn()).toEqual([true, true, true, true]);
  await member.call('security.signOutDevice', devices[1]);
  expect(await signedIn()).toEqual([true, false, true, true]);
  expect((await market.send('session.refresh', laptop.session)).code).toBe('token_unknown');
  await member.call('security.signOutOthers');
  expect(await signedIn()).toEqual([true, false, false, true]);

  await signInFrom(market, member, 'laptop', 'Laptop');
  expect(await warnings(market, member)).toHaveLength(3);
});
