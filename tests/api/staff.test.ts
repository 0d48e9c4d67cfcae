import { expect } from 'vitest';
import { IDLE_MS, SESSION_MS } from '#server/office/staff/sessions.ts';
import { addSampleStaff } from '#server/practice/staff.ts';
import type { Command } from '#shared/office/command.ts';
import { commandNames, commands } from '#shared/office/commands.ts';
import { roles } from '#shared/office/roles.ts';
import { DAY_MS, MINUTE_MS } from '#shared/time.ts';
import { apiClient } from '#tests/support/api.ts';
import { appCode, STEP_MS, wrongAppCode } from '#tests/support/authenticator.ts';
import { test } from '#tests/support/market-test.ts';
import { startMarket } from '#tests/support/market.ts';
import { officeOf } from '#tests/support/office.ts';
import { startServerProcess } from '#tests/support/server-process.ts';
import { addStaff, staffClient } from '#tests/support/staff.ts';

const [email, password] = ['ada@staff.test', 'a long enough phrase'];
const tokenIn = (link) => new URL(link).hash.slice(1);

async function inviteAda(market) {
  const invite = ['staff', 'invite', ' Ada@Staff.test', '--name', 'Ada Test', '--role', 'Administrator'];
  return tokenIn((await officeOf(market).json(...invite)).link);
}

async function joinAsAda(market) {
  const [token, ada] = [await inviteAda(market), staffClient(market.url)];
  const { secret } = await ada.call('/invitation/open', { token });
  await ada.call('/invitation/accept', { token, password, code: appCode(secret, market.clock.now()) });
  market.clock.advance(STEP_MS);
  const signIn = (changes = {}) =>
    staffClient(market.url).call('/sign-in', {
      email,
      password,
      code: appCode(secret, market.clock.now()),
      ...changes,
    });
  return { ada, secret, signIn };
}

test('the back office is off until somebody is invited, and their link works once', async () => {
  await using market = await startMarket({ practice: false, now: Date.now() });
  const ada = staffClient(market.url);
  expect((await ada.call('/session')).http).toBe(404);

  const token = await inviteAda(market);
  expect(await ada.call('/session')).toMatchObject({ staff: null, sample_staff: null });
  const { secret, ...opened } = await ada.call('/invitation/open', { token });
  expect(opened).toMatchObject({ email, name: 'Ada Test', role: 'administrator' });
  const accept = (changes = {}) =>
    ada.call('/invitation/accept', {
      token,
      password,
      code: appCode(secret, market.clock.now()),
      ...changes,
    });
  expect(await accept({ password: 'too short' })).toMatchObject({ http: 422, field: 'password' });
  expect(await accept({ code: wrongAppCode(secret, market.clock.now()) })).toMatchObject({
    code: 'code_wrong',
  });
  expect((await accept()).cookie).toMatch(/; Path=\/office; HttpOnly; SameSite=Strict$/);
  expect((await ada.run('staff list')).staff).toMatchObject([{ email, state: 'active' }]);
  expect((await accept()).error.en).toContain('has been used');

  const { link } = await ada.run('staff invite', { email: 'bo@staff.test', name: 'Bo', role: 'support' });
  expect(link).toContain(`${market.url}/office/invitation#`);
  market.clock.advance(3 * DAY_MS);
  expect((await ada.call('/invitation/open', { token: tokenIn(link) })).error.en).toContain('has expired');
});

test('signing in takes the password and a fresh code, and guessing is held up', async ({ market }) => {
  const { secret, signIn } = await joinAsAda(market);
  const wrong = [
    await signIn({ email: 'nobody@staff.test' }),
    await signIn({ password: 'not the password' }),
    await signIn({ code: wrongAppCode(secret, market.clock.now()) }),
  ];
  expect(wrong.map(({ code }) => code)).toEqual(['not_recognised', 'not_recognised', 'not_recognised']);
  expect(await signIn({ code: '' })).toMatchObject({ http: 422, field: 'code' });
  expect((await signIn({ email: ' ADA@staff.test ' })).staff).toMatchObject({ email });
  expect((await signIn()).code).toBe('code_used');

  for (const guess of ['one', 'two']) await signIn({ password: guess });
  market.clock.advance(STEP_MS);
  expect((await signIn()).http).toBe(429);
  market.clock.advance(15 * MINUTE_MS);
  expect((await signIn()).http).toBe(200);
});

test('a session ends when it is idle, old or signed out of', async ({ market }) => {
  const [idle, busy, leaving] = [await addStaff(market), await addStaff(market), await addStaff(market)];
  const copy = staffClient(market.url, leaving.jar.token);
  await leaving.call('/sign-out', {});
  expect((await copy.send('staff list')).http).toBe(401);

  const step = IDLE_MS - MINUTE_MS;
  for (let passed = step; passed < SESSION_MS; passed += step) {
    market.clock.advance(step);
    expect((await busy.send('staff list')).http).toBe(200);
    expect((await idle.send('staff list', {}, { background: true })).http).toBe(passed === step ? 200 : 401);
  }
  market.clock.advance(step);
  expect((await busy.send('staff list')).http).toBe(401);
});

