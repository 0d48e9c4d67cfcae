import { expect } from 'vitest';
import { REGISTRATIONS_PER_ADDRESS } from '#server/members/accounts/registration.ts';
import { TEMPORARY_PASSWORD_MS } from '#server/members/accounts/temporary-password.ts';
import { apiClient, latestCode, registerMember, registrationForm, wrongCode } from '#tests/support/api.ts';
import { dollars, tally, test } from '#tests/support/market-test.ts';
import { startMarket } from '#tests/support/market.ts';

test('a new member verifies an address and a phone number by their codes', async ({ market }) => {
  const form = registrationForm({
    email: ' Zoe@Example.test ',
    first_name: " Zoé  O'Brien-Müller",
    last_name: '李明',
    number: '06 39 98 12 34',
    lang: 'fr',
  });
  const answer = await market.send('account.register', form);
  expect(answer.iev).toBe(0);
  const member = apiClient(market.url, answer.data.access_token);
  expect((await member.send('books.portfolio')).code).toBe('email_unverified');

  await member.call('account.sendEmailCode');
  expect((await member.send('account.resendEmailCode')).code).toBe('throttled');
  expect(await market.call('practice.inbox', { to: 'ZOE@example.test' })).toMatchObject([
    { channel: 'email', subject: 'Vérifiez votre adresse e-mail' },
  ]);
  const code = await latestCode(market.url, 'zoe@example.test');
  expect((await member.send('account.verifyEmail', { code: '' })).error.en).toBe('Enter the 6-digit code');
  expect((await member.send('account.verifyEmail', { code: wrongCode(code) })).code).toBe('code_wrong');
  expect(await member.call('account.verifyEmail', { code })).toMatchObject({
    email: 'zoe@example.test',
    first_name: "Zoé O'Brien-Müller",
    last_name: '李明',
    curr: 'EURO',
    phone: { code: '+33', number: '639981234', slug: 'fr' },
    iev: 1,
    ipe: 0,
  });

  const verification_code = await latestCode(market.url, '+33639981234');
  expect(
    (await member.send('account.verifyPhone', { ...form, number: '639981235', verification_code })).code,
  ).toBe('code_wrong');
  expect((await member.call('account.verifyPhone', { ...form, verification_code })).ipe).toBe(1);
});

test('each broken rule is named, and opens no account', async ({ market }) => {
  for (const [changes, field, message] of [
    [{ email: 'not an address' }, 'email', 'Enter a valid e-mail address'],
    [{ first_name: '   ' }, 'first_name', 'Fill in this field'],
    [{ last_name: 'R2-D2' }, 'last_name', 'Use only letters, spaces, hyphens, apostrophes and full stops'],
    [{ last_name: 'a'.repeat(101) }, 'last_name', 'No more than 100 characters'],
    [{ password: 'short!' }, 'password', 'The password must have 8 to 100 characters'],
    [{ password: 'nothing special' }, 'password', 'The password must have at least one special character'],
    [{ password_confirmation: 'another one!' }, 'password_confirmation', 'The passwords do not match'],
    [{ country: 'XX' }, 'country', 'Choose a country from the list'],
    [{ birth_date: '2008-03-11' }, 'birth_date', 'You must be at least 18 years old'],
    [{ birth_date: '2030-01-01' }, 'birth_date', 'The date cannot be in the future'],
    [{ birth_date: '1990-02-30' }, 'birth_date', 'Enter a valid date'],
    [{ number: '' }, 'number', 'You cannot leave this field blank'],
    [{ number: undefined }, 'number', 'You cannot leave this field blank'],
    [{ country: undefined }, 'country', 'Fill in this field'],
    [{ birth_date: undefined }, 'birth_date', 'Fill in this field'],
    [{ password: undefined }, 'password', 'Fill in this field'],
    [{ curr: 'GBP' }, 'curr', 'The currency must be USD or EURO'],
    [{ quick_sign_up: 'perhaps' }, 'quick_sign_up', 'This value is not valid'],
    [{ quick_sign_up: true, accept_terms: false }, 'accept_terms', 'Tick both boxes to continue'],
    [{ number: '1234567' }, 'number', 'Invalid number'],
    [{ number: '1'.repeat(16) }, 'number', 'Phone number is not valid'],
    [{ number: '63998123456789' }, 'number', 'Invalid number'],
    [{ accept_privacy: false }, 'accept_privacy', 'Tick both boxes to continue'],
  ] as const) {
    const answer = await market.send('account.register', registrationForm(changes));
    expect(answer).toMatchObject({ status: 400, fields: { [field]: { en: message } } });
    expect(answer.error.en).toContain(message);
  }
  expect(await market.context.db.selectFrom('members').selectAll().execute()).toEqual([]);
  expect((await market.send('account.register', registrationForm({ birth_date: '2008-03-10' }))).status).toBe(
    200,
  );
});

