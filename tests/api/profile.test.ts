import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import { bankRecordOf } from '#server/members/profile/bank.ts';
import { pendingRequests } from '#server/members/profile/disable-requests.ts';
import { routes } from '#shared/contract/routes.ts';
import { latestCode, PASSWORD, wrongCode } from '../support/api.ts';
import { sampleData } from '../support/folders.ts';
import { tally, test } from '../support/market-test.ts';

const inbox = (market, to) => market.call('practice.inbox', { to });
const refusal = async (answer) => (await answer).error?.en;
const outcome = async (answer) => (await answer).code ?? 'ok';

test('personal data changes field by field, and the currency never does', async ({ market }) => {
  const [member, other] = [await market.addMember(), await market.addMember()];
  const changes = {
    first_name: ' 李明 ',
    last_name: "O'Brien-Müller",
    country: 'us',
    curr: 'USD',
    currency: 'USD',
  };
  const saved = await member.call('profile.update', { ...changes, email: 'else@example.test' });
  expect(saved).toMatchObject({
    first_name: '李明',
    last_name: "O'Brien-Müller",
    country: 'US',
    birth_date: '1985-04-12',
    email: member.email,
    curr: 'EURO',
    has_password: true,
    activity_mail: true,
  });
  expect(await member.call('profile.update', {})).toEqual(saved);
  expect((await other.call('account.profile')).first_name).toBe('Test');

  for (const [field, value, message] of [
    ['first_name', '  ', 'Fill in this field'],
    ['last_name', 'R2D2', 'Use only letters, spaces, hyphens, apostrophes and full stops'],
    ['last_name', 'a'.repeat(101), 'No more than 100 characters'],
    ['country', 'ZZ', 'Choose a country from the list'],
    ['birth_date', '2008-03-11', 'You must be at least 18 years old'],
    ['birth_date', '2030-01-01', 'The date cannot be in the future'],
    ['birth_date', '1990-02-30', 'Enter a valid date'],
  ] as const) {
    expect((await member.send('profile.update', { [field]: value })).fields[field].en).toBe(message);
  }
  expect((await member.call('profile.update', { birth_date: '2008-03-10' })).birth_date).toBe('2008-03-10');
});

test('a new e-mail address needs the password and its own code, then ends every sign-in', async ({
  market,
}) => {
  const [member, other] = [await market.addMember(), await market.addMember()];
  const elsewhere = await market.signInAgain(member);
  const ask = (email, password = PASSWORD) => member.send('profile.changeEmail', { email, password });
  const confirm = (email, code) => outcome(member.send('profile.confirmEmail', { email, code }));
  const email = 'new@example.test';

  expect(await outcome(ask(email, 'not the password!'))).toBe('wrong_password');
  expect(await refusal(ask(member.email.toUpperCase()))).toBe('This is already your e-mail address.');
  expect(await outcome(ask(other.email))).toBe('email_taken');
  expect(await inbox(market, email)).toEqual([]);

  expect((await ask(' NEW@example.test ')).data.sent_to).toBe(email);
  const code = await latestCode(market.url, email);
  expect(await confirm(email, wrongCode(code))).toBe('code_wrong');
  expect(await confirm('third@example.test', code)).toBe('code_wrong');
  expect((await member.call('account.profile')).email).toBe(member.email);
  expect(await confirm(email, code)).toBe('ok');

  for (const client of [member, elsewhere])
    expect(await outcome(client.send('account.profile'))).toBe('token_unknown');
  expect(await outcome(other.send('account.profile'))).toBe('ok');
  expect(await inbox(market, member.email)).toMatchObject([{ text: expect.stringContaining(email) }]);
  const signIn = (address) => outcome(market.send('session.signIn', { email: address, password: PASSWORD }));
  expect([await signIn(member.email), await signIn(email)]).toEqual(['wrong_credentials', 'ok']);
});

test('of two members who want one address, one gets it', async ({ market }) => {
  const email = 'wanted@example.test';
  const confirmations: (() => Promise<unknown>)[] = [];
  for (const member of [await market.addMember(), await market.addMember()]) {
    await member.call('profile.changeEmail', { email, password: PASSWORD });
    const code = await latestCode(market.url, email);
    confirmations.push(() => member.send('profile.confirmEmail', { email, code }));
  }
  expect(tally(await Promise.all(confirmations.map((confirm) => confirm())))).toEqual({
    ok: 1,
    email_taken: 1,
  });
});

test('a mistyped address is corrected without telling its owner the right one', async ({ market }) => {
  const member = await market.addMember({ email_verified_at: null });
  const email = 'right@example.test';
  await member.call('profile.changeEmail', { email, password: PASSWORD });
  const code = await latestCode(market.url, email);
  expect(await member.call('profile.confirmEmail', { email, code })).toMatchObject({ email, iev: 1 });
  expect(await inbox(market, member.email)).toEqual([]);
});

