import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect } from '@playwright/test';
import { copyWithMetadata } from '../support/app-image.ts';
import { projectRoot, temporaryFolder } from '../support/folders.ts';
import { startMarket } from '../support/market.ts';
import { exec, PACKAGED_SERVER, packagedApp } from '../support/packaged.ts';
import { skipUnlessLinux } from '../support/programs.ts';
import { expectLoaded, goTo } from '../support/screens.ts';
import { buyAndExport } from '../support/shipped-flow.ts';
import { test } from '../support/terminal.ts';

test.skip(skipUnlessLinux('the packaged app'));

let packaged;
let copy;
test.beforeAll(async () => {
  copy = temporaryFolder().path;
  packaged = await packagedApp();
});
// Not with Electron's Node, which takes an archive for a folder.
test.afterAll(() => exec('rm', ['-rf', copy]));

test('the fuses are set', async () => {
  const wire = await getCurrentFuseWire(path.join(packaged.shipped, 'cimaise'));
  const wanted = {
    RunAsNode: '0',
    EnableNodeOptionsEnvironmentVariable: '0',
    EnableNodeCliInspectArguments: '0',
    GrantFileProtocolExtraPrivileges: '0',
    EnableCookieEncryption: '1',
    OnlyLoadAppFromAsar: '1',
    EnableEmbeddedAsarIntegrityValidation: '1',
  };
  const found = Object.keys(wanted).map((name) => [name, String.fromCharCode(wire[FuseV1Options[name]])]);
  expect(Object.fromEntries(found)).toEqual(wanted);
});

test('it holds only what runs', () => {
  const archive = path.join(packaged.shipped, 'resources/app.asar');
  const list = (folder) =>
    readdirSync(path.join(archive, folder), { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? list(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
    );
  const files = list('');
  const named = (pattern) => files.filter((file) => pattern.test(file)).map((file) => path.basename(file));
  expect(readdirSync(archive).sort()).toEqual(['dist', 'node_modules', 'package.json']);
  expect(named(/\.(map|tsx?|c|cc|cpp|h|gyp)$/)).toEqual([]);
  expect(named(/\.node$/).sort()).toEqual([
    `argon2.linux-${process.arch}-gnu.node`,
    'keytar.node',
    // SQLite for the practice market, and SQLite with ciphers for the books.
    `linux-${process.arch}.node`,
    `linux-${process.arch}.node`,
    `skia.linux-${process.arch}-gnu.node`,
  ]);
  expect(files).toEqual(
    expect.arrayContaining(
      ['office/index.html', 'verifier.html', 'fonts/garamond.ttf'].map((name) => `/dist/server/${name}`),
    ),
  );
  // The terminal's ten, and the server's one.
  expect(named(/\.ttf$/)).toHaveLength(11);
  expect(named(/_400Regular\.ttf$/)).toHaveLength(8);
  const licences = (file) => readFileSync(path.join(archive, 'dist', file), 'utf8');
  expect(licences('renderer/LICENSES.md')).toContain('lightweight-charts');
  expect(licences('electron/licenses/main.md')).toContain('electron-store');
  expect(readdirSync(path.join(packaged.shipped, 'locales'))).toEqual(['en-GB.pak', 'en-US.pak', 'fr.pak']);

  const { devDependencies } = JSON.parse(readFileSync(path.join(projectRoot, 'package.json'), 'utf8'));
  const bundled = readdirSync(path.join(archive, 'node_modules')).filter((name) => name in devDependencies);
  // pdfkit loads this one itself.
  expect(bundled).toEqual(['fflate']);
});

test('it opens the distributor’s marketplace, unless the environment or the member chooses another', async ({
  launch,
}) => {
  test.slow();
  const shippedMetadata = readFileSync(
    path.join(packaged.shipped, 'resources/app.asar/package.json'),
    'utf8',
  );
  expect(JSON.parse(shippedMetadata).cimaise).toEqual({ defaultServer: PACKAGED_SERVER });
  await using market = await startMarket({ now: Date.now() });
  const executable = await copyWithMetadata(packaged.folder, copy, {
    cimaise: { defaultServer: market.url },
  });
  await market.addPainting({ title_en: 'The distributor’s' });
  await using other = await startMarket({ now: Date.now() });
  await other.addPainting({ title_en: 'Another' });
  const titles = async ({ bridge }) =>
    (await bridge('api', 'paintings.list')).value.data.paintings.map(({ title }) => title.en);

  const overridden = await launch({ executable, server: other.url });
  expect(await overridden.app.evaluate(({ app }) => app.isPackaged)).toBe(true);
  expect(await titles(overridden)).toEqual(['Another']);
  const plain = await overridden.relaunch({ server: undefined });
  expect(await titles(plain)).toEqual(['The distributor’s']);
  await plain.bridge('run', 'settings.chooseMarketplace', { address: null });

  await test.step('on the practice market, the sample collector buys and exports', async () => {
    const terminal = await plain.relaunch();
    const { page } = terminal;
    await expect(page.getByText('Practice: the money is not real')).toBeVisible({ timeout: 90_000 });
    expect(await terminal.bridge('api', 'practice.signIn')).toMatchObject({ ok: true });
    await goTo(page, '/user/portfolio');
    await expect(page.getByRole('table', { name: 'My works' })).toBeVisible();
    await expectLoaded(page);
    await terminal.screenshot('packaged-portfolio');
    await buyAndExport(terminal);
  });
});