test('simultaneous registrations of one address open one account', async ({ market }) => {
  const answers = await Promise.all(
    ['a@example.test', 'A@example.test', 'a@example.test '].map((email) =>
      market.send('account.register', registrationForm({ email })),
    ),
  );
  expect(tally(answers)).toEqual({ ok: 1, email_taken: 2 });
});

test('only a practice market gives funds to a new member', async ({ market }) => {
  const member = await registerMember(market.url, { country: 'US' });
  expect((await member.call('account.profile')).wallet_amount).toEqual(dollars(100_000_00));
  await using hosted = await startMarket({ practice: false });
  const { access_token } = await hosted.call('account.register', registrationForm());
  expect((await apiClient(hosted.url, access_token).call('account.profile')).wallet_amount.cents).toBe(0);
});

test('the currency follows the continent unless one is chosen', async ({ market }) => {
  for (const [changes, expected] of [
    [{ country: 'ch' }, 'EURO'],
    [{ country: 'TR' }, 'USD'],
    [{ country: 'JP', curr: 'eur' }, 'EURO'],
  ] as const) {
    const { access_token } = await market.call('account.register', registrationForm(changes));
    expect((await apiClient(market.url, access_token).call('account.profile')).curr).toBe(expected);
  }
});

async function signUpQuickly(market) {
  const { first_name, last_name, email } = registrationForm();
  const form = {
    first_name,
    last_name,
    email,
    accept_terms: true,
    accept_privacy: true,
    quick_sign_up: true,
  };
  const { access_token } = await market.call('account.register', form);
  const mail = JSON.stringify(await market.call('practice.inbox', { to: email }));
  const password = /(?:\w{4}-){3}\w{4}/.exec(mail)?.[0];
  return { member: apiClient(market.url, access_token), credentials: { email, password } };
}

test('a quick sign-up is signed in, and can verify its address by code', async ({ market }) => {
  const { member, credentials } = await signUpQuickly(market);
  expect((await member.send('books.portfolio')).code).toBe('email_unverified');
  const code = await latestCode(market.url, credentials.email);
  expect(await member.call('account.verifyEmail', { code })).toMatchObject({
    iev: 1,
    must_change_password: 0,
    birth_date: null,
    phone: null,
    curr: 'USD',
  });
  expect((await member.send('books.portfolio')).status).toBe(200);
});

test('a mailed password opens the account once, and must then be changed', async ({ market }) => {
  const { member: first, credentials } = await signUpQuickly(market);
  const answers = await Promise.all([1, 2].map(() => market.send('session.signIn', credentials)));
  expect(tally(answers)).toEqual({ ok: 1, temporary_password_spent: 1 });
  const member = apiClient(market.url, answers.find(({ status }) => status === 200).data.access_token);
  expect(await member.call('account.profile')).toMatchObject({ iev: 1, must_change_password: 1 });
  expect((await member.send('books.portfolio')).code).toBe('password_change_required');
  expect((await first.send('account.profile')).code).toBe('token_unknown');
});

test('a mailed password expires', async ({ market }) => {
  const { credentials } = await signUpQuickly(market);
  market.clock.advance(TEMPORARY_PASSWORD_MS);
  expect((await market.send('session.signIn', credentials)).code).toBe('wrong_credentials');
});

test('a hosted marketplace limits registrations from one address, and a practice market allows more', async ({
  market,
}) => {
  await using hosted = await startMarket({ practice: false });
  const { times, perMs } = REGISTRATIONS_PER_ADDRESS;
  const rush = (server) =>
    Promise.all(Array.from({ length: times + 1 }, () => server.send('account.register', registrationForm())));
  expect(tally(await rush(hosted))).toEqual({ ok: times, throttled: 1 });
  expect(tally(await rush(market))).toEqual({ ok: times + 1 });
  hosted.clock.advance(perMs);
  expect((await hosted.send('account.register', registrationForm())).status).toBe(200);
});

test('a name with a full stop and a seven-digit phone number register, and the code arrives', async ({
  market,
}) => {
  const phone = { country_code: '+354', number: '6111234' };
  const form = registrationForm({ last_name: 'St. Sample', country: 'IS', slug: 'is', ...phone });
  const member = apiClient(market.url, (await market.send('account.register', form)).data.access_token);
  await member.call('account.sendEmailCode');
  await member.call('account.verifyEmail', { code: await latestCode(market.url, form.email) });
  await member.call('account.setPhone', phone);
  const verification_code = await latestCode(market.url, '+3546111234');
  expect(await member.call('account.verifyPhone', { ...phone, verification_code })).toMatchObject({
    last_name: 'St. Sample',
    ipe: 1,
  });
});
