import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchRegister } from '#electron/register/watch.ts';
import { backUp } from '#server/office/backup/backup.ts';
import { restore } from '#server/office/backup/restore.ts';
import { sealRegister } from '#server/register/rounds.ts';
import { statements } from '#shared/register/statement.ts';
import { DAY_MS, HOUR_MS } from '#shared/time.ts';
import { dishonestOperator } from '#tests/support/dishonest-operator.ts';
import { reopenMarket } from '#tests/support/reopen.ts';
import { filesHolding } from '../support/files.ts';
import { testFolder } from '../support/folders.ts';
import { openHeadless, valueOf } from '../support/headless.ts';
import { openScene, signedIn } from '../support/scene.ts';
import { check, checkedScene, keptBy } from './scene.ts';

test('it checks by itself after a sync, and new parts await their seal until that is overdue', async () => {
  const { market, terminal, buy } = await signedIn();
  await buy(5);
  watchRegister(terminal);
  const lastCheck = async () => (await valueOf(terminal.run('register.view', {}))).last;
  await expect.poll(lastCheck, { timeout: 20_000 }).toMatchObject({
    trouble: null,
    works: [{ held: 5, sealed: 0, sealedAt: null, dueAt: market.clock.now() + 30 * HOUR_MS }],
  });

  await sealRegister(market.context);
  await expect.poll(lastCheck, { timeout: 25_000 }).toMatchObject({ works: [{ sealed: 5, dueAt: null }] });
}, 60_000);

test('parts that await a later seal are checked again once the log has grown', async () => {
  const { member, painting, terminal, seal } = await checkedScene();
  await member.buy(painting.id, 2);
  await valueOf(terminal.run('books.sync', {}));
  vi.useFakeTimers({ toFake: ['setInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  watchRegister(terminal);
  const works = async () => (await valueOf(terminal.run('register.view', {}))).last.works;
  const inHalfAMinute = () => vi.advanceTimersByTimeAsync(30_000).then(works);
  const patience = { timeout: 25_000, interval: 500 };
  await expect.poll(works, patience).toMatchObject([{ held: 7, sealed: 5 }]);

  await seal();
  await expect.poll(inHalfAMinute, patience).toMatchObject([{ sealed: 7, dueAt: null }]);
}, 60_000);

test('a marketplace with no register has nothing pinned, until it starts one', async () => {
  const { proxy, credentials } = await openScene();
  proxy.rewrite((name, value) => (name === 'register_key' ? undefined : value));
  const terminal = await openHeadless(proxy.url);
  await valueOf(terminal.api('session.signIn', credentials));
  expect(await check(terminal)).toMatchObject({ fingerprint: null, last: { trouble: null } });
  proxy.rewrite(undefined);
  expect((await check(terminal)).fingerprint).toMatch(/^\w{4} /);
});

test('it keeps a statement for each change and each year’s end, encrypted', async () => {
  const { market, member, painting, terminal, terminalOf } = await checkedScene();
  await check(terminal);
  await member.buy(painting.id, 2);
  await check(terminal);
  const held = async (of) => {
    const kept = await keptBy(of);
    const opened = kept.statements.map((note) => statements.open(note, kept.key));
    return opened.map(({ year, holdings }) => `${year} ${holdings[0].parts}`).toSorted();
  };
  expect(await held(terminal)).toEqual(['null 5', 'null 7']);
  expect(filesHolding(terminal.home, ['cimaise statement', 'cimaise seal', 'tlog-proof'])).toEqual([]);

  market.clock.advance(2 * 365 * DAY_MS);
  await market.setRate(1.25);
  await (await market.signInAgain(member)).buy(painting.id, 1);
  const later = await terminalOf(member);
  await check(later);
  expect((await check(later)).years).toEqual([2026, 2027]);
  expect(await held(later)).toEqual(['2026 7', '2027 7', 'null 8']);
});

test('a backup takes the key, the proofs and the alarms to another computer', async () => {
  const { market, proxy, painting, terminal, dialogs } = await checkedScene();
  await (await dishonestOperator(market)).oversell(painting, 1);
  const view = await check(terminal);
  const passphrase = 'une phrase à moi';
  await valueOf(terminal.run('copies.backUp', { passphrase }));

  const elsewhere = await openHeadless(proxy.url, dialogs);
  await elsewhere.run('copies.restore', {});
  const { id } = await valueOf(elsewhere.run('copies.restore', { passphrase }));
  await valueOf(elsewhere.run('copies.open', { id, secret: passphrase }));
  expect(view.alarms).toHaveLength(1);
  expect(await valueOf(elsewhere.run('register.view', {}))).toEqual(view);
  expect(await keptBy(elsewhere)).toEqual(await keptBy(terminal));
});

test('a restore is no alarm: the member sees what it took, and keeps the proof of it', async () => {
  const { market, proxy, member, credentials, painting, terminal, seal } = await checkedScene();
  const folder = testFolder();
  const location = { engine: 'sqlite', file: path.join(folder, 'restored.sqlite') } as const;
  await backUp(market.database.location, path.join(folder, 'backup'));
  await member.buy(painting.id, 3);
  await seal();
  await check(terminal);
  const before = await keptBy(terminal);

  await restore(location, path.join(folder, 'backup'));
  await using restored = await reopenMarket(location, market.clock.now() + HOUR_MS);
  proxy.pointAt(restored.url);
  await terminal.run('session.signOut', {});
  await valueOf(terminal.api('session.signIn', credentials));
  expect(await check(terminal)).toMatchObject({
    alarms: [],
    last: { trouble: null },
    restores: [
      {
        declared: true,
        parts: [{ painting: painting.id, before: 8, after: 5 }],
        cents: { before: 200_00, after: 500_00 },
        read: false,
      },
    ],
  });
  await valueOf(terminal.run('register.markRestoresRead', {}));
  expect((await check(terminal)).restores).toMatchObject([{ read: true }]);
  const { restores, lists } = await keptBy(terminal);
  expect(restores[0]).toMatchObject({ statement: before.statement, works: before.works });
  expect(lists).toMatchObject(before.lists);
  await terminal.close();
});
