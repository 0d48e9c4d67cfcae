import { generateKeyPair } from 'jose';
import { describe, expect, test as plainTest } from 'vitest';
import { NONCE_MS } from '#server/members/social/nonces.ts';
import { readEnvironment } from '#server/platform/config.ts';
import { findResetToken } from '#shared/rules/reset-link.ts';
import { apiClient, latestCode, PASSWORD } from '../support/api.ts';
import { tally, test } from '../support/market-test.ts';
import { TENANT } from '../support/openid-provider.ts';
import { startSocialMarket } from '../support/social-market.ts';

async function hosted(token_type) {
  const { provider, market } = await startSocialMarket(token_type);
  const nonce = async () => (await market.call('social.begin', { token_type })).nonce;
  const post = (token) => market.send('social.signIn', { token, token_type });
  const signIn = async (claims = {}, key?) =>
    post(await provider.mint({ nonce: await nonce(), ...claims }, key));
  return { provider, market, nonce, post, signIn };
}

describe('a hosted marketplace', () => {
  plainTest('refuses every token that is not for it, now, from its provider', async () => {
    const { provider, market, nonce, post, signIn } = await hosted('google');
    const refused = [
      await signIn({ aud: 'another-client' }),
      await signIn({ aud: ['cimaise-desktop', 'another-client'] }),
      await signIn({ iss: `${provider.issuer}/other` }),
      await signIn({}, (await generateKeyPair('RS256')).privateKey),
      await signIn({ exp: undefined }),
      await signIn({ nonce: undefined }),
      await signIn({ nonce: `a${await nonce()}` }),
      await post('not a token'),
    ];
    expect(refused.map((answer) => answer.code)).toEqual(Array(8).fill('social_failed'));
    expect((await signIn({ exp: Math.floor(market.clock.now() / 1000) - 61 })).error.en).toBe(
      'Token expired.',
    );
    expect((await signIn({ email: undefined })).code).toBe('social_no_email');
    const old = await nonce();
    market.clock.advance(NONCE_MS);
    const exp = Math.floor(market.clock.now() / 1000) + 60;
    expect((await signIn({ nonce: old, exp })).code).toBe('social_token_expired');
    expect(await market.context.db.selectFrom('members').select('id').execute()).toEqual([]);
    expect((await signIn({ exp })).status).toBe(200);
  });

  plainTest('takes a token once, even when it is replayed at the same moment', async () => {
    const { provider, market, nonce, post } = await hosted('google');
    const token = await provider.mint({ nonce: await nonce() });
    expect(tally(await Promise.all([post(token), post(token), post(token)]))).toEqual({
      ok: 1,
      social_failed: 2,
    });
    await market.runJobs();
    expect((await post(token)).code).toBe('social_failed');
  });

  plainTest('knows a member by issuer and subject, and never by address', async () => {
    const { provider, market, signIn } = await hosted('google');
    const vouched = { email_verified: true, hd: 'example.test' };
    const { member_id } = (await signIn(vouched)).data;
    const bare = provider.issuer.replace('http://', '');
    expect((await signIn({ iss: bare, email: 'renamed@example.test' })).data.member_id).toBe(member_id);
    expect((await signIn({ ...vouched, sub: 'subject-2' })).error.en).toBe(
      'An account already exists with the same email address.',
    );
    const { email } = await market.addMember();
    expect((await signIn({ ...vouched, sub: 'subject-2', email: email.toUpperCase() })).error.en).toBe(
      'This e-mail address already has an account. Log in, or use another address.',
    );
    expect(await market.context.db.selectFrom('social_identities').select('member_id').execute()).toEqual([
      { member_id },
    ]);
  });

  plainTest('sends its own code unless Google vouches for the address', async () => {
    const { market, signIn } = await hosted('google');
    const verified = async (email, claims = {}) => (await signIn({ sub: email, email, ...claims })).iev;
    expect(await verified('cimaise.test@gmail.com')).toBe(1);
    expect(await verified('a@example.test', { email_verified: true, hd: 'example.test' })).toBe(1);
    expect(await verified('b@example.test', { email_verified: true })).toBe(0);
    expect(await verified('c@example.test', { hd: 'example.test' })).toBe(0);
    const mail = await market.context.db.selectFrom('outbox').select('recipient').orderBy('id').execute();
    expect(mail.map((each) => each.recipient)).toEqual(['b@example.test', 'c@example.test']);
  });

  plainTest(
    'fills Microsoft’s issuer template with the token’s own tenant, and trusts no address',
    async () => {
      const { provider, signIn } = await hosted('microsoft');
      const tid = TENANT.replaceAll('1', '9');
      expect((await signIn({ email_verified: true, hd: 'example.test' })).iev).toBe(0);
      expect((await signIn({ tid })).code).toBe('social_failed');
      expect(
        (await signIn({ tid: '{tenantid}', iss: provider.issuer.replace(TENANT, '{tenantid}') })).code,
      ).toBe('social_failed');
      // The same subject and address in another tenant is another person.
      expect((await signIn({ tid, iss: provider.issuer.replace(TENANT, tid) })).code).toBe(
        'social_other_credential',
      );
    },
  );

  plainTest(
    'offers only what is configured, simulates nothing, and says when a provider is down',
    async () => {
      const { provider, market } = await hosted('google');
      expect((await market.call('marketplace.info')).social_providers).toEqual(['google']);
      expect((await market.send('social.begin', { token_type: 'microsoft' })).code).toBe(
        'social_unavailable',
      );
      expect((await market.send('social.practiceToken', {})).status).toBe(404);
      provider.close();
      expect((await market.send('social.begin', { token_type: 'google' })).code).toBe('social_unreachable');
      expect(() => readEnvironment({ GOOGLE_ISSUER: 'http://provider.invalid' })).toThrow(
        'GOOGLE_ISSUER: must be an https address',
      );
    },
  );

  plainTest('takes an unproven provider off an account whose owner resets the password', async () => {
    const { market, signIn } = await hosted('google');
    const claims = [
      { sub: 'unproven', email: 'a@example.test' },
      { sub: 'proven', email: 'b@example.test', email_verified: true, hd: 'example.test' },
    ];
    for (const each of claims) {
      const { email } = each;
      expect((await signIn(each)).status).toBe(200);
      await market.call('password.forgot', { email });
      const { body } = await market.context.db
        .selectFrom('outbox')
        .select('body')
        .orderBy('id', 'desc')
        .executeTakeFirstOrThrow();
      await market.call('password.reset', {
        email,
        forgot_pwd_token: findResetToken(body),
        new_password: PASSWORD,
        confirm_new_password: PASSWORD,
      });
    }
    expect((await signIn(claims[0])).code).toBe('email_taken');
    expect((await signIn(claims[1])).status).toBe(200);
  });
});

