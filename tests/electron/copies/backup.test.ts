import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { releases } from '#tests/support/releases.ts';
import { filesHolding, filesUnder, mirrorFile } from '../support/files.ts';
import { testFolder } from '../support/folders.ts';
import { openHeadless, outcomeOf, valueOf, type Headless } from '../support/headless.ts';
import { signedIn } from '../support/scene.ts';

const passphrase = 'une phrase à moi';

const quantityOf = async (terminal: Headless) =>
  (await valueOf(terminal.run('books.portfolio', {}))).quantity;

/** A member with 5 parts and their backup. Both dialogs answer with `dialog.file`. */
async function backedUp() {
  const folder = testFolder();
  const backup = path.join(folder, 'mine.cimaise');
  const dialog: { file?: string } = { file: backup };
  const answer = () => Promise.resolve(dialog.file);
  const scene = await signedIn({ askWhereToSave: answer, askForFile: answer });
  const reference = await scene.buy(5);
  await scene.terminal.readMedia(scene.cover);
  expect(await valueOf(scene.terminal.run('copies.backUp', { passphrase }))).toEqual({
    fileName: 'mine.cimaise',
  });
  const freshComputer = () => openHeadless(scene.proxy.url, { askForFile: answer });
  return { ...scene, folder, backup, dialog, reference, freshComputer };
}

test.runIf(process.platform === 'linux')('age opens a backup, and SQLite reads what it holds', async () => {
  const { member, folder, backup, reference } = await backedUp();
  expect(readdirSync(folder)).toEqual(['mine.cimaise']);
  expect(statSync(backup).mode & 0o777).toBe(0o600);
  expect(filesHolding(folder, [member.email, reference])).toEqual([]);

  // age reads a passphrase only from a terminal, which `script` provides.
  const command = 'age --decrypt --output books.sqlite mine.cimaise';
  execFileSync('script', ['-qec', command, '/dev/null'], { cwd: folder, input: `${passphrase}\n` });
  const database = new Sqlite(path.join(folder, 'books.sqlite'), { readonly: true });
  expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
  expect(database.prepare(`SELECT format, owner ->> '$.member.email' AS email FROM backup`).all()).toEqual([
    { format: 1, email: member.email },
  ]);
  expect(database.prepare('SELECT reference_id FROM activity').pluck().all()).toContain(reference);
  database.close();
});

test('a backup opens on a fresh computer with its passphrase, and syncs on from there', async () => {
  const { terminal, proxy, member, painting, cover, credentials, dialog, reference, freshComputer } =
    await backedUp();
  const mirrored = (await member.call('books.activity')).rows.length;
  await terminal.close();
  await proxy.stop();
  const fresh = await freshComputer();
  expect(await outcomeOf(fresh.run('copies.restore', {}))).toBe('backup_encrypted');
  dialog.file = undefined;
  expect(await outcomeOf(fresh.run('copies.restore', { passphrase: 'another' }))).toBe(
    'books_wrong_passphrase',
  );
  const copy = await valueOf(fresh.run('copies.restore', { passphrase }));
  expect(copy).toMatchObject({ kind: 'current', secret: 'passphrase' });
  expect(filesHolding(fresh.home, [member.email, reference])).toEqual([]);
  await valueOf(fresh.run('copies.open', { id: String(copy?.id), secret: passphrase }));
  expect(await quantityOf(fresh)).toBe(5);
  expect(String(await fresh.readMedia(cover))).toBe('a picture');
  await valueOf(fresh.run('copies.close', {}));

  await member.buy(painting.id, 2);
  await proxy.resume();
  const asked: unknown[] = [];
  const send = fresh.connection.send.bind(fresh.connection);
  fresh.connection.send = (name, input, options) => {
    if (name === 'books.activity') asked.push(Reflect.get(input, 'after'));
    return send(name, input, options);
  };
  await valueOf(fresh.api('session.signIn', credentials));
  await valueOf(fresh.run('books.sync', {}));
  expect(await quantityOf(fresh)).toBe(7);
  expect(asked[0]).toBe(mirrored);
  expect(asked).not.toContain(0);
  expect(fresh.notices()).toEqual([]);
});

