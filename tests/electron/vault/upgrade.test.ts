import { cpSync, promises, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import stubborn from 'stubborn-fs';
import { expect, test, vi } from 'vitest';
import { openEncrypted, using } from '#electron/books/database.ts';
import { Unreachable } from '#electron/marketplace/http.ts';
import { openSettings } from '#electron/storage/settings.ts';
import { Keyring } from '#electron/vault/keyring.ts';
import { MemberFiles } from '#electron/vault/member-files.ts';
import { encryptHome } from '#electron/vault/upgrade.ts';
import { releases } from '#tests/support/releases.ts';
import { filesHolding, filesUnder, mirrorFile, overwrite } from '../support/files.ts';
import { testFolder } from '../support/folders.ts';
import { openHeadless, valueOf } from '../support/headless.ts';
import { losableKeychain, noKeychain } from '../support/keychains.ts';

/** Calls `listener` before each change that `work` makes to a file. */
async function watchingDisk(work, listener) {
  const { rename } = stubborn.retry;
  using renames = vi.spyOn(stubborn.retry, 'rename').mockImplementation((options) => {
    listener();
    return rename(options);
  });
  const real = { writeFile: promises.writeFile, rm: promises.rm };
  for (const [name, change] of Object.entries(real)) {
    promises[name] = (...args) => {
      listener();
      return Reflect.apply(change, promises, args);
    };
  }
  syncBuiltinESMExports();
  await work().finally(() => {
    Object.assign(promises, real);
    syncBuiltinESMExports();
  });
  expect(renames).toHaveBeenCalled();
}

const [release] = releases;
const about = release.about();
const { origin, credentials, painting } = about;
const traces = [credentials.email, about.payment, painting, 'wallet_amount', 'SQLite format'];
const offline = { origin, locate: () => Promise.reject(new Unreachable(false)) };
const oldKeychain = () => losableKeychain(new Map(Object.entries(about.keychain.entries)));
const rowsOf = (database) => using(database, () => database.prepare('SELECT * FROM activity').all());

/** The data folder of 0.1.0, with a watchlist and a remembered address. */
function oldHome() {
  const home = release.unpack('home.zip', testFolder());
  const owner = Object.keys(about.keychain.entries)[0].slice(origin.length + 1);
  const own = { desks: { [owner]: { watchlist: [painting] } }, rememberedEmail: credentials.email };
  openSettings(home, about.preferences).savePreferences({ ...about.preferences, ...own });
  return { home, own };
}

const vaultOf = async (home, keychain) =>
  (await Keyring.of(path.dirname(mirrorFile(home)), keychain)).openUnasked();

test('the first launch encrypts all that 0.1.0 kept, and loses none of it', async () => {
  const { home, own } = oldHome();
  for (const trace of traces) expect(filesHolding(home, [trace])).not.toEqual([]);
  const first = await openHeadless(origin, { home, venue: offline, keychain: oldKeychain() });
  expect(filesHolding(home, traces)).toEqual([]);
  const terminal = await first.restart();
  expect(terminal.state.now).toMatchObject({ preferences: own, secret: null, notices: [] });
  expect(await valueOf(terminal.run('books.portfolio', {}))).toMatchObject(about.portfolio);
  expect((await valueOf(terminal.api('paintings.list', {}))).keptAt).not.toBeNull();
});

test('no picture that 0.1.0 cached is left to tell a work, and those of held works are kept', async () => {
  const { home } = oldHome();
  const [held, seen] = ['a', 'b'].map((digit) => `${digit.repeat(64)}.jpg`);
  using(new Sqlite(mirrorFile(home)), (mirror) =>
    mirror.exec(`UPDATE paintings SET label = json_set(label, '$.cover_img', 'files/${held}')`),
  );
  for (const name of [held, seen]) writeFileSync(path.join(home, 'media', name), `picture ${name}`);
  const cached = readdirSync(path.join(home, 'media'));

  const keychain = oldKeychain();
  await encryptHome(home, keychain, about.preferences);
  expect(filesUnder(home).filter((file) => cached.includes(path.basename(file)))).toEqual([]);
  expect(filesHolding(home, [held, seen])).toEqual([]);
  const pictures = MemberFiles.in(await vaultOf(home, keychain));
  expect(String(await pictures.get(held))).toBe(`picture ${held}`);
  expect(await pictures.get(seen)).toBeUndefined();
});

test('with no keychain, its books still open as a copy', async () => {
  const { home } = oldHome();
  const terminal = await openHeadless(origin, { home, venue: offline, keychain: noKeychain });
  const [{ id }] = await valueOf(terminal.run('copies.list', {}));
  await valueOf(terminal.run('copies.open', { id }));
  expect(await valueOf(terminal.run('books.portfolio', {}))).toMatchObject(about.portfolio);
  expect(filesHolding(home, traces)).toEqual([]);
});

test('whatever step a kill comes at, the next launch ends with the same files and no clear one', async () => {
  const { home } = oldHome();
  const { preferences } = openSettings(home, about.preferences);
  const keychain = oldKeychain();
  const rows = rowsOf(new Sqlite(mirrorFile(home)));
  // A kill leaves the disk and the keychain as they stand, so each is copied before every change.
  const kills: { home: string; keychain: typeof keychain }[] = [];
  const copyState = () => {
    const left = testFolder();
    cpSync(home, left, { recursive: true });
    kills.push({ home: left, keychain: losableKeychain(new Map(keychain.entries)) });
  };
  await watchingDisk(() => encryptHome(home, keychain, preferences), copyState);
  expect(kills.length).toBeGreaterThan(20);

  async function contentOf(state) {
    const vault = await vaultOf(state.home, state.keychain);
    if (!vault) throw new Error('The key is lost');
    const names = filesUnder(vault.folder).map((file) => path.relative(vault.folder, file));
    const files = await Promise.all(
      // A picture's name depends on the key.
      names
        .toSorted()
        .map(async (name) => [name.replace(/(?<=^pictures).*/, ''), String(await vault.read(name))]),
    );
    return { files, rows: rowsOf(openEncrypted({ file: mirrorFile(state.home), key: vault.mirrorKey })) };
  }
  const { files } = await contentOf({ home, keychain });
  for (const killed of kills) {
    await encryptHome(killed.home, killed.keychain, preferences);
    expect(await contentOf(killed)).toEqual({ files, rows });
    expect(filesHolding(killed.home, traces)).toEqual([path.join(killed.home, 'settings.json')]);
  }
});

test('rows that a crash left in the journal are kept, and so is a damaged mirror, byte for byte', async () => {
  const running = oldHome().home;
  const database = new Sqlite(mirrorFile(running)).exec(`UPDATE activity SET note = 'only in the journal'`);
  const home = testFolder();
  cpSync(running, home, { recursive: true });
  const rows = rowsOf(database);
  const damaged = mirrorFile(home).replace('books.', 'books.set-aside-1.');
  writeFileSync(damaged, readFileSync(mirrorFile(home)));
  overwrite(damaged, 0, 4096);
  const bytes = readFileSync(damaged);

  const keychain = oldKeychain();
  await encryptHome(home, keychain, about.preferences);
  const vault = await vaultOf(home, keychain);
  expect(filesHolding(home, ['only in the journal', 'PURCHASE'])).toEqual([]);
  expect(rowsOf(openEncrypted({ file: mirrorFile(home), key: String(vault?.mirrorKey) }))).toEqual(rows);
  expect((await vault?.read(damaged))?.equals(bytes)).toBe(true);
});
