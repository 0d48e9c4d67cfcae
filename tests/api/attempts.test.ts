import { expect } from 'vitest';
import { solveCaptcha } from '#electron/marketplace/captcha.ts';
import { readEnvironment } from '#server/platform/config.ts';
import { networkOf } from '#server/platform/http/network.ts';
import { findResetToken } from '#shared/rules/reset-link.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { registrationForm } from '#tests/support/api.ts';
import { tally, test } from '#tests/support/market-test.ts';
import { startMarket } from '#tests/support/market.ts';

/** Labels in a header, as a proxy would add them: every request goes to the test's own server. */
const [HOME, STRANGER] = ['192.0.2.1', '192.0.2.2'];
const behindProxy = (options = {}) => startMarket({ env: { TRUST_PROXY: '127.0.0.1' }, ...options });
const from = (address) => ({ 'x-forwarded-for': address });
const times = (count, send) => Promise.all(Array.from({ length: count }, (_, index) => send(index)));
const signIn = (market, email, password, address = HOME) =>
  market.send('session.signIn', { email, password }, from(address));
const handIn = async (market, captchaValue, address = HOME) =>
  (await market.send('captcha.verify', { captchaValue }, from(address))).success;

/** Solves a real challenge whose answer is made to lie early in the search. */
async function solution(market) {
  const { random } = market.context;
  market.context.random = { below: () => 2 };
  const challenge = await market.call('captcha.challenge');
  market.context.random = random;
  return solveCaptcha(challenge);
}

async function earn(market, count, address = HOME) {
  for (let done = 0; done < count; done++)
    expect(await handIn(market, await solution(market), address)).toBe(true);
}

test('a solution is accepted once, unaltered and in time', async ({ market }) => {
  const value = await solution(market);
  const altered = (alter) => {
    const payload = JSON.parse(atob(value));
    alter(payload);
    return btoa(JSON.stringify(payload));
  };
  for (const wrong of [
    'not a solution',
    altered((payload) => (payload.solution.derivedKey = '00'.repeat(32))),
    altered((payload) => (payload.challenge.parameters.data.expires_at += 1)),
  ])
    expect(await handIn(market, wrong)).toBe(false);
  expect((await times(4, () => handIn(market, value))).filter(Boolean)).toEqual([true]);

  const late = await solution(market);
  market.clock.advance(10 * MINUTE_MS);
  await market.runJobs();
  expect([await handIn(market, late), await handIn(market, value)]).toEqual([false, false]);
});

test.for(['a member', 'nobody'])('parallel guesses at %s meet the captcha, then a pause', async (target) => {
  await using market = await behindProxy();
  const email = target === 'nobody' ? 'nobody@example.test' : (await market.addMember()).email;
  const guess = async () => tally(await times(8, () => signIn(market, email, 'wrong')));
  expect(await guess()).toEqual({ wrong_credentials: 5, captcha_required: 3 });
  await earn(market, 1);
  expect(await guess()).toEqual({ wrong_credentials: 1, captcha_required: 7 });
  await earn(market, 6);
  expect(await guess()).toEqual({ wrong_credentials: 4, throttled: 4 });
  market.clock.advance(15 * MINUTE_MS);
  await earn(market, 1);
  expect(await guess()).toEqual({ wrong_credentials: 1, captcha_required: 7 });
});

test('successes do not count, and a stranger’s failures cost the member only a captcha', async () => {
  await using market = await behindProxy();
  const { email, password } = await market.addMember();
  for (let done = 0; done < 11; done++) expect((await signIn(market, email, password)).status).toBe(200);
  await earn(market, 6, STRANGER);
  await times(10, () => signIn(market, email, 'wrong', STRANGER));
  expect((await signIn(market, email, password, STRANGER)).code).toBe('throttled');
  expect((await signIn(market, email, password)).code).toBe('captcha_required');
  await earn(market, 1);
  expect((await signIn(market, email, password)).status).toBe(200);
});

test('a member’s sign-in does not show in when a stranger’s count ends', async ({ market }) => {
  const { email, password } = await market.addMember();
  await signIn(market, email, password);
  market.clock.advance(59 * MINUTE_MS);
  await times(5, () => signIn(market, email, 'wrong'));
  market.clock.advance(2 * MINUTE_MS);
  expect((await signIn(market, email, 'wrong')).code).toBe('captcha_required');
});

test('a reset lifts the pause that the member’s own mistakes caused', async ({ market }) => {
  const { email } = await market.addMember();
  await earn(market, 6);
  await times(10, () => signIn(market, email, 'wrong'));
  expect((await signIn(market, email, 'wrong')).code).toBe('throttled');
  await market.call('password.forgot', { email });
  const forgot_pwd_token = findResetToken((await market.call('practice.inbox', { to: email }))[0].text);
  const new_password = 'remembered now!';
  await market.call('password.reset', {
    email,
    forgot_pwd_token,
    new_password,
    confirm_new_password: new_password,
  });
  expect((await signIn(market, email, new_password)).status).toBe(200);
});

test('a network is counted across accounts, whatever it claims to be forwarding', async ({ market }) => {
  const answers = await times(32, (n) => signIn(market, `guess-${n}@example.test`, 'wrong', `192.0.2.${n}`));
  expect(tally(answers)).toEqual({ wrong_credentials: 30, captcha_required: 2 });
});

test.for(['a member', 'nobody'])('reset requests for %s meet the captcha, then a pause', async (target) => {
  await using market = await behindProxy();
  const email = target === 'nobody' ? 'nobody@example.test' : (await market.addMember()).email;
  const ask = async (address) =>
    tally(await times(6, () => market.send('password.forgot', { email }, from(address))));
  expect(await ask(HOME)).toEqual({ ok: 3, captcha_required: 3 });
  await earn(market, 3);
  expect(await ask(HOME)).toEqual({ ok: 2, throttled: 4 });
  await earn(market, 5, STRANGER);
  expect(await ask(STRANGER)).toEqual({ ok: 5, throttled: 1 });
  expect(await ask('192.0.2.3')).toEqual({ throttled: 6 });
});

test('registrations that keep finding a taken address meet the captcha', async () => {
  await using market = await behindProxy({ practice: false });
  const { email } = await market.addMember({ cents: 0 });
  const register = (changes = {}) => market.send('account.register', registrationForm(changes), from(HOME));
  expect(tally(await times(6, () => register({ email })))).toEqual({ email_taken: 5, captcha_required: 1 });
  expect((await register()).code).toBe('captcha_required');
  await earn(market, 1);
  expect((await register()).status).toBe(200);
});

test('an IPv6 /64 is one network, and a mistyped proxy is refused', () => {
  expect(networkOf('2001:db8::1')).toBe(networkOf('2001:db8:0:0:ffff::2'));
  expect(networkOf('2001:db8::1')).not.toBe(networkOf('2001:db8:0:1::1'));
  expect(networkOf(`::ffff:${HOME}`)).toBe(HOME);
  expect(() => readEnvironment({ TRUST_PROXY: 'yes' })).toThrow(/TRUST_PROXY: must be IP addresses/);
});
