import { expect, onTestFinished, test, vi } from 'vitest';
import { IDENTITY_MS } from '#electron/marketplace/connection.ts';
import { systemKeychain } from '#electron/storage/keychain.ts';
import { failure } from '#shared/failures/failure.ts';
import { DAY_MS, HOUR_MS } from '#shared/time.ts';
import { filesHolding } from '../support/files.ts';
import { openHeadless, outcomeOf, valueOf, type Headless } from '../support/headless.ts';
import { openScene, signedIn, signedInWithoutStream } from '../support/scene.ts';

const REFRESH = '/auth/token/refresh';

const listMarket = (terminal: Headless, offset = 0) =>
  outcomeOf(terminal.api('paintings.market', { offset }));

function keptToken({ state: { now } }: Headless, memberId: string) {
  return systemKeychain.read(`${now.origin}/${now.marketplace?.id}/${memberId}`);
}

test('signing in applies the member’s language and currency, and shows the window no token', async () => {
  const { proxy, member, credentials } = await openScene({ language: 'fr' });
  const terminal = await openHeadless(proxy.url);
  const answer = await valueOf(terminal.api('session.signIn', credentials));

  expect(answer.data).toEqual({ iev: 1 });
  expect(terminal.state.now).toMatchObject({
    member: { _id: member.id },
    remembered: true,
    preferences: { language: 'fr', currency: 'EURO' },
  });
  expect(proxy.tokens()).toContain(await keptToken(terminal, member.id));
  await valueOf(terminal.run('books.sync', {}));
  await terminal.close();
  expect(filesHolding(terminal.home, proxy.tokens())).toEqual([]);
});

test('a change of language reaches the marketplace', async () => {
  const { terminal, proxy } = await signedIn();
  await valueOf(terminal.run('preferences.update', { language: 'fr' }));
  await expect.poll(() => terminal.state.now.member?.lang).toBe('fr');
  expect(proxy.requestsTo('/user/language')).toMatchObject([{ headers: { 'accept-language': 'fr' } }]);
});

test('ten calls refused together cause one refresh, and all succeed', async () => {
  const { terminal, proxy, market } = await signedInWithoutStream();
  market.clock.advance(HOUR_MS);
  const outcomes = await Promise.all(Array.from({ length: 10 }, (_, offset) => listMarket(terminal, offset)));

  expect(outcomes).toEqual(Array(10).fill('ok'));
  expect(proxy.requestsTo('/member/market/')).toHaveLength(20);
  expect(proxy.requestsTo(REFRESH)).toHaveLength(1);
});

test('an invalid token is refreshed too', async () => {
  const { terminal, proxy } = await signedIn();
  proxy.fail('/member/market/', { status: 401, body: failure('token_invalid') }, 1);
  expect(await listMarket(terminal)).toBe('ok');
  expect(proxy.requestsTo(REFRESH)).toHaveLength(1);
});

test.each([
  ['its reply is lost', 'dropReply', 'offline'],
  ['the server fails', { status: 500, body: failure('internal') }, 'internal'],
  ['a gateway fails', { status: 502, body: 'Bad Gateway' }, 'offline'],
  ['it is throttled', { status: 429, body: failure('throttled', { seconds: 1 }) }, 'throttled'],
] as const)('a refresh signs nobody out when %s', async (_case, fault, code) => {
  const { terminal, proxy, market } = await signedIn();
  market.clock.advance(HOUR_MS);
  proxy.fail(REFRESH, fault);
  expect(await listMarket(terminal)).toBe(code);
  proxy.heal();
  expect(await listMarket(terminal)).toBe('ok');
  expect(await listMarket(await terminal.restart(), 1)).toBe('ok');
});

