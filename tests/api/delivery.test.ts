import { expect, test } from 'vitest';
import { readEnvironment } from '#server/platform/config.ts';
import { transact } from '#server/platform/context.ts';
import { deliverDue } from '#server/platform/messaging/delivery.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '#shared/time.ts';
import { apiClient, registrationForm } from '#tests/support/api.ts';
import { startSmtp, startTwilio } from '#tests/support/carriers.ts';
import { startMarket } from '#tests/support/market.ts';
import { skipWithoutSignals } from '#tests/support/programs.ts';
import { startServerProcess } from '#tests/support/server-process.ts';

const both = (text) => ({ en: text, fr: text });
const mail = (subject = 'Hello') => ({
  channel: 'email',
  to: 'someone@example.test',
  subject: both(subject),
  body: both('Text'),
});
const sms = { channel: 'sms', to: '+33639980001', body: both('Text'), goodForMs: 5 * MINUTE_MS };
const queue = (market, message) => transact(market.context, (tx) => enqueue(tx, 'en', message));
const outbox = (market) => market.context.db.selectFrom('outbox').selectAll().orderBy('id').execute();
const codeIn = (text) => /\b\d{6}\b/.exec(text)?.[0];

test('a member is verified by real mail and SMS in their language, and no code stays in the database', async () => {
  await using smtp = await startSmtp();
  await using twilio = await startTwilio();
  await using market = await startMarket({ practice: false, env: { ...smtp.env, ...twilio.env } });
  const form = registrationForm({ lang: 'fr' });
  const member = apiClient(market.url, (await market.call('account.register', form)).access_token);
  await Promise.all([market.runJobs(), market.runJobs(), market.runJobs()]);

  expect(smtp.received).toMatchObject([
    { recipients: [form.email], subject: 'Vérifiez votre adresse e-mail' },
  ]);
  expect(twilio.received).toMatchObject([
    {
      To: `+33${form.number}`,
      From: '+15005550006',
      ValidityPeriod: '300',
      Body: expect.stringContaining('vérifie votre numéro'),
    },
  ]);
  await member.call('account.verifyEmail', { code: codeIn(smtp.received[0].text) });
  const verification_code = codeIn(twilio.received[0].Body);
  expect(await member.call('account.verifyPhone', { ...form, verification_code })).toMatchObject({
    iev: 1,
    ipe: 1,
  });
  expect(await outbox(market)).toMatchObject([
    { state: 'SENT', body: '' },
    { state: 'SENT', body: '' },
  ]);
});

test('mail is retried, ever more slowly, until it is accepted', async () => {
  await using smtp = await startSmtp();
  await using market = await startMarket({ practice: false, env: smtp.env });
  await queue(market, mail());
  smtp.refuseWith = '451';
  await expect(market.runJobs()).rejects.toThrow(/451/);
  market.clock.advance(5 * SECOND_MS);
  await expect(market.runJobs()).rejects.toThrow(/451/);
  smtp.refuseWith = '';
  market.clock.advance(9 * SECOND_MS);
  await market.runJobs();
  expect(smtp.received).toEqual([]);
  market.clock.advance(SECOND_MS);
  await market.runJobs();
  expect(smtp.received).toHaveLength(1);
  expect(await outbox(market)).toMatchObject([{ state: 'SENT', attempts: 3 }]);
});

test('mail is given up only when its recipient is at fault', async () => {
  await using smtp = await startSmtp();
  await using market = await startMarket({ practice: false, env: smtp.env });
  const givenUp = ['550 5.1.1', '550 5.1.2', '553 5.1.3', '556 5.1.10', '550 5.2.1'];
  // A relay's policy, its quota, a refused sender, a full mailbox, and a reply that does not say.
  const retried = ['554 5.7.1', '550 5.4.5', '550 5.1.8', '552 5.2.2', '450 4.1.1', '550'];
  for (const reply of [...givenUp, ...retried]) {
    smtp.refuseWith = reply;
    await queue(market, mail(reply));
    await expect(deliverDue(market.context, 'email')).rejects.toThrow(`${reply} Refused`);
  }
  smtp.refuseWith = '';
  market.clock.advance(MINUTE_MS);
  await market.runJobs();
  expect(new Set(smtp.received.map(({ subject }) => subject))).toEqual(new Set(retried));
  expect((await outbox(market)).filter(({ state }) => state === 'FAILED')).toMatchObject(
    givenUp.map((subject) => ({ subject, body: '' })),
  );
});

