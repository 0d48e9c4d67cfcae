import { expect, test } from 'vitest';
import { readEnvironment } from '#server/platform/config.ts';
import { withoutSecrets } from '#server/platform/http/log.ts';

test.each([
  ...['1', 'true', '0.0.0.0/0', '::/0', '10.0.0.0/33', '10.1'].map((value) => ['TRUST_PROXY', value]),
  ['PUBLIC_URL', 'https://market.example/?a=b'],
  ['METRICS_TOKEN', 'short'],
  ['RATE_LIMIT', '-1'],
  ['SHUTDOWN_TIMEOUT_SECONDS', '20s'],
  ['TWILIO_API_URL', 'http://twilio.example'],
])('%s=%s is refused', (name, value) => {
  expect(() => readEnvironment({ [name]: value })).toThrow(`${name}: must`);
});

test('settings may be blank, spaced or in capitals', () => {
  expect(
    readEnvironment({
      TRUST_PROXY: '10.0.0.0/8, ::1,',
      LOG_LEVEL: 'INFO',
      RATE_LIMIT: ' 0',
      METRICS_TOKEN: ' ',
    }),
  ).toEqual({
    ...readEnvironment({}),
    TRUST_PROXY: ['10.0.0.0/8', '::1'],
    LOG_LEVEL: 'info',
    RATE_LIMIT: 0,
  });
});

test('every fault is named at once, and no value is quoted', () => {
  const read = () =>
    readEnvironment({ DATABASE_URL: 'mysql://me:hunter2@db/x', GOOGLE_CLIENT_SECRET: 'hunter2' });
  expect(read).toThrow(/^DATABASE_URL: .*\nGOOGLE_CLIENT_ID: missing/);
  expect(read).not.toThrow(/hunter2/);
});

test('no secret has a default', () => {
  expect(Object.keys(readEnvironment({})).filter((name) => /SECRET|TOKEN|KEY|PASSWORD/.test(name))).toEqual(
    [],
  );
});

test.each([
  ['refused DE89 3704 0044 0532 0130 00.', 'refused [iban].'],
  ['550 <someone@example.test>: code 042117', '550 <[address]>: code [digits]'],
  ['cannot reach postgres://me:p@ss@db/x', 'cannot reach postgres://[credentials]@db/x'],
  ['bad token "eyJhbGciOiJIUzI1NiJ9.e30.c2ln"', 'bad token "[token]"'],
  ['violates "social_identities_member_id_fkey"', 'violates "social_identities_member_id_fkey"'],
])('the log masks %s', (text, masked) => {
  expect(withoutSecrets(text)).toBe(masked);
});
