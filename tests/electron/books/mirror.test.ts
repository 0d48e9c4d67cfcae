import { randomUUID } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { SYNC_PAGE } from '#electron/books/sync.ts';
import { appendActivity } from '#server/ledger/activity.ts';
import { transact } from '#server/platform/context.ts';
import { failure } from '#shared/failures/failure.ts';
import { euros } from '#tests/support/books.ts';
import { filesUnder, mirrorFile, overwrite } from '../support/files.ts';
import { outcomeOf, valueOf, type Headless } from '../support/headless.ts';
import { signedIn, signedInWithoutStream } from '../support/scene.ts';

const setAside = ({ home }: Headless) =>
  filesUnder(home).filter((file) => /set-aside-\d+\.sqlite$/.test(file));

test('offline after a restart, the member has the portfolio, kept answers and an export', async () => {
  const { terminal, proxy, member, buy } = await signedIn();
  const reference = await buy(5);
  const fresh = await valueOf(terminal.api('paintings.market', { type: 'primary', limit: 6 }));
  await proxy.stop();

  const next = await terminal.restart();
  expect(next.state.now.member).toMatchObject({ _id: member.id, wallet_amount: euros(50_000) });
  expect(await valueOf(next.run('books.portfolio', {}))).toMatchObject({ quantity: 5, cost: euros(50_000) });
  expect(await valueOf(next.api('paintings.market', { limit: 6, type: 'primary' }))).toMatchObject({
    data: fresh.data,
    keptAt: expect.any(Number),
  });
  expect(await outcomeOf(next.api('paintings.market', { type: 'secondary' }))).toBe('offline');
  const saved = await valueOf(next.run('exports.save', { format: 'csv', list: { tab: 'PURCHASE' } }));
  expect(saved?.rows).toBe(1);
  expect(readFileSync(path.join(next.home, String(saved?.fileName)), 'utf8')).toContain(reference);
  expect(next.state.now).toMatchObject({
    connection: { status: 'offline' },
    sync: { lastAt: expect.any(Number) },
  });
});

test('it reconnects by itself and fetches what it missed', async () => {
  const { terminal, proxy, member, painting } = await signedIn();
  await proxy.stop();
  expect(await outcomeOf(terminal.run('books.sync', {}))).toBe('offline');
  await member.buy(painting.id, 3);

  const changed = new Promise((resolve) => terminal.state.once('books', resolve));
  await proxy.resume();
  await changed;
  expect(await valueOf(terminal.run('books.portfolio', {}))).toMatchObject({ quantity: 3 });
});

test('the window hears of the books only when they change, and whether only prices did', async () => {
  const { terminal, market, painting, reserve } = await signedInWithoutStream();
  const events: string[] = [];
  terminal.state.on('books', (changed) => events.push(changed));
  const confirmation = await reserve(1);
  await valueOf(terminal.run('books.sync', {}));
  expect(events).toEqual([]);
  await valueOf(terminal.api('purchase.confirm', confirmation, randomUUID()));
  await valueOf(terminal.run('books.sync', {}));
  expect(events).toEqual(['all']);
  await market.context.db
    .insertInto('valuations')
    .values({ painting_id: painting.id, day: '2020-01-01', part_price: 90_00 })
    .execute();
  await valueOf(terminal.run('books.sync', {}));
  expect(events).toEqual(['all', 'prices']);
});

test('a sync that a purchase overtakes brings its prices, and the next one its row', async () => {
  const { terminal, proxy, member, painting } = await signedInWithoutStream();
  const events: string[] = [];
  terminal.state.on('books', (changed) => events.push(changed));

  const bought = proxy.interrupt('/member/paintings', 'delay', () => member.buy(painting.id, 1));
  await Promise.all([bought, valueOf(terminal.run('books.sync', {}))]);
  expect(await valueOf(terminal.run('books.portfolio', {}))).toMatchObject({ quantity: 0, holdings: [] });
  await valueOf(terminal.run('books.sync', {}));
  expect(await valueOf(terminal.run('books.portfolio', {}))).toMatchObject({ quantity: 1 });
  expect(events).toEqual(['prices', 'all']);
});

test.each([
  ['its first 4 KB', (file: string) => overwrite(file, 0, 4096)],
  ['all but its first 4 KB', (file: string) => overwrite(file, 4096, statSync(file).size - 4096)],
])('a mirror with %s overwritten is kept aside and rebuilt', async (_case, damage) => {
  const { terminal, buy } = await signedIn();
  await buy(5);
  await terminal.close();
  damage(mirrorFile(terminal.home));
  const damaged = readFileSync(mirrorFile(terminal.home));

  const next = await terminal.restart();
  expect(await valueOf(next.run('books.portfolio', {}))).toMatchObject({ quantity: 5 });
  expect(next.notices()).toEqual([expect.stringMatching(/damaged/)]);
  expect(setAside(next).map((file) => readFileSync(file).equals(damaged))).toEqual([true]);
});

test('a mirror that cannot be rebuilt yet does not pass for an empty account', async () => {
  const { terminal, proxy } = await signedIn();
  await terminal.close();
  await proxy.stop();
  overwrite(mirrorFile(terminal.home), 0, 4096);
  expect(await outcomeOf((await terminal.restart()).run('books.portfolio', {}))).toBe('offline');
});

test('when the marketplace is restored from a backup, the earlier copy is kept', async () => {
  const { terminal, db, buy } = await signedIn();
  await buy(5);
  await db.updateTable('marketplace').set({ epoch: 'restored' }).execute();
  await valueOf(terminal.run('books.sync', {}));
  expect(terminal.notices()).toEqual([expect.stringMatching(/no longer matches/)]);
  expect(setAside(terminal)).toHaveLength(1);
  expect(await valueOf(terminal.run('books.portfolio', {}))).toMatchObject({ quantity: 5 });
});

test('an export can be cancelled, and one that cannot be written names its file', async () => {
  const answers = [undefined, path.join(import.meta.dirname, 'no-such-folder', 'mine.csv')];
  const { terminal } = await signedIn({ askWhereToSave: () => Promise.resolve(answers.shift()) });
  expect(
    await valueOf(terminal.run('exports.save', { format: 'csv', list: { tab: 'PURCHASE' } })),
  ).toBeNull();
  await expect(
    valueOf(terminal.run('exports.save', { format: 'csv', list: { tab: 'PURCHASE' } })),
  ).rejects.toThrow(/export_no_folder.*mine\.csv/);
});

test('a sync of several pages that is cut off resumes where it stopped', async () => {
  const { terminal, proxy, market, member } = await signedInWithoutStream();
  await transact(market.context, async (tx) => {
    for (let row = 0; row <= SYNC_PAGE; row += 1) {
      await appendActivity(tx, {
        member_id: member.id,
        entry_id: null,
        kind: 'PURCHASE',
        reference: `R${row}`,
        total: 1,
        rate: null,
      });
    }
  });
  proxy.seen.length = 0;
  const secondPage = `/member/activity?after=${SYNC_PAGE + 1}&limit=${SYNC_PAGE}`;
  proxy.fail(secondPage, { status: 500, body: failure('internal') }, 1);
  expect(await outcomeOf(terminal.run('books.sync', {}))).toBe('internal');
  await valueOf(terminal.run('books.sync', {}));

  expect(proxy.requestsTo('/member/activity')).toHaveLength(3);
  const history = await valueOf(terminal.run('books.history', { tab: 'PURCHASE', offset: 0, limit: 1 }));
  expect(history.total).toBe(SYNC_PAGE + 1);
});