const person = { email: 'li@example.test', first_name: '明', last_name: '李' };

async function simulate(market, token_type, changes = {}) {
  const { nonce } = await market.call('social.begin', { token_type });
  const { token } = await market.call('social.practiceToken', { token_type, nonce, ...person, ...changes });
  return market.send('social.signIn', { token, token_type, curr: 'EURO' });
}

describe('a practice market', () => {
  test('never opens a password account through a simulated provider', async ({ market }) => {
    const { email } = await market.addMember();
    expect((await simulate(market, 'google', { email })).code).toBe('email_taken');
    expect((await simulate(market, 'google')).iev).toBe(1);
    expect((await simulate(market, 'microsoft')).code).toBe('social_other_credential');
    await market.context.db.updateTable('members').set({ password_hash: 'set since' }).execute();
    expect((await simulate(market, 'google')).code).toBe('email_taken');
  });

  test('refuses quotes and orders until the missing details are given', async ({ market }) => {
    const member = apiClient(market.url, (await simulate(market, 'microsoft')).data.access_token);
    const profile = await member.call('account.verifyEmail', {
      code: await latestCode(market.url, person.email),
    });
    expect(profile.missing).toEqual(['country', 'birth_date', 'accept_terms', 'accept_privacy']);
    const order = {
      painting_id: (await market.addPainting()).id,
      total_part: 2,
      payment_method: 'smart_amount',
    };
    const details = { country: 'fr', birth_date: '2008-03-10', accept_terms: true, accept_privacy: true };
    const faults = async (changes) =>
      Object.keys((await member.send('account.complete', { ...details, ...changes })).fields).toSorted();
    expect(await faults({ birth_date: '2008-03-11' })).toEqual(['birth_date']);
    expect(await faults({ country: undefined, accept_privacy: undefined })).toEqual([
      'accept_privacy',
      'country',
    ]);
    expect((await member.send('purchase.quote', order)).code).toBe('profile_incomplete');
    expect((await member.send('purchase.reserve', order)).code).toBe('profile_incomplete');

    const complete = { missing: [], country: 'FR', birth_date: '2008-03-10', last_name: '李' };
    expect(await member.call('account.complete', details)).toMatchObject(complete);
    expect(
      await member.call('account.complete', { birth_date: '1970-01-01', last_name: 'Other' }),
    ).toMatchObject(complete);
    expect((await member.call('purchase.quote', order)).total_amount.cents).toBe(50_00);
  });
});
