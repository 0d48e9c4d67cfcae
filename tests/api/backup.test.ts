import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { expect, onTestFinished } from 'vitest';
import { buildApp } from '#server/app.ts';
import { audit } from '#server/office/audit.ts';
import { backUp } from '#server/office/backup/backup.ts';
import { restore } from '#server/office/backup/restore.ts';
import { listChanges } from '#server/platform/changes/changes.ts';
import { appliedMigrations, migrate } from '#server/platform/database/migrate.ts';
import { migrations } from '#server/platform/database/migrations/index.ts';
import { connectDatabase, DATABASE_FILE } from '#server/platform/database/open.ts';
import { storeFile } from '#server/platform/files/files.ts';
import { openMarketplace, readIdentity } from '#server/platform/marketplace.ts';
import { apiClient } from '#tests/support/api.ts';
import { emptyDatabase } from '#tests/support/database.ts';
import { temporaryFolder } from '#tests/support/folders.ts';
import { test } from '#tests/support/market-test.ts';
import { standingBids } from '#tests/support/selling-load.ts';
import { runServerCommand } from '#tests/support/server-process.ts';

async function places() {
  const [folder, target] = [temporaryFolder(), await emptyDatabase()];
  onTestFinished(folder.remove);
  onTestFinished(target.remove);
  return { folder: folder.path, file: join(folder.path, 'market.backup'), target };
}

async function inside(location, work) {
  const db = connectDatabase(location);
  return work(db).finally(() => db.destroy());
}

/** Every row of every table that the database itself lists, but for the secret that no backup holds. */
async function everything(db) {
  const tables: Record<string, string[]> = {};
  for (const { name } of await db.introspection.getTables()) {
    if (name === 'token_secret') continue;
    const { rows } = await sql<object>`select * from ${sql.id(name)}`.execute(db);
    tables[name] = rows.map((row) => JSON.stringify({ ...row, epoch: undefined })).toSorted();
  }
  return tables;
}

async function command(database, ...args) {
  const { code, stdout } = await runServerCommand([...args, ...database.args, '--json'], database.env);
  return { code, ...JSON.parse(stdout) };
}

test('a backup taken under load restores, passes the audit, and trading goes on', async ({ market }) => {
  const { file, target } = await places();
  const sellers = await standingBids(market, { sellersEach: 2, partsEach: 2000 });
  const sold = [];
  const sell = async ({ member, sale }) => sold.push((await member.call('order.sell', sale)).reference_id);
  await Promise.all(sellers.map(sell));
  const before = [...sold];
  const backup = { done: false };
  const load = sellers.map(async (seller) => {
    for (let turn = 0; turn < 1900 && !backup.done; turn += 1) await sell(seller);
  });
  const taken = await command(market.database, 'backup', file, '--plain').finally(() => (backup.done = true));
  await Promise.all(load);
  expect(taken).toMatchObject({ code: 0, ok: true, bytes: statSync(file).size });
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);

  expect(await command(target, 'restore', file)).toMatchObject({
    code: 0,
    rows: taken.rows,
    audit: { ok: true },
  });
  const { config, clock } = market.context;
  const restored = await openMarketplace({ database: target.location, config, clock });
  onTestFinished(() => restored.db.destroy());
  const trades = await restored.db.selectFrom('trades').select('ask').where('ask', 'is not', null).execute();
  const kept = trades.map(({ ask }) => ask);
  expect(kept).toEqual(expect.arrayContaining(before));
  expect(sold).toEqual(expect.arrayContaining(kept));
  expect([before.length < kept.length, kept.length < sold.length]).toEqual([true, true]);
  expect(await listChanges(restored, { limit: 5 })).toMatchObject([
    { command: 'restore', arguments: [file] },
  ]);
  const [was, is] = [await readIdentity(market.context), await readIdentity(restored)];
  expect(is).toEqual({ ...was, epoch: expect.not.stringMatching(was.epoch) });

  await using app = await buildApp(restored);
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  for (const { member, sale } of sellers) {
    const { email, password } = member;
    const { access_token } = await apiClient(url).call('session.signIn', { email, password });
    const order = await apiClient(url, access_token).call('order.sell', sale);
    expect(order.state).toBe('FILLED');
  }
  expect((await audit(restored)).differences).toEqual([]);
});