test('a wrong login is retried', async () => {
  await using smtp = await startSmtp();
  const env = { ...smtp.env, SMTP_URL: smtp.env.SMTP_URL.replace('word', 'wrong') };
  await using market = await startMarket({ practice: false, env });
  await queue(market, mail());
  await expect(market.runJobs()).rejects.toThrow(/not delivered/);
  expect(await outbox(market)).toMatchObject([{ state: 'PENDING', body: 'Text\n\nCimaise' }]);
});

test.for([
  ['https://market.example:8443/api', 'market.example'],
  ['http://127.0.0.1:8470', 'mail.example'],
  ['', 'mail.example'],
])(
  'with the public address "%s", mail greets as %s, and bears the marketplace’s name',
  async ([url, greeting]) => {
    await using smtp = await startSmtp();
    const env = { ...smtp.env, PUBLIC_URL: url, MAIL_FROM: 'no-reply@mail.example' };
    await using market = await startMarket({ practice: false, env });
    await writeSettings(market.context, { name: 'Été, "{typed}"' });
    await queue(market, { ...mail('{marketplace}: {typed}'), params: { typed: '{marketplace}' } });
    await market.runJobs();
    expect(smtp.received).toMatchObject([
      {
        greeting,
        from: { value: [{ name: 'Été, "{typed}"', address: 'no-reply@mail.example' }] },
        subject: 'Été, "{typed}": {marketplace}',
        text: 'Text\n\nÉté, "{typed}"\n',
      },
    ]);
  },
);

test('an SMS is retried through an outage, but not to a bad number or once its code is dead', async () => {
  await using twilio = await startTwilio();
  await using market = await startMarket({ practice: false, env: twilio.env });
  for (const [refusal, laterMs] of [
    [[503, 20_503], MINUTE_MS],
    [[400, 21_211], MINUTE_MS],
    [[400, 21_606], MINUTE_MS],
    [[429, 20_429], HOUR_MS],
  ] as const) {
    await queue(market, sms);
    twilio.refuseWith = refusal;
    await expect(market.runJobs()).rejects.toThrow(`error ${refusal[1]}`);
    twilio.refuseWith = undefined;
    market.clock.advance(laterMs);
    await market.runJobs().catch((error) => expect(error.message).toContain('expired'));
  }
  expect((await outbox(market)).map(({ state }) => state)).toEqual(['SENT', 'FAILED', 'SENT', 'FAILED']);
  expect(twilio.received).toHaveLength(2);
});

test.skipIf(skipWithoutSignals())(
  'mail queued before a restart is sent by the next process, with its subject kept as text',
  async () => {
    await using smtp = await startSmtp();
    await using market = await startMarket({ practice: false, now: Date.now() });
    await queue(market, mail('Été\r\nBcc: other@example.test'));
    await market.pause();
    await using server = await startServerProcess(market.database.args, {
      ...market.database.env,
      ...smtp.env,
    });
    await expect
      .poll(() => smtp.received, { timeout: 30_000 })
      .toMatchObject([{ recipients: ['someone@example.test'], subject: 'Été Bcc: other@example.test' }]);
    expect((await server.stop()).code).toBe(0);
  },
);

test('a practice market sends nothing, even when it could', async () => {
  await using smtp = await startSmtp();
  await using market = await startMarket({ env: smtp.env });
  await queue(market, mail());
  await market.runJobs();
  expect(smtp.received).toEqual([]);
  expect(await market.call('practice.inbox')).toHaveLength(1);
});

test('a channel that is not set up is said to be unavailable, and no code is pretended', async () => {
  await using market = await startMarket({ practice: false });
  const form = registrationForm();
  const member = apiClient(market.url, (await market.call('account.register', form)).access_token);
  expect((await member.send('account.sendEmailCode')).code).toBe('email_unavailable');
  expect((await member.send('account.setPhone', form)).code).toBe('sms_unavailable');
  expect((await member.call('account.profile')).phone.number).toBe(form.number);
  expect((await market.call('marketplace.info')).payment_methods).toEqual([]);
  expect(await outbox(market)).toEqual([]);
});

test('half a configuration is refused, naming what is missing', () => {
  expect(() => readEnvironment({ SMTP_URL: 'smtp://localhost' })).toThrow('MAIL_FROM: missing');
  expect(() => readEnvironment({ TWILIO_FROM: 'Cimaise' })).toThrow(
    'TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN: missing',
  );
});