test('a new role, a reset and a removal take effect at once', async ({ market }) => {
  const [{ ada, signIn }, office] = [await joinAsAda(market), officeOf(market)];
  expect((await ada.send('staff remove', { email })).error.en).toContain('no administrator');
  expect((await ada.send('staff reset', { email })).error.en).toContain('You would be signed out');
  const other = await addStaff(market, 'auditor');

  await office.json('staff', 'role', email, '--role', 'support');
  expect((await ada.send('staff list')).http).toBe(403);
  await office.json('staff', 'reset', email);
  expect([(await ada.send('deposits list')).http, (await signIn()).code]).toEqual([401, 'not_recognised']);
  await office.json('staff', 'remove', other.email);
  expect((await other.send('deposits list')).http).toBe(401);
});

test('every command admits its roles and nobody else, and an auditor changes nothing', async ({ market }) => {
  for (const role of roles) {
    const staff = await addStaff(market, role);
    for (const name of commandNames) {
      const command: Command = commands[name];
      // A field that no command has is refused just past the gate, so nothing runs.
      const { http } = await staff.send(name, { noSuchField: '' });
      expect(http, `${role}: ${name}`).toBe(command.roles.includes(role) ? 422 : 403);
    }
  }
  for (const name of commandNames) {
    const command: Command = commands[name];
    expect((await staffClient(market.url).send(name)).http, name).toBe(401);
    expect(command.roles, name).toContain('administrator');
    if (command.changes) expect(command.roles, name).not.toContain('auditor');
    if ('amountOf' in command) expect(command.roles, name).not.toContain('support');
  }
});

test('a member’s token opens nothing here, nor a staff session there, nor another site', async ({
  market,
}) => {
  const [member, staff] = [await market.addMember(), await addStaff(market)];
  const token = member.session.access_token;
  const asMember = staffClient(market.url, token);
  expect((await asMember.call('/commands/staff/list', {}, { authorization: `Bearer ${token}` })).http).toBe(
    401,
  );
  const signIn = { email: member.email, password: member.password, code: '000000' };
  expect((await asMember.call('/sign-in', signIn)).code).toBe('not_recognised');
  const cookie = `cimaise_office=${staff.jar.token}`;
  expect((await apiClient(market.url, staff.jar.token).send('account.profile', {}, { cookie })).status).toBe(
    401,
  );

  for (const site of ['cross-site', 'same-site'])
    expect((await staff.call('/commands/staff/list', {}, { 'sec-fetch-site': site })).http).toBe(403);
});

test('a request is carried out once for its key', async ({ market }) => {
  const staff = await addStaff(market);
  const bo = { email: 'bo@staff.test', name: 'Bo', role: 'support' };
  expect((await staff.send('staff invite', { ...bo, role: 'chief' }, { key: 'k' })).field).toBe('role');
  await staff.answer('staff invite', bo, { key: 'k' });
  expect((await staff.send('staff invite', { ...bo, name: 'Bob' }, { key: 'k' })).code).toBe('key_reused');

  const reset = () => staff.send('staff reset', { email: bo.email }, { key: 'r' });
  const answers = [...(await Promise.all([reset(), reset(), reset()])), await reset()];
  const links = answers.filter(({ code }) => code !== 'unfinished').map(({ result }) => result.link);
  expect([links.length > 1, new Set(links).size]).toEqual([true, 1]);
  expect((await officeOf(market).log()).map(({ command }) => command)).toEqual([
    'staff reset',
    'staff invite',
  ]);
});

test('sample staff sign in with a click, and only in practice', async ({ market }) => {
  await addSampleStaff(market.context);
  const [real, visitor] = [await addStaff(market), staffClient(market.url)];
  const { sample_staff } = await visitor.call('/session');
  expect(sample_staff.map(({ role }) => role)).toEqual(roles);
  expect((await visitor.call('/practice/sign-in', { id: real.id })).http).toBe(404);
  const { id } = sample_staff[0];
  expect((await visitor.call('/practice/sign-in', { id })).staff.role).toBe('administrator');

  await market.pause();
  market.context.config = { ...market.context.config, practice: false };
  await market.resume();
  expect((await visitor.send('staff list')).http).toBe(401);
  expect((await visitor.call('/practice/sign-in', { id })).http).toBe(404);
  expect((await real.run('staff list')).staff).toHaveLength(1);
});

test('serve --practice names the back office, where a proposal waits', async ({ market }) => {
  await market.addPainting();
  await using server = await startServerProcess(['--practice', ...market.database.args], market.database.env);
  expect(server.output.stdout).toContain(`back office at ${server.url}/office\n`);
  const visitor = staffClient(server.url);
  await visitor.call('/practice/sign-in', { id: (await visitor.call('/session')).sample_staff[1].id });
  const [{ id }] = (await visitor.run('approvals list')).proposals;
  expect((await visitor.run('approvals approve', { proposal: id })).says.en).toContain('Invited Nina Sample');
});
