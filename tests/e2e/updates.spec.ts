import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { manifestName } from '#electron/updates/feed.ts';
import { PASSWORD } from '../support/api.ts';
import { appImages } from '../support/app-image.ts';
import { temporaryFolder } from '../support/folders.ts';
import { memberWithHistory } from '../support/history.ts';
import { startMarket } from '../support/market.ts';
import { packagedApp } from '../support/packaged.ts';
import { skipUnlessLinux } from '../support/programs.ts';
import { expectAccessible, expectTidy } from '../support/screens.ts';
import { test } from '../support/terminal.ts';
import { startFeed } from '../support/update-feed.ts';

test.skip(skipUnlessLinux('updates'));

const MANIFEST = manifestName('latest', process.platform, process.arch);
const NOTES = '- Faster exports.\n- <b>Tags</b> stay text.\n[fr]\n- Des exports plus rapides.';

test('version N refuses bad updates, then becomes N+1 and keeps everything', async ({ launch }) => {
  test.setTimeout(300_000);
  const { folder, executable } = await packagedApp();
  const scratch = temporaryFolder().path;
  using cleaning = new DisposableStack();
  // Not with Electron's Node, which takes an archive for a folder.
  cleaning.defer(() => void spawnSync('rm', ['-rf', scratch]));
  using feed = await startFeed();
  await using market = await startMarket({ now: Date.now() });
  const { member } = await memberWithHistory(market);

  const pack = await appImages(folder, scratch);
  const cimaise = { updates: { url: feed.url, key: feed.key } };
  const installed = path.join(scratch, 'Cimaise.AppImage');
  const current = pack(installed, { version: '1.1.0', cimaise });
  const next = pack(feed.file('cimaise-1.2.0.AppImage'), { version: '1.2.0', cimaise });
  const digest = () => createHash('sha512').update(readFileSync(installed)).digest('base64');
  const downloads = () => feed.requests.filter((name) => name === next.url).length;
  function publish(version, name = MANIFEST) {
    const rest = `files: ${JSON.stringify([next])}\nreleaseNotes: ${JSON.stringify(NOTES)}`;
    writeFileSync(feed.file(name), `version: ${version}\n${rest}\n`);
    feed.sign();
  }

  let terminal = await launch({
    executable: installed,
    server: market.url,
    env: { XDG_CACHE_HOME: scratch },
  });
  const { app, page, home } = terminal;
  const dialog = page.getByRole('dialog');
  const press = (name) => page.getByRole('button', { name }).click();
  const check = () => terminal.bridge('run', 'updates.check');
  async function look(name) {
    await expectTidy(page);
    await terminal.screenshot(`updates-${name}`);
  }
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
  await terminal.bridge('run', 'books.sync');
  const partsHeld = async () =>
    ((await terminal.bridge('run', 'books.portfolio')) as { value?: { quantity: number } }).value?.quantity;
  const held = await partsHeld();
  expect(held).toBeGreaterThan(0);

  await test.step('a downgrade, a pre-release, and a missing or bad signature, download nothing', async () => {
    publish('1.0.0');
    publish('1.3.0-beta.1', manifestName('beta', process.platform, process.arch));
    await app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('updates')?.click());
    await expect(dialog).toContainText('Cimaise is up to date');

    publish('1.2.0');
    rmSync(feed.file(`${MANIFEST}.sig`));
    await press('Check again');
    await expect(dialog.getByRole('alert')).toContainText('does not carry the publisher’s signature');
    await look('unsigned');

    publish('1.2.0');
    appendFileSync(feed.file(MANIFEST), '\n');
    await check();
    await expect(dialog.getByRole('alert')).toContainText('does not carry the publisher’s signature');
    expect(downloads()).toBe(0);
  });

  await test.step('a file damaged on the feed is refused', async () => {
    publish('1.2.0');
    appendFileSync(feed.file(next.url), '!');
    await check();
    await expect(dialog.getByRole('alert')).toContainText('not the one that the publisher signed');
    truncateSync(feed.file(next.url), next.size);
  });

  await test.step('a sound one shows its progress and notes, and waits for the member', async () => {
    const finish = feed.hold();
    await press('Check again');
    await expect(dialog).toContainText('Downloading version 1.2.0… 50%');
    await expect(dialog).toContainText('<b>Tags</b> stay text.');
    await look('downloading');
    finish();
    await press('Later');
    await press('Update ready');
    await expectAccessible(page);
    await look('ready');
  });

  await test.step('a file damaged while it waited is refused too', async () => {
    appendFileSync(path.join(scratch, 'cimaise-updater/pending', next.url), '!');
    await press('Restart and update');
    await expect(dialog.getByRole('alert')).toContainText('not the one that the publisher signed');
    expect(digest()).toBe(current.sha512);
    await check();
  });

  await test.step('quitting installs nothing, and N still works', async () => {
    await terminal.bridge('run', 'preferences.update', { language: 'fr', theme: 'light' });
    await terminal.resize(900, 700);
    await expect(dialog).toContainText('Des exports plus rapides.');
    await look('ready-fr');
    terminal = await terminal.relaunch();
    expect(digest()).toBe(current.sha512);
    expect(await terminal.bridge('run', 'books.sync')).toMatchObject({ ok: true });
    await check();
    expect(downloads()).toBe(3);
  });

  await test.step('on consent N+1 replaces it and starts by itself', async () => {
    await market.pause();
    await terminal.page.getByRole('button', { name: 'Mise à jour prête' }).click();
    const pid = () => readFileSync(path.join(scratch, 'pid'), 'utf8');
    const earlier = pid();
    await terminal.page
      .getByRole('button', { name: 'Redémarrer et mettre à jour' })
      .click({ noWaitAfter: true });
    try {
      await expect
        .poll(() => readFileSync(path.join(home, 'logs/main.log'), 'utf8'))
        .toContain('Cimaise 1.2.0');
    } finally {
      // Playwright can drive only what it has started.
      if (pid() !== earlier) process.kill(Number(pid()), 'SIGKILL');
    }
    expect(digest()).toBe(next.sha512);
  });

  await test.step('N+1 has the settings, the mirror while offline, and the sign-in', async () => {
    terminal = await terminal.relaunch();
    expect(await terminal.bridge('run', 'terminal.state')).toMatchObject({
      value: { version: '1.2.0', preferences: { language: 'fr', theme: 'light' } },
    });
    expect(await partsHeld()).toBe(held);
    await market.resume();
    await terminal.bridge('run', 'terminal.reconnect');
    expect(await terminal.bridge('run', 'books.sync')).toMatchObject({ ok: true });
    await check();
    expect(await terminal.bridge('run', 'terminal.state')).toMatchObject({
      value: { update: { status: 'current' } },
    });
    await terminal.close();
  });

  await test.step('an archive, and a build without a feed, say that they do not update', async () => {
    pack(installed, { version: '1.1.0' });
    for (const [program, words] of [
      [executable, 'cannot update itself'],
      [installed, 'Automatic updates are off'],
    ]) {
      const other = await launch({ executable: program, server: market.url });
      await expect(async () => {
        await other.app.evaluate(({ Menu }) =>
          Menu.getApplicationMenu()?.getMenuItemById('updates')?.click(),
        );
        await expect(other.page.getByRole('dialog')).toContainText(words, { timeout: 500 });
      }).toPass();
      await other.close();
    }
  });
});
