import { expect } from 'vitest';
import { updateMember } from '#server/members/accounts/members.ts';
import { sign } from '#server/platform/context.ts';
import { DAY_MS, MINUTE_MS } from '#shared/time.ts';
import { apiClient } from '#tests/support/api.ts';
import { test } from '#tests/support/market-test.ts';

const profileWith = (market, token) => apiClient(market.url, token).send('account.profile');
const unauthorised = (en) => ({ status: 401, error: { en } });

test('signing in ignores case and spaces in the address, and reveals nothing when it fails', async ({
  market,
}) => {
  const { email, password } = await market.addMember();
  const answer = await market.send('session.signIn', {
    email: ` ${email.toUpperCase()} `,
    password,
    device_type: 'web',
  });
  expect(answer).toMatchObject({ iev: 1, message: { en: 'You are logged in.' } });
  expect((await profileWith(market, answer.data.access_token)).data.email).toBe(email);
  const wrongPassword = await market.send('session.signIn', { email, password: `${password} ` });
  expect(wrongPassword.code).toBe('wrong_credentials');
  expect(await market.send('session.signIn', { email: 'nobody@example.test', password })).toEqual(
    wrongPassword,
  );
});

test('each way for an access token to fail has its own text', async ({ market }) => {
  const [member, disabled, gone] = [
    await market.addMember(),
    await market.addMember(),
    await market.addMember(),
  ];
  expect(await profileWith(market, undefined)).toMatchObject(unauthorised('Token does not exist'));
  expect(await profileWith(market, member.session.refresh_token)).toMatchObject(
    unauthorised('Invalid Token'),
  );

  await updateMember(market.context, disabled.id, { disabled_at: market.clock.now() });
  expect(await disabled.send('account.profile')).toMatchObject(unauthorised('Account Deactivated'));
  expect(await market.send('session.refresh', disabled.session)).toMatchObject(
    unauthorised('Account Deactivated'),
  );
  expect(
    await market.send('session.signIn', { email: disabled.email, password: disabled.password }),
  ).toMatchObject(unauthorised('Account Deactivated'));

  await market.call('session.signOut', gone.session);
  expect(await gone.send('account.profile')).toMatchObject(unauthorised('Token does not exist'));
  expect(await market.send('session.refresh', gone.session)).toMatchObject(
    unauthorised('Token does not exist'),
  );

  market.clock.advance(15 * MINUTE_MS);
  expect(await member.send('account.profile')).toMatchObject(unauthorised('Jwt Token Expired'));
  const renewed = await member.send('session.refresh', member.session);
  expect((await profileWith(market, renewed.access_token)).status).toBe(200);
});

test('a refresh token has one successor, and reuse after that is used ends the family', async ({
  market,
}) => {
  const member = await market.addMember();
  const elsewhere = await market.signInAgain(member);
  const successors = await Promise.all(
    Array.from({ length: 6 }, () => market.call('session.refresh', member.session)),
  );
  expect(new Set(successors.map((tokens) => tokens.refresh_token)).size).toBe(1);
  expect(successors[0].refresh_token).not.toBe(member.session.refresh_token);

  const third = await market.call('session.refresh', successors[0]);
  expect((await profileWith(market, third.access_token)).status).toBe(200);
  expect((await market.send('session.refresh', member.session)).code).toBe('token_unknown');
  expect((await market.send('session.refresh', third)).code).toBe('token_unknown');
  expect((await profileWith(market, third.access_token)).code).toBe('token_unknown');
  expect((await elsewhere.send('account.profile')).status).toBe(200);
});

test('an altered refresh token does nothing, and an idle sign-in ends after 90 days', async ({ market }) => {
  const { session } = await market.addMember();
  const altered = { refresh_token: session.refresh_token.replace('.0.', '.1.') };
  expect((await market.send('session.refresh', altered)).code).toBe('token_unknown');
  await market.call('session.signOut', altered);
  market.clock.advance(89 * DAY_MS);
  const renewed = await market.call('session.refresh', session);
  market.clock.advance(90 * DAY_MS);
  expect((await market.send('session.refresh', renewed)).code).toBe('token_unknown');
});

/** A sign-in that release 0.1.0 left at its fifth token, and the tokens that its secret makes. */
async function inheritedSignIn(market, inherited_generation: number | null = 5) {
  const [id] = (await market.addMember()).session.refresh_token.split('.');
  await market.context.db.updateTable('sessions').set({ generation: 5, inherited_generation }).execute();
  const refresh = (refresh_token) => market.send('session.refresh', { refresh_token });
  const old = (generation) => `${id}.${generation}.${sign(market.context, 'refresh token', id, generation)}`;
  return { refresh, old };
}

test('a sign-in older than the token secret goes on, through a lost reply', async ({ market }) => {
  const { refresh, old } = await inheritedSignIn(market);
  market.clock.advance(3_600_000);
  const { refresh_token } = (await refresh(old(5))).data;
  expect((await refresh(old(5))).data).toMatchObject({ refresh_token });
  expect((await refresh(refresh_token)).status).toBe(200);
  expect((await refresh(old(5))).code).toBe('token_unknown');
});

test('the lasting secret signs no token of a later sign-in', async ({ market }) => {
  const { refresh, old } = await inheritedSignIn(market, null);
  expect((await refresh(old(5))).code).toBe('token_unknown');
});

test.for([3, 6])(
  'an old backup gets one guess at a token: %i for 5 ends the sign-in',
  async (guess, { market }) => {
    const { refresh, old } = await inheritedSignIn(market);
    for (const generation of [guess, 5]) expect((await refresh(old(generation))).code).toBe('token_unknown');
  },
);

test('an old backup forges nothing a minute after the terminal has come back', async ({ market }) => {
  const { refresh, old } = await inheritedSignIn(market);
  expect((await refresh(old(5))).status).toBe(200);
  market.clock.advance(61_000);
  expect((await refresh(old(5))).code).toBe('token_unknown');
});