test('a wrong password is no matter for the session under way', async () => {
  const { terminal, proxy, credentials } = await signedIn();
  const wrong = terminal.api('session.signIn', { ...credentials, password: 'not the password' });
  expect(await outcomeOf(wrong)).toBe('wrong_credentials');
  expect(await listMarket(terminal)).toBe('ok');
  expect(proxy.requestsTo(REFRESH)).toEqual([]);
});

type Scene = Awaited<ReturnType<typeof signedIn>>;

test.each([
  ['the token does not exist', ({ db }: Scene) => db.deleteFrom('sessions').execute(), /session has ended/],
  [
    'the refresh is refused',
    async ({ market }: Scene) => market.clock.advance(365 * DAY_MS),
    /session has ended/,
  ],
  [
    'the account is deactivated',
    ({ db }: Scene) => db.updateTable('members').set({ disabled_at: 1 }).execute(),
    /deactivated/,
  ],
])('the session ends, with one notice, when %s', async (_case, cause, notice) => {
  const scene = await signedIn();
  const { terminal, member } = scene;
  await cause(scene);
  const outcomes = await Promise.all([
    listMarket(terminal),
    listMarket(terminal, 1),
    outcomeOf(terminal.api('paintings.list', {})),
  ]);

  expect(outcomes.map((outcome) => outcome === 'ok')).toEqual([false, false, true]);
  expect(terminal.state.now.member).toBeNull();
  expect(terminal.notices()).toEqual([expect.stringMatching(notice)]);
  expect(await keptToken(terminal, member.id)).toBeNull();
  expect((await terminal.restart()).state.now.member).toBeNull();
});

test('signing out ends the sign-in on the marketplace', async () => {
  const { terminal, db, member } = await signedIn();
  const sessions = () => db.selectFrom('sessions').select('id').execute();
  const before = await sessions();
  await valueOf(terminal.run('session.signOut', {}));
  await expect.poll(sessions).toHaveLength(before.length - 1);
  expect(await keptToken(terminal, member.id)).toBeNull();
  expect(await outcomeOf(terminal.run('books.portfolio', {}))).toBe('signed_out');
});

test('signing out works offline, and a visitor is not shown the member’s kept answers', async () => {
  const { terminal, proxy, member } = await signedIn();
  await valueOf(terminal.api('paintings.list', {}));
  await proxy.stop();
  await valueOf(terminal.run('session.signOut', {}));
  expect(await keptToken(terminal, member.id)).toBeNull();
  expect(await outcomeOf(terminal.api('paintings.list', {}))).toBe('offline');
});

test('another marketplace at the same address is sent no token, and its predecessor’s member is signed out', async () => {
  const { terminal, proxy } = await signedIn();
  await terminal.close();
  proxy.pointAt((await openScene()).market.url);
  const tokens = proxy.tokens();
  proxy.seen.length = 0;

  const next = await terminal.restart();
  expect(await listMarket(next)).toBe('signed_out');
  expect(next.notices()).toEqual([expect.stringMatching(/Another marketplace/)]);
  expect(tokens.filter((token) => JSON.stringify(proxy.seen).includes(token))).toEqual([]);
});

test('nor is one that takes the address while the terminal is open and no request fails', async () => {
  const { terminal, proxy } = await signedIn();
  await expect.poll(() => terminal.state.now.live).toBe('fresh');
  const other = await openScene();
  await valueOf(terminal.run('books.sync', {}));
  // A sync leaves this request under way, addressed to the right marketplace.
  await terminal.membership.requireAccount().dossiers.catchUp();
  const tokens = proxy.tokens();
  proxy.pointAt(other.market.url);
  proxy.seen.length = 0;
  vi.setSystemTime(Date.now() + IDENTITY_MS);
  onTestFinished(() => void vi.useRealTimers());

  expect(await listMarket(terminal)).toBe('signed_out');
  expect(terminal.notices()).toEqual([expect.stringMatching(/Another marketplace/)]);
  expect(tokens.filter((token) => JSON.stringify(proxy.seen).includes(token))).toEqual([]);
});