test('a new phone number needs the password and its own code, and voids codes sent to the old', async ({
  market,
}) => {
  const member = await market.addMember();
  const phone = { country_code: '+33', number: '06 39 98 12 34' };
  const ask = (more) => member.send('profile.changePhone', { ...phone, password: PASSWORD, ...more });
  const { reference_id } = await member.reserve((await market.addPainting()).id, 1);
  const purchaseCode = await member.smsCode();

  expect(await outcome(ask({ password: 'not the password!' }))).toBe('wrong_password');
  expect(await refusal(ask({ number: `0${member.phone.slice(3)}` }))).toBe(
    'This is already your phone number.',
  );
  expect(await refusal(ask({ number: '12345' }))).toBe('Invalid number');
  expect((await ask({ number: '' })).fields.number.en).toBe('You cannot leave this field blank');
  expect(await outcome(member.send('account.setPhone', phone))).toBe('phone_already_verified');

  expect((await ask({})).data.sent_to).toBe('81234');
  const typed = { ...phone, verification_code: await latestCode(market.url, '+33639981234') };
  expect(await outcome(member.send('profile.confirmPhone', { ...typed, number: '639981235' }))).toBe(
    'code_wrong',
  );
  expect((await member.call('account.profile')).phone.number).toBe(member.phone.slice(3));
  expect(await member.call('profile.confirmPhone', typed)).toMatchObject({
    phone: { code: '+33', number: '639981234', slug: 'fr' },
    ipe: 1,
  });
  expect(await inbox(market, member.email)).toMatchObject([{ subject: 'Your phone number was changed' }]);
  expect(await outcome(member.send('purchase.confirm', { reference_id, code: purchaseCode }))).toBe(
    'code_expired',
  );
});

test('a bank record is saved as typed, and replaced only with the password', async ({ market }) => {
  const [member, other] = [await market.addMember({ language: 'fr' }), await market.addMember()];
  const first = { account_owner: 'Zoé & Fils', iban: 'FR1420041010050500013M02606' };
  const second = { ...first, iban: 'DE89370400440532013000' };
  const save = (record) => member.send('profile.setBank', record);

  expect(await member.call('profile.bank')).toBeNull();
  expect(Object.keys((await save({})).fields).toSorted()).toEqual(['account_owner', 'iban']);
  expect(await refusal(save({ ...first, iban: 'FR1420041010050500013M02607' }))).toMatch(/IBAN is not valid/);
  expect((await save({ ...first, iban: 'iban: fr14 2004\u00a01010 0505 0001 3m02 606 ' })).data).toEqual(
    first,
  );
  expect(await outcome(save(first))).toBe('ok');

  expect((await save(second)).fields.password.en).toBe('Fill in this field');
  expect(await outcome(save({ ...second, password: 'not the password!' }))).toBe('wrong_password');
  expect(await member.call('profile.bank')).toEqual(first);
  expect(await outcome(save({ ...second, password: PASSWORD }))).toBe('ok');
  expect(await bankRecordOf(market.context, member.id)).toEqual(second);
  expect(await other.call('profile.bank')).toBeNull();
  expect(
    (await inbox(market, member.email)).map(({ text }) => /terminant par (\w+)/.exec(text)?.[1]),
  ).toEqual(['3000', '2606']);
});

test('each country’s example IBAN passes, and fails with any digit mistyped', ({ skip }) => {
  const file = sampleData('iban/iban_examples.csv') ?? skip();
  const examples = parse<Record<string, string>>(readFileSync(file), { columns: true });
  const read = (typed) => routes['profile.setBank'].input.shape.iban.safeParse(typed).data;
  expect(examples.length).toBeGreaterThan(50);
  for (const { iban_electronic: iban = '', iban_print = '' } of examples) {
    expect([read(iban), read(iban_print.toLowerCase())]).toEqual([iban, iban]);
    const mistyped = [...iban.matchAll(/\d/g)].map(
      ({ 0: digit, index }) => iban.slice(0, index) + ((Number(digit) + 1) % 10) + iban.slice(index + 1),
    );
    expect(mistyped.filter(read)).toEqual([]);
  }
});

test('an account without a password is told to set one before replacing anything', async ({ market }) => {
  const member = await market.addMember({ password_hash: null });
  const record = { account_owner: 'Test Member', iban: 'DE89370400440532013000' };
  expect((await member.call('account.profile')).has_password).toBe(false);
  await member.call('profile.setBank', record);
  expect(await outcome(member.send('profile.setBank', { ...record, account_owner: 'Else' }))).toBe(
    'no_password',
  );
  expect(await outcome(member.send('profile.changeEmail', { email: 'a@example.test', password: 'x' }))).toBe(
    'no_password',
  );
});

test('the PayPal address is checked, saved, announced and removed', async ({ market }) => {
  const member = await market.addMember();
  expect((await member.call('account.profile')).paypal).toBeNull();
  expect(await refusal(member.send('profile.setPaypal', { email: 'nobody' }))).toBe(
    'Enter a valid e-mail address',
  );
  const { paypal } = await member.call('profile.setPaypal', { email: 'Pay@Example.test ' });
  expect(paypal).toEqual({ email: 'pay@example.test' });
  expect(await inbox(market, member.email)).toMatchObject([{ subject: 'Your PayPal address was changed' }]);
  await member.call('profile.removePaypal');
  expect((await member.call('account.profile')).paypal).toBeNull();
});

test('a request to disable needs a reason, and is stored once while pending', async ({ market }) => {
  const member = await market.addMember();
  const ask = (reason) => member.send('profile.requestDisable', { reason });
  for (const reason of [undefined, ' \n']) expect(await refusal(ask(reason))).toBe('Enter a reason');
  expect(await refusal(ask('a'.repeat(1001)))).toBe('No more than 1,000 characters');
  expect(await member.call('profile.disableRequest')).toBeNull();

  expect(tally(await Promise.all([ask('Moving away'), ask('Moving away')]))).toEqual({ ok: 2 });
  const request = { reason: 'Moving away', t: market.clock.now() };
  expect(await pendingRequests(market.context)).toEqual([{ ...request, email: member.email }]);
  expect(await member.call('profile.disableRequest')).toEqual(request);
});
