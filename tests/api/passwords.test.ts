import { expect, vi } from 'vitest';
import { updateMember } from '#server/members/accounts/members.ts';
import { findResetToken } from '#shared/rules/reset-link.ts';
import { HOUR_MS } from '#shared/time.ts';
import { apiClient } from '#tests/support/api.ts';
import { tally, test } from '#tests/support/market-test.ts';
import { startMarket } from '#tests/support/market.ts';

const NEW = 'nouveau café!';
const inbox = (market, to) => market.call('practice.inbox', { to });
const signIn = (market, email, password) => market.send('session.signIn', { email, password });
const check = (market, forgot_pwd_token) => market.send('password.checkLink', { forgot_pwd_token });
const reset = (market, email, forgot_pwd_token, new_password = NEW, confirm_new_password = new_password) =>
  market.send('password.reset', { email, forgot_pwd_token, new_password, confirm_new_password });
const change = (member, old_password, new_password = NEW, confirm_password = new_password) =>
  member.send('password.change', { old_password, new_password, confirm_password });

async function askForToken(market, email) {
  await market.call('password.forgot', { email });
  return findResetToken((await inbox(market, email))[0].text) ?? '';
}

test('a reset link sets the password, ends every sign-in and is announced', async ({ market }) => {
  const member = await market.addMember({ language: 'fr' });
  const { email } = member;
  const token = await askForToken(market, email);
  expect(
    JSON.stringify(await market.context.db.selectFrom('reset_links').selectAll().execute()),
  ).not.toContain(token);
  expect((await check(market, token)).data).toEqual({ email, expires_at: '2026-03-10T10:00:00.000Z' });
  const sentTo = (address) =>
    market.send('password.checkEmail', { email: address, forgot_password_token: token });
  expect((await sentTo(` ${email.toUpperCase()}`)).status).toBe(200);
  expect((await sentTo('other@example.test')).code).toBe('reset_link_invalid');

  expect((await reset(market, 'other@example.test', token)).code).toBe('reset_link_invalid');
  expect((await reset(market, email, token, 'nospecial1')).fields).toHaveProperty('new_password');
  expect((await reset(market, email, token, NEW, 'other one!')).fields).toHaveProperty(
    'confirm_new_password',
  );
  expect((await reset(market, email, token)).status).toBe(200);

  expect((await member.send('account.profile')).code).toBe('token_unknown');
  expect((await signIn(market, email, member.password)).code).toBe('wrong_credentials');
  expect((await signIn(market, email, NEW.normalize('NFD'))).status).toBe(200);
  expect((await inbox(market, email))[0].subject).toBe('Votre mot de passe Cimaise a été modifié');
});

test('of racing uses of a member’s links, one succeeds', async ({ market }) => {
  const { email } = await market.addMember();
  const [first, second] = [await askForToken(market, email), await askForToken(market, email)];
  expect((await check(market, first)).status).toBe(200);
  const answers = await Promise.all(
    [first, first, first, second, second].map((token, n) => reset(market, email, token, NEW + n)),
  );
  expect(tally(answers)).toEqual({ ok: 1, reset_link_invalid: 4 });
  expect((await signIn(market, email, NEW + answers.findIndex(({ code }) => !code))).status).toBe(200);
});

test.for<[string, (market, member) => unknown]>([
  ['an hour passes', (market) => market.clock.advance(HOUR_MS)],
  [
    'the address changes',
    (market, { id }) => updateMember(market.context, id, { email: 'new@example.test' }),
  ],
  ['the password changes', (_market, member) => change(member, member.password)],
  ['the account is disabled', (market, { id }) => updateMember(market.context, id, { disabled_at: 1 })],
])('a link dies when %s', async ([, happen], { market }) => {
  const member = await market.addMember();
  const token = await askForToken(market, member.email);
  await happen(market, member);
  expect((await check(market, token)).code).toBe('reset_link_invalid');
  expect((await reset(market, member.email, token)).code).toBe('reset_link_invalid');
});

test('an unknown or disabled address gets the same answer, and no mail', async ({ market }) => {
  const [known, disabled] = [await market.addMember(), await market.addMember()];
  await updateMember(market.context, disabled.id, { disabled_at: 1 });
  const answer = await market.send('password.forgot', known);
  for (const email of ['nobody@example.test', disabled.email]) {
    expect(await market.send('password.forgot', { email })).toEqual(answer);
    expect(await inbox(market, email)).toEqual([]);
  }
});

test('a change needs the old password, and ends only the other sign-ins', async ({ market }) => {
  const member = await market.addMember();
  const elsewhere = await market.signInAgain(member);
  expect((await change(member, 'not the one!')).code).toBe('wrong_password');
  expect((await change(member, member.password, member.password)).code).toBe('password_unchanged');
  expect((await change(member, member.password, NEW, 'other one!')).fields).toHaveProperty(
    'confirm_password',
  );
  expect((await elsewhere.send('account.profile')).status).toBe(200);

  expect(
    tally(await Promise.all([change(member, member.password), change(member, member.password)])),
  ).toEqual({ ok: 1, wrong_password: 1 });
  expect((await member.send('account.profile')).status).toBe(200);
  expect((await elsewhere.send('account.profile')).code).toBe('token_unknown');
  expect((await signIn(market, member.email, NEW)).status).toBe(200);
  expect(await inbox(market, member.email)).toMatchObject([{ subject: 'Your Cimaise password was changed' }]);
});

test('a temporary password is changed in time, or else refused like a wrong one', async ({ market }) => {
  const temporary = { temporary_password_until: market.clock.now() + HOUR_MS };
  const [prompt, late] = [await market.addMember(temporary), await market.addMember(temporary)];
  const signedIn = apiClient(
    market.url,
    (await signIn(market, prompt.email, prompt.password)).data.access_token,
  );
  expect((await signedIn.call('account.profile')).must_change_password).toBe(1);
  expect((await change(signedIn, prompt.password)).data.must_change_password).toBe(0);

  market.clock.advance(HOUR_MS);
  expect((await signIn(market, prompt.email, NEW)).status).toBe(200);
  expect(await signIn(market, late.email, late.password)).toEqual(await signIn(market, late.email, 'wrong'));
  expect((await change(await market.signInAgain(late), late.password)).code).toBe('wrong_password');
  await reset(market, late.email, await askForToken(market, late.email));
  expect((await signIn(market, late.email, NEW)).status).toBe(200);
});

test('an account without a password sets one by link', async ({ market }) => {
  const member = await market.addMember({ password_hash: null });
  expect((await change(member, 'anything')).code).toBe('no_password');
  await reset(market, member.email, await askForToken(market, member.email));
  expect((await signIn(market, member.email, NEW)).status).toBe(200);
});

test('the request log names the route and never the token', async () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  try {
    await using market = await startMarket({ env: { LOG_LEVEL: 'debug' } });
    const token = await askForToken(market, (await market.addMember()).email);
    await check(market, token);
    for (const path of [token, `${token}%`])
      await (await fetch(`${market.url}/reset-password/${path}`)).text();
    const logged = write.mock.calls.map(([line]) => String(line)).join('');
    expect(logged).toContain('/auth/forgotpwd/verify-link');
    expect(logged).not.toContain(token);
  } finally {
    write.mockRestore();
  }
});
