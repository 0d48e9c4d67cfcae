import { expect, test as plainTest } from 'vitest';
import { RECENT_SIGN_IN_MS } from '#server/members/security/second-factor.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { findResetToken } from '#shared/rules/reset-link.ts';
import { DAY_MS, MINUTE_MS } from '#shared/time.ts';
import { apiClient } from '#tests/support/api.ts';
import { addAuthenticator, appCode, STEP_MS, wrongAppCode } from '#tests/support/authenticator.ts';
import { tally, test } from '#tests/support/market-test.ts';
import { lastMail, officeOf } from '#tests/support/office.ts';
import { onResale } from '#tests/support/resale.ts';
import { startSocialMarket } from '#tests/support/social-market.ts';
import { addWithdrawer } from '#tests/support/withdrawals.ts';

const outcome = async (answer) => (await answer).code ?? 'ok';

async function guarded(market) {
  const member = await market.addMember();
  const app = await addAuthenticator(market, member);
  const signIn = (second_factor?, password = member.password) =>
    market.send('session.signIn', { email: member.email, password, second_factor });
  return { member, app, signIn };
}

plainTest('the tests’ app gives the codes of RFC 6238', () => {
  const secret = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
  expect([59, 1_111_111_109].map((seconds) => appCode(secret, seconds * 1000))).toEqual(['287082', '081804']);
});

test('an app needs the password, counts once confirmed, and ends the other sign-ins', async ({ market }) => {
  await writeSettings(market.context, { name: 'Art: shared & co' });
  const member = await market.addMember();
  const { email, password } = member;
  const start = (given?) => member.send('security.startAuthenticator', { password: given });
  const confirm = (code) => member.send('security.confirmAuthenticator', { code });
  expect([await outcome(start()), await outcome(start('a guess!'))]).toEqual([
    'invalid_input',
    'wrong_password',
  ]);
  expect(await outcome(confirm('123456'))).toBe('no_second_factor');

  const { secret, uri } = (await start(password)).data;
  expect(Object.fromEntries(new URL(uri).searchParams)).toMatchObject({ secret, issuer: 'Art  shared & co' });
  const other = apiClient(
    market.url,
    (await market.call('session.signIn', { email, password })).access_token,
  );
  expect(await outcome(confirm(wrongAppCode(secret, market.clock.now())))).toBe('code_wrong');
  expect((await member.call('account.profile')).has_authenticator).toBe(false);

  const { recovery_codes } = (await confirm(appCode(secret, market.clock.now()))).data;
  expect(new Set(recovery_codes).size).toBe(10);
  expect((await member.call('account.profile')).has_authenticator).toBe(true);
  expect(await outcome(other.send('account.profile'))).toBe('token_unknown');
  expect(await lastMail(market, member)).toContain('now asks for the code of an authenticator app');
  expect(await outcome(start(password))).toBe('second_factor_exists');
  const stored = JSON.stringify(await market.context.db.selectFrom('recovery_codes').selectAll().execute());
  expect(stored).not.toContain(recovery_codes[0].replaceAll('-', ''));
});

test('a sign-in needs a code, which is good once, within a step of the clock', async ({ market }) => {
  const { app, signIn } = await guarded(market);
  expect(await outcome(signIn(undefined, 'a guess!'))).toBe('wrong_credentials');
  expect(await outcome(signIn())).toBe('second_factor_required');
  expect(await outcome(signIn(app.code()))).toBe('code_used');

  market.clock.advance(4 * STEP_MS);
  expect(await outcome(signIn(app.code(-1), 'a guess!'))).toBe('wrong_credentials');
  const outcomes = [];
  for (const steps of [-2, 2, -1, 1, 0]) outcomes.push(await outcome(signIn(app.code(steps))));
  expect(outcomes).toEqual(['code_wrong', 'code_wrong', 'ok', 'ok', 'code_used']);

  market.clock.advance(5 * MINUTE_MS);
  const spaced = app.code().replace(/.../, '$& ');
  expect(tally(await Promise.all([signIn(spaced), signIn(spaced), signIn(spaced)]))).toEqual({
    ok: 1,
    code_used: 2,
  });
});

test('a recovery code is good once, however it is typed, and its use is mailed', async ({ market }) => {
  const { member, app, signIn } = await guarded(market);
  const [first] = app.recoveryCodes;
  const typed = ` ${first.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')}`;
  expect(tally(await Promise.all([signIn(typed), signIn(typed)]))).toEqual({ ok: 1, recovery_code_wrong: 1 });
  expect(await lastMail(market, member)).toContain('Codes left: 9.');
  expect(await outcome(signIn((await guarded(market)).app.recoveryCodes[0]))).toBe('recovery_code_wrong');
  expect(await outcome(signIn('12345'))).toBe('invalid_input');

  const both = { password: member.password, second_factor: app.next() };
  const { recovery_codes } = await member.call('security.renewRecoveryCodes', both);
  expect(await outcome(signIn(app.recoveryCodes[1]))).toBe('recovery_code_wrong');
  expect(await outcome(signIn(recovery_codes[1]))).toBe('ok');
  expect((await member.call('security.overview')).authenticator.recovery_codes_left).toBe(9);
});

test('guessing stops at 5 in a row and 20 a day, and a recovery code still works', async ({ market }) => {
  const { app, signIn } = await guarded(market);
  for (let round = 0; round < 4; round += 1) {
    const guesses = await Promise.all(Array.from({ length: 5 }, () => signIn(app.wrong())));
    expect(tally(guesses)).toEqual({ code_wrong: 5 });
    expect(await outcome(signIn(app.next()))).toBe('throttled');
    market.clock.advance(5 * MINUTE_MS);
  }
  expect(await outcome(signIn(app.next()))).toBe('throttled');
  const { access_token } = (await signIn(app.recoveryCodes[0])).data;
  const { sign_ins } = await apiClient(market.url, access_token).call('security.overview');
  expect(sign_ins.filter((each) => !each.succeeded)).toHaveLength(20);
  market.clock.advance(DAY_MS);
  expect(await outcome(signIn(app.next()))).toBe('ok');
});

