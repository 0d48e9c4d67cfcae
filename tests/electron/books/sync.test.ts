import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { openEncrypted, openForReading, using } from '#electron/books/database.ts';
import { readPaintings, readRates } from '#electron/books/prices.ts';
import { SYNC_PAGE } from '#electron/books/sync.ts';
import { PICTURES_FOLDER } from '#electron/copies/folders.ts';
import { readFile } from '#server/platform/files/files.ts';
import { findCode, readCode } from '#shared/certificates/statement.ts';
import { DAY_MS } from '#shared/time.ts';
import { purchaseWithPicture } from '#tests/support/certificates.ts';
import { addDeposits } from '#tests/support/feed.ts';
import { projectRoot } from '#tests/support/folders.ts';
import { membersMirror } from '#tests/support/mirror-keys.ts';
import { filesUnder, mirrorFile, overwrite } from '../support/files.ts';
import { openHeadless, outcomeOf, valueOf } from '../support/headless.ts';
import { openScene, signedIn, signedInWithoutStream } from '../support/scene.ts';

const sync = (terminal) => valueOf(terminal.run('books.sync', {}));
const rowCount = async (terminal) =>
  (await valueOf(terminal.run('books.history', { tab: 'FINANCE', offset: 0, limit: 1 }))).total;
const keptFile = (terminal) => filesUnder(terminal.home).find((file) => /set-aside-\d+\.sqlite$/.test(file));

const read = async (file, work) => using(openForReading(await membersMirror(file)), work);
const valueIn = (file, query) => read(file, (database) => database.prepare(query).pluck().get());

test('daily prices and rates are mirrored, and asked for only when they have changed', async () => {
  const { terminal, proxy, market, member, painting } = await signedInWithoutStream();
  for (const usdPerEuro of [1.1, 1.2]) {
    await market.setRate(usdPerEuro);
    await (await market.signInAgain(member)).buy(painting.id, 1);
    await sync(terminal);
    market.clock.advance(DAY_MS);
  }
  await read(mirrorFile(terminal.home), (database) => {
    const { days, values } = readRates(database);
    expect(values).toEqual([1_100_000, 1_200_000]);
    expect(readPaintings(database)).toMatchObject([{ closes: { days, values: [100_00, 100_00] } }]);
  });
  proxy.seen.length = 0;
  await sync(terminal);
  expect(proxy.requestsTo('/member/series')).toEqual([]);
});

test('a certificate that was never opened saves offline, with its picture, from the mirror alone', async () => {
  const { market, proxy } = await openScene();
  const { buyer, reference_id } = await purchaseWithPicture(market);
  const terminal = await openHeadless(proxy.url);
  await valueOf(terminal.api('session.signIn', { email: buyer.email, password: buyer.password }));
  await sync(terminal);
  await expect.poll(() => valueIn(mirrorFile(terminal.home), 'SELECT count(*) FROM certificates')).toBe(1);
  await sync(terminal);
  await proxy.stop();
  expect(proxy.requestsTo('/member/certificates')).toHaveLength(1);
  rmSync(path.join(path.dirname(mirrorFile(terminal.home)), PICTURES_FOLDER), {
    recursive: true,
    force: true,
  });

  const { fileName } = await valueOf(terminal.run('certificate.save', { reference_id }));
  const pdf = readFileSync(path.join(terminal.home, fileName));
  const statement = readCode(findCode(pdf.toString('latin1')));
  expect(statement).toMatchObject({ reference: reference_id, parts: 21 });
  expect(pdf.includes(await readFile(market.context, `files/${statement.picture}.jpg`))).toBe(true);
});

test('a long sync counts its rows, and a short one shows no count', async () => {
  const { terminal, market, member, buy } = await signedInWithoutStream();
  const shown = [];
  terminal.state.on('state', ({ sync: { progress } }) => progress && shown.push(progress));
  await buy(1);
  await addDeposits(market, member, 2 * SYNC_PAGE);
  await sync(terminal);
  const total = 2 * SYNC_PAGE + 2;
  expect([...new Set(shown)]).toEqual([2, SYNC_PAGE + 2].map((done) => ({ step: 'rows', done, total })));
  expect(terminal.state.now.sync.progress).toBeUndefined();
});