test('a backup brings back the series that the member imported', async () => {
  const { terminal, folder, backup, dialog, freshComputer } = await backedUp();
  dialog.file = path.join(folder, 'Gold.csv');
  writeFileSync(dialog.file, '2025-01-31,100\n2025-02-28,104.5');
  const gold = await valueOf(terminal.run('benchmarks.import', {}));
  expect(gold).toMatchObject({ name: 'Gold', values: [100, 104.5] });
  dialog.file = backup;
  await valueOf(terminal.run('copies.backUp', { passphrase }));
  const fresh = await freshComputer();
  const copy = await valueOf(fresh.run('copies.restore', { passphrase }));
  await valueOf(fresh.run('copies.open', { id: String(copy?.id), secret: passphrase }));
  expect(await valueOf(fresh.run('benchmarks.list', {}))).toEqual([gold]);
});

test('restoring never replaces a copy, whether its member is signed in or not', async () => {
  const { terminal, buy } = await backedUp();
  await buy(1);
  const restored = await valueOf(terminal.run('copies.restore', { passphrase }));
  expect(await quantityOf(terminal)).toBe(6);
  await valueOf(terminal.run('session.signOut', {}));
  const before = readFileSync(mirrorFile(terminal.home));
  await valueOf(terminal.run('copies.restore', { passphrase }));
  expect(readFileSync(mirrorFile(terminal.home)).equals(before)).toBe(true);
  const copies = await valueOf(terminal.run('copies.list', {}));
  expect(copies.map(({ kind }) => kind)).toEqual(['current', 'restored', 'restored']);

  await valueOf(terminal.run('copies.open', { id: String(restored?.id), secret: passphrase }));
  expect(await quantityOf(terminal)).toBe(5);
  expect(await outcomeOf(terminal.run('copies.backUp', { passphrase }))).toBe('ok');
});

test('a wrong file is refused with its cause, and leaves nothing behind', async () => {
  const { terminal, folder, backup, dialog, freshComputer } = await backedUp();
  const file = path.join(folder, 'other.cimaise');
  // The format of 0.1.0: the database in clear, then its SHA-256.
  const old = readFileSync(releases[0].file('books.cimaise'));
  const rewritten = (statement) => {
    const database = new Sqlite(old.subarray(0, -32)).exec(statement).serialize();
    return Buffer.concat([database, createHash('sha256').update(database).digest()]);
  };
  const oneLetterChanged = Buffer.from(old);
  oneLetterChanged.write('#', old.indexOf('PURCHASE'));
  const cases: [string, string | Buffer][] = [
    ['not_a_backup', ''],
    ['not_a_backup', 'date,amount\n'],
    ['not_a_backup', readFileSync(mirrorFile(terminal.home))],
    ['backup_damaged', readFileSync(backup).subarray(0, -1)],
    ['backup_damaged', readFileSync(backup).subarray(0, 50)],
    ['backup_truncated', old.subarray(0, 50)],
    ['backup_truncated', old.subarray(0, -1)],
    ['backup_damaged', oneLetterChanged],
    ['backup_damaged', rewritten(`UPDATE backup SET owner = json_set(owner, '$.member._id', '')`)],
    ['backup_damaged', rewritten(`UPDATE backup_pictures SET name = 'books.sqlite'`)],
    ['backup_newer', rewritten('UPDATE backup SET format = 2')],
    ['backup_newer', rewritten('PRAGMA user_version = 999')],
  ];
  const fresh = await freshComputer();
  dialog.file = file;
  for (const [code, content] of cases) {
    writeFileSync(file, content);
    expect(await fresh.run('copies.restore', { passphrase })).toMatchObject({
      failure: { code, error: { en: expect.stringContaining('other.cimaise') } },
    });
  }
  dialog.file = folder;
  expect(await outcomeOf(fresh.run('copies.restore', {}))).toBe('backup_unreadable');
  dialog.file = undefined;
  expect(await valueOf(fresh.run('copies.restore', {}))).toBeNull();
  expect(
    filesUnder(fresh.home).filter((each) =>
      /books|scratch|visitor-files/.test(path.relative(fresh.home, each)),
    ),
  ).toEqual([]);
});

test('a backup that cannot be written says so, and leaves no part of itself', async () => {
  const { terminal, folder, dialog } = await backedUp();
  mkdirSync(path.join(folder, 'taken.cimaise'));
  for (const name of ['taken.cimaise', 'unplugged/mine.cimaise']) {
    dialog.file = path.join(folder, name);
    expect(await outcomeOf(terminal.run('copies.backUp', { passphrase }))).toBe('cannot_write');
  }
  expect(readdirSync(folder).toSorted()).toEqual(['mine.cimaise', 'taken.cimaise']);
});
