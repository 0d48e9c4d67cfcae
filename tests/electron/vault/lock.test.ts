import { expect, onTestFinished, test, vi } from 'vitest';
import { transact } from '#server/platform/context.ts';
import { payDividend } from '#server/works/dividends/dividends.ts';
import { routeNames, routes } from '#shared/contract/routes.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { operations } from '#shared/ipc/operations.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { PASSWORD } from '#tests/support/api.ts';
import { startMarket } from '#tests/support/market.ts';
import { openHeadless, outcomeOf, valueOf } from '../support/headless.ts';
import { signedIn } from '../support/scene.ts';

test('a locked terminal tells and does nothing, even after a restart, until its password is typed offline', async () => {
  const { terminal: first, proxy, member, painting, buy } = await signedIn();
  await buy(5);
  first.prefer({ desks: { mine: { painting: painting.id } }, rememberedEmail: member.email });
  first.state.warn({ en: 'About your withdrawal', fr: '' });
  await valueOf(first.run('lock.engage', {}));
  const told = JSON.stringify(await valueOf(first.run('terminal.state', {})));
  expect([member.email, member.id, painting.id, 'withdrawal'].filter((each) => told.includes(each))).toEqual(
    [],
  );

  await proxy.stop();
  const terminal = await first.restart();
  const needed = ['terminal.state', 'terminal.painted', 'lock.engage', 'lock.open', 'lock.giveUp'];
  const outcomes = await Promise.all([
    ...Object.keys(operations)
      .filter((name) => !needed.includes(name))
      .map((name) => outcomeOf(terminal.gate.run(name, {}))),
    ...routeNames
      .filter((name) => 'window' in routes[name])
      .map((name) => outcomeOf(terminal.gate.api(name, {}))),
  ]);
  expect(new Set(outcomes)).toEqual(new Set(['locked']));
  expect(await outcomeOf(terminal.run('lock.open', { secret: 'not it' }))).toBe('books_wrong_password');
  expect(terminal.state.now).toMatchObject({ lock: 'locked', member: null });

  await valueOf(terminal.run('lock.open', { secret: PASSWORD }));
  expect(await valueOf(terminal.run('books.portfolio', {}))).toMatchObject({ quantity: 5 });
  expect((await terminal.restart()).state.now).toMatchObject({ lock: null, member: { _id: member.id } });
});

test('behind the lock the books sync, and a notification names nothing', async () => {
  const shown: { body: string }[] = [];
  const { terminal, market, painting, buy } = await signedIn({ notify: (notice) => shown.push(notice) });
  await buy(5);
  await valueOf(terminal.run('lock.engage', {}));
  shown.length = 0;
  await transact(market.context, (tx) =>
    payDividend(tx, { paintingId: painting.id, year: 2025, cents: 9000_00 }),
  );
  await market.runJobs();
  await terminal.membership.requireAccount().sync();
  expect(shown.map(({ body }) => body)).toEqual(['You have a new alert. Unlock Cimaise to read it.']);
});

test('a member who has forgotten their password leaves the lock by logging out, and their books stay closed', async () => {
  const { terminal } = await signedIn();
  await valueOf(terminal.run('lock.engage', {}));
  await valueOf(terminal.run('lock.giveUp', {}));
  expect(terminal.state.now).toMatchObject({ lock: null, member: null });
  const [{ id }] = await valueOf(terminal.run('copies.list', {}));
  expect(await outcomeOf(terminal.run('copies.open', { id }))).toBe('books_wrong_password');

  await valueOf(terminal.run('copies.open', { id, secret: PASSWORD }));
  await valueOf(terminal.run('lock.engage', {}));
  expect(terminal.state.now).toMatchObject({ copy: null, member: null });
});

test.each([
  ['a marketplace', false, 'locked'],
  ['the practice market', true, null],
])(
  'on %s, the idle time and the system (practice: %s) leave the lock %s',
  async (_case, practice, expected) => {
    await using market = await startMarket({ practice });
    const { email, password } = await market.addMember();
    const terminal = await openHeadless(market.url);
    await valueOf(terminal.api('session.signIn', { email, password }));
    await valueOf(terminal.run('books.sync', {}));
    terminal.live.close();
    terminal.lock.engageByItself();
    expect(terminal.state.now.lock).toBe(expected);
    await valueOf(terminal.run('lock.open', { secret: password }));

    vi.useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    terminal.prefer({ lockAfterMinutes: 5 });
    vi.advanceTimersByTime(4 * MINUTE_MS);
    terminal.lock.noteActivity();
    vi.advanceTimersByTime(4 * MINUTE_MS);
    expect(terminal.state.now.lock).toBeNull();
    vi.advanceTimersByTime(MINUTE_MS);
    vi.useRealTimers();
    expect(terminal.state.now.lock).toBe(expected);
    await terminal.close();
  },
);

test('nothing of one member reaches the next, not even from work that ends late', async () => {
  const { terminal, market, painting, credentials } = await signedIn();
  const desks = { mine: { watchlist: [painting.id] } };
  terminal.prefer({ desks, lockAfterMinutes: 60 });
  terminal.state.warn({ en: 'Your withdrawal went through', fr: '' });
  const { lifetime } = terminal.state.now;
  const { payments } = terminal.membership.requireAccount();
  const asked = Promise.withResolvers<void>();
  const answer = Promise.withResolvers<void>();
  const send = terminal.connection.send.bind(terminal.connection);
  terminal.connection.send = async (name, input, options) => {
    if (name !== 'payment.status') return send(name, input, options);
    asked.resolve();
    await answer.promise;
    throw new Refusal('reservation_unknown');
  };
  await payments.leave('UNKNOWNREF');
  const late = payments.followUp();
  await asked.promise;

  const bob = await market.addMember();
  await valueOf(terminal.api('session.signIn', { email: bob.email, password: bob.password }));
  answer.resolve();
  await late;
  expect(terminal.state.now).toMatchObject({
    notices: [],
    lifetime: lifetime + 1,
    preferences: { lockAfterMinutes: undefined },
  });
  expect(terminal.state.now.preferences.desks).toEqual({});

  await valueOf(terminal.api('session.signIn', credentials));
  expect(terminal.state.now.preferences).toMatchObject({ desks, lockAfterMinutes: 60 });
});