test('every row of every table survives a move to SQLite and back', async ({ market }) => {
  const { folder, file, target } = await places();
  const [{ member, sale }] = await standingBids(market, { sellersEach: 1, partsEach: 2 });
  await member.call('order.sell', sale);
  const cover = await storeFile(market.context, { extension: 'png', content: randomBytes(70_000) });
  await market.addPainting({
    cover,
    title_fr: 'L’Été\n"\\\u2028🖼',
    description_en: '0123',
    width_um: 2 ** 40,
  });
  const many = Array.from({ length: 2001 }, (_, count) => ({ key: `key ${count}`, count, resets_at: 0 }));
  await market.context.db.insertInto('throttles').values(many).execute();

  const between = { engine: 'sqlite' as const, file: join(folder, 'between', DATABASE_FILE) };
  await backUp(market.database.location, file);
  await restore(between, file);
  await backUp(between, file);
  await restore(target.location, file);
  const { settings, ...before } = await everything(market.context.db);
  expect(await inside(target.location, everything)).toEqual({
    ...before,
    // What a restore changes on purpose: see restore.test.ts.
    sessions: [],
    transfer_references: before.members.map(() => expect.stringContaining('CIM-')),
    settings: [...settings, expect.stringContaining('payouts_held_since')],
  });
});

test('a bad file is refused, and leaves the database ready for a good one', async ({ market }) => {
  const { folder, file, target } = await places();
  await market.addMember();
  await storeFile(market.context, { extension: 'png', content: randomBytes(200_000) });
  await backUp(market.database.location, file);
  const good = readFileSync(file);
  const text = gunzipSync(good).toString();
  const body = text.slice(0, text.lastIndexOf('{"sha256"'));
  const sealed = (lines) =>
    gzipSync(`${lines}${JSON.stringify({ sha256: createHash('sha256').update(lines).digest('hex') })}\n`);
  const richer = body.replace('"EURO",100000,0]', '"EURO",100001,0]');

  const bad = join(folder, 'bad');
  await expect(restore(target.location, bad)).rejects.toThrow('does not exist');
  await expect(restore(target.location, folder)).rejects.toThrow('is a folder');
  for (const [content, cause] of [
    ['', 'is not a Cimaise backup'],
    ['title,year\n', 'is not a Cimaise backup'],
    [good.subarray(0, -5000), 'its end is missing'],
    [Buffer.from(good).fill(0, good.length - 5000, good.length - 4990), 'is damaged'],
    [gzipSync(body), 'its checksum is wrong or missing'],
    [gzipSync(text.replace('100000', '100001')), 'its checksum is wrong or missing'],
    [sealed(body.replace('"version":1', '"version":2')), 'a newer release'],
    [sealed(body.replace('"migrations":[', '"migrations":["9999-later",')), 'a newer release'],
    [sealed(body.replace('"table":"members"', '"table":"others"')), 'others does not fit'],
    [sealed(body.replace(/^\{"table":"members".*\n/m, '')), 'could not be filled'],
    [sealed(richer), /fail the audit.* is 100001, but should be 100000/],
  ] as const) {
    writeFileSync(bad, content);
    await expect(restore(target.location, bad)).rejects.toThrow(cause);
    if (target.location.engine === 'sqlite') expect(existsSync(target.location.file)).toBe(false);
    else expect(await inside(target.location, everything)).toEqual({});
  }
  expect((await restore(target.location, bad, { despiteAudit: true })).audit.ok).toBe(false);

  const before = await everything(market.context.db);
  await expect(restore(market.database.location, file)).rejects.toThrow('already holds a marketplace');
  expect(await everything(market.context.db)).toEqual(before);
});

test('a backup replaces only a backup, and only once it is whole', async ({ market }) => {
  const { folder, file } = await places();
  const { location } = market.database;
  writeFileSync(file, 'something else');
  await expect(backUp(location, file)).rejects.toThrow('is not a backup');
  await expect(backUp(location, join(folder, 'absent', 'file'))).rejects.toThrow('does not exist');
  writeFileSync(file, '');
  await backUp(location, file);
  const first = readFileSync(file);
  await expect(backUp(location, file, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
  expect([readdirSync(folder), readFileSync(file)]).toEqual([['market.backup'], first]);
});

test('an earlier release’s database is backed up as it is, and upgraded when restored', async () => {
  const [{ file, target }, { target: old }] = [await places(), await places()];
  const { engine } = old.location;
  const names = Object.keys(migrations).toSorted();
  const earlier = names.slice(0, -1);
  await expect(backUp(old.location, file)).rejects.toThrow('There is no marketplace');
  await inside(old.location, async (db) => {
    await migrate(db, engine, Object.fromEntries(earlier.map((name) => [name, migrations[name]])));
    await sql`insert into marketplace values (1, 'id', 'epoch', 'secret', 0)`.execute(db);
  });
  await backUp(old.location, file);
  await restore(target.location, file);
  expect(await inside(old.location, (db) => appliedMigrations(db, engine))).toEqual(earlier);
  expect(await inside(target.location, (db) => appliedMigrations(db, engine))).toEqual(names);
});