test('a reset link alone changes nothing, and outlasts a wrong code', async ({ market }) => {
  const { member, app, signIn } = await guarded(market);
  const { email } = member;
  await market.call('password.forgot', { email });
  const form = {
    email,
    forgot_pwd_token: findResetToken(await lastMail(market, member)),
    new_password: 'a new password!',
    confirm_new_password: 'a new password!',
  };
  const reset = (second_factor?) => outcome(market.send('password.reset', { ...form, second_factor }));
  expect([await reset(), await reset(app.wrong())]).toEqual(['second_factor_required', 'code_wrong']);
  expect(await outcome(signIn(undefined, form.new_password))).toBe('wrong_credentials');
  expect(await reset(app.next())).toBe('ok');
  expect(await outcome(signIn(app.code(), form.new_password))).toBe('code_used');
  expect(await outcome(signIn(app.next(), form.new_password))).toBe('ok');
});

plainTest('a provider’s token alone opens nothing, and serves once with the code', async () => {
  const { provider, market } = await startSocialMarket('google');
  const mint = async () => {
    const { nonce } = await market.call('social.begin', { token_type: 'google' });
    return provider.mint({ nonce, email_verified: true, hd: 'example.test' });
  };
  const post = (token, second_factor?) =>
    market.send('social.signIn', { token, token_type: 'google', second_factor });
  const app = await addAuthenticator(
    market,
    apiClient(market.url, (await post(await mint())).data.access_token),
  );

  const token = await mint();
  expect(await outcome(post(token))).toBe('second_factor_required');
  expect(await outcome(post(token, app.wrong()))).toBe('code_wrong');
  expect(await outcome(post(token, app.code(1)))).toBe('ok');
  expect(await outcome(post(token, app.recoveryCodes[0]))).toBe('social_failed');
});

test('without a password, only a recent sign-in can add an app', async ({ market }) => {
  const { session } = await market.addMember({ password_hash: null });
  market.clock.advance(RECENT_SIGN_IN_MS);
  const { access_token } = await market.call('session.refresh', session);
  expect(await outcome(apiClient(market.url, access_token).send('security.startAuthenticator'))).toBe(
    'sign_in_too_old',
  );
});

test('the app’s code stands in for the SMS, once, and only for what was asked', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO']);
  const [member] = members;
  const app = await addAuthenticator(market, member);
  const order = { painting_id: id, total_part: 1, price: 10 };
  const bid = (code, changes = {}) => outcome(member.send('order.bid', { ...order, ...changes, code }));
  expect(await bid(app.next())).toBe('code_expired');
  expect(await member.call('order.bidCode', order)).toMatchObject({
    sent_to: member.phone.slice(-5),
    authenticator: true,
  });
  expect(await bid(app.code(), { total_part: 2 })).toBe('code_wrong');
  expect(await bid(app.code())).toBe('ok');
  await member.call('order.bidCode', order);
  expect([await bid(app.code()), await bid(await member.smsCode())]).toEqual(['code_used', 'ok']);

  // A code that proves a new number must come from that number.
  const phone = { country_code: '+33', number: '639989999', slug: 'fr' };
  await member.call('profile.changePhone', { ...phone, password: member.password });
  expect(
    await outcome(member.send('profile.confirmPhone', { ...phone, verification_code: app.next() })),
  ).toBe('code_wrong');
});

test('with an app and no verified phone, a member buys and withdraws, and no SMS is sent', async ({
  market,
}) => {
  const painting = await market.addPainting();
  const member = await addWithdrawer(market, { phone_verified_at: null });
  await expect(member.reserve(painting.id, 1)).rejects.toMatchObject({
    failure: { code: 'phone_unverified' },
  });
  const app = await addAuthenticator(market, member);

  const { reference_id, code } = await member.reserve(painting.id, 1);
  expect(code).toMatchObject({ sent_to: '', authenticator: true });
  expect((await member.call('purchase.confirm', { reference_id, code: app.next() })).state).toBe('COMPLETED');

  await member.call('withdrawal.request', member.order(100));
  expect(await outcome(member.send('withdrawal.verify', { code: app.code() }))).toBe('code_used');
  await member.call('withdrawal.verify', { code: app.next() });
  await member.call('withdrawal.confirm', member.order(100));
  expect(await member.wallet()).toBe(875_00);
  expect(await market.call('practice.inbox', { to: member.phone })).toEqual([]);
});

test('removing the app needs both factors, or the operator', async ({ market }) => {
  const { member, app, signIn } = await guarded(market);
  const remove = (password, second_factor) =>
    outcome(member.send('security.removeAuthenticator', { password, second_factor }));
  expect(await remove('a guess!', app.next())).toBe('wrong_password');
  expect(await remove(member.password, app.wrong())).toBe('code_wrong');
  expect(await remove(member.password, app.recoveryCodes[0])).toBe('ok');
  expect(await lastMail(market, member)).toContain('no longer asks');
  expect(await outcome(signIn())).toBe('ok');

  await addAuthenticator(market, member);
  expect(await outcome(signIn(app.recoveryCodes[1]))).toBe('recovery_code_wrong');
  const command = () =>
    officeOf(market).json('member', 'remove-authenticator', member.email, '--reason', 'Seen');
  await command();
  expect(await outcome(signIn())).toBe('ok');
  await expect(command()).rejects.toThrow('has no authenticator app');
});