test.each([
  ['a recent row', 1, (terminal) => terminal],
  ['an old row', SYNC_PAGE + 1, (terminal) => terminal.restart()],
])('when %s changes under the same epoch, the old copy is kept and named', async (_case, later, then) => {
  const { terminal, market, member, db } = await signedInWithoutStream();
  await addDeposits(market, member, later);
  await sync(terminal);
  await sql`drop trigger activity_no_update`.execute(db);
  await db.updateTable('activity').set({ total: 999_99 }).where('seq', '=', 1).execute();

  const next = await then(terminal);
  await sync(next);
  await expect.poll(next.notices).toEqual([expect.stringMatching(/no longer matches/)]);
  expect(await rowCount(next)).toBe(later + 1);
  expect(next.notices()).toEqual([expect.stringContaining(keptFile(next))]);
  const firstAmount = 'SELECT total_amount FROM activity WHERE seq = 1';
  expect(await valueIn(keptFile(next), firstAmount)).toBe(1000_00);
  expect(await valueIn(mirrorFile(next.home), firstAmount)).toBe(999_99);
});

test('a digest that the rows do not bear out sets nothing aside', async () => {
  const { terminal, proxy } = await signedIn();
  proxy.fail('/member/activity/digest', { status: 200, body: { data: { digest: 'wrong' } } });
  await sync(terminal);
  expect(keptFile(terminal)).toBeUndefined();
});

test('damage that a report meets after the books have opened is set aside, and the report still answers', async () => {
  const { terminal, buy } = await signedInWithoutStream();
  await buy(5);
  const file = mirrorFile(terminal.home);
  const database = openEncrypted(await membersMirror(file));
  database.pragma('wal_checkpoint(TRUNCATE)');
  const page = database.prepare(`SELECT rootpage FROM sqlite_schema WHERE name = 'series'`).pluck().get();
  const size = database.pragma('page_size', { simple: true });
  database.close();
  overwrite(file, (page - 1) * size, size);

  expect(await valueOf(terminal.run('books.values', {}))).toHaveLength(1);
  expect(await valueOf(terminal.run('books.portfolio', {}))).toMatchObject({ quantity: 5 });
  expect(terminal.notices()).toEqual([expect.stringMatching(/damaged/)]);
});

test('books from a newer version are left alone, and the member is told why', async () => {
  const { terminal } = await signedIn();
  await terminal.close();
  const file = mirrorFile(terminal.home);
  openEncrypted(await membersMirror(file))
    .exec('PRAGMA user_version = 999')
    .close();
  const before = readFileSync(file);

  const next = await terminal.restart();
  expect(await outcomeOf(next.run('books.sync', {}))).toBe('books_newer');
  expect(await outcomeOf(next.run('books.sync', {}))).toBe('books_newer');
  expect(await outcomeOf(next.run('books.portfolio', {}))).toBe('books_newer');
  expect(next.state.now.sync.failure?.error.en).toMatch(/newer version/);
  await next.close();
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a full disk is told while it lasts, loses nothing, and the books catch up when there is room', async () => {
  const { terminal, market, member } = await signedIn({
    workerFile: (name) =>
      path.join(
        projectRoot,
        name === 'mirror-writer'
          ? 'tests/electron/support/small-disk-writer.ts'
          : `electron/workers/${name}.ts`,
      ),
  });
  const full = `${mirrorFile(terminal.home)}.full`;
  writeFileSync(full, '');
  await addDeposits(market, member, 500);
  expect(await outcomeOf(terminal.run('books.sync', {}))).toBe('books_disk_full');
  expect(await outcomeOf(terminal.run('books.sync', {}))).toBe('books_disk_full');
  expect(await rowCount(terminal)).toBe(1);
  expect(terminal.state.now.sync.failure?.error.en).toMatch(/disk is full.*Nothing is lost/);

  rmSync(full);
  await sync(terminal);
  expect(await rowCount(terminal)).toBe(501);
  expect(terminal.state.now.sync.failure).toBeUndefined();
  expect(await valueIn(mirrorFile(terminal.home), 'PRAGMA integrity_check')).toBe('ok');
});
