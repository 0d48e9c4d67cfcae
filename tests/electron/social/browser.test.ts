import { expect, test } from 'vitest';
import { socialHandlers } from '#electron/social/handlers.ts';
import { appCode, STEP_MS, wrongAppCode } from '#tests/support/authenticator.ts';
import { authorize } from '#tests/support/openid-provider.ts';
import { startSocialMarket } from '#tests/support/social-market.ts';
import { openHeadless, outcomeOf, valueOf } from '../support/headless.ts';

async function openScene(name: 'google' | 'microsoft') {
  const { provider, market } = await startSocialMarket(name);
  let opened = Promise.withResolvers<string>();
  const terminal = await openHeadless(market.url, {
    openExternal: (url) => Promise.resolve(opened.resolve(url)),
  });

  /** Starts a sign-in and goes through the provider's pages, up to the redirect back. */
  async function start() {
    opened = Promise.withResolvers<string>();
    const result = terminal.run('social.start', { provider: name });
    return { result, back: await authorize(await opened.promise) };
  }
  return { provider, market, terminal, start };
}

const pageAt = async (url) => (await fetch(url)).text();

test.for([
  ['google', 1],
  ['microsoft', 0],
] as const)('signs in twice with %s, and gives the window no token', async ([name, iev]) => {
  const { provider, terminal, start } = await openScene(name);
  Object.assign(provider.person, { email_verified: true, hd: 'example.test' });
  const first = await start();
  expect(await pageAt(first.back)).toContain('You can return to Cimaise');
  expect(await valueOf(first.result)).toEqual({ outcome: 'signedIn', iev });
  await expect(fetch(first.back)).rejects.toThrow('fetch failed');
  const { member } = terminal.state.now;
  expect(member).toMatchObject({
    email: 'zoe@example.test',
    first_name: 'Zoé',
    last_name: 'O’Brien-Müller',
    wallet_amount: { cents: 0 },
  });

  await terminal.run('session.signOut', {});
  await terminal.run('preferences.update', { language: 'fr' });
  const second = await start();
  expect(await pageAt(second.back)).toContain('Vous pouvez revenir à Cimaise');
  await valueOf(second.result);
  expect(terminal.state.now.member?._id).toBe(member?._id);
  for (const route of ['social.begin', 'social.signIn', 'social.practiceToken'])
    expect(await outcomeOf(terminal.gate.api(route, { token_type: name }))).toBe('forbidden');
  await terminal.run('session.signOut', {});
});

test('a wrong state is turned away, and the right answer still counts', async () => {
  const { terminal, start } = await openScene('google');
  const { result, back } = await start();
  const stray = new URL(back);
  stray.searchParams.set('state', 'another');
  expect((await fetch(stray)).status).toBe(400);
  expect(terminal.state.now.member).toBeNull();
  await pageAt(back);
  expect((await valueOf(result)).outcome).toBe('signedIn');
  await terminal.run('session.signOut', {});
});

test('denying, cancelling and starting again are silent, and close the listener', async () => {
  const { provider, terminal, start } = await openScene('google');
  const replaced = await start();
  const cancelled = await start();
  await terminal.run('social.cancel', {});
  provider.denies = true;
  const denied = await start();
  expect(await pageAt(denied.back)).toContain('You were not signed in');
  for (const { result, back } of [replaced, cancelled, denied]) {
    expect(await valueOf(result)).toEqual({ outcome: 'cancelled' });
    await expect(fetch(back)).rejects.toThrow('fetch failed');
  }
  expect(terminal.state.now.member).toBeNull();
});

test('a bad code, an expired token, a time-out and a missing browser each say so', async () => {
  const { market, terminal, start } = await openScene('google');
  const wrong = await start();
  wrong.back.searchParams.set('code', 'another');
  await pageAt(wrong.back);
  expect(await outcomeOf(wrong.result)).toBe('social_failed');

  const late = await start();
  market.clock.advance(10 * 60_000);
  await pageAt(late.back);
  expect(await outcomeOf(late.result)).toBe('social_token_expired');

  await expect(socialHandlers(terminal, 1)['social.start']({ provider: 'google' })).rejects.toThrow(
    'not finished in time',
  );
  const browserless = await openHeadless(market.url);
  expect(await outcomeOf(browserless.run('social.start', { provider: 'google' }))).toBe('social_no_browser');
});

test('a second factor is asked after the provider, which is not asked twice', async () => {
  const { provider, market, terminal, start } = await openScene('google');
  Object.assign(provider.person, { email_verified: true, hd: 'example.test' });
  async function signIn() {
    const { back, result } = await start();
    await pageAt(back);
    return outcomeOf(result);
  }
  await signIn();
  const { secret } = (await valueOf(terminal.api('security.startAuthenticator', {}))).data;
  const now = market.clock.now();
  await valueOf(terminal.api('security.confirmAuthenticator', { code: appCode(secret, now) }));
  await terminal.run('session.signOut', {});

  expect(await signIn()).toBe('second_factor_required');
  const give = (second_factor) =>
    outcomeOf(terminal.run('social.start', { provider: 'google', second_factor }));
  expect([await give(wrongAppCode(secret, now)), terminal.state.now.member]).toEqual(['code_wrong', null]);
  expect(await give(appCode(secret, now + STEP_MS))).toBe('ok');
  expect(terminal.state.now.member?.has_authenticator).toBe(true);
  // The terminal is the same device each time.
  const mails = await market.context.db.selectFrom('outbox').select('subject').execute();
  expect(mails).toEqual([{ subject: 'An authenticator app was set up' }]);
});
