import path from 'node:path';
import { stageApp } from './lib/app-folder.mjs';
import { buildIfStale } from './lib/bundles.mjs';
import { distributorSettings } from './lib/distribution.mjs';
import { ensureElectron } from './lib/electron.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { findProgram, run } from './lib/processes.mjs';
import { main, packageScript, readIfPresent, root, SetupError } from './lib/project.mjs';

const TEST_BUILD = '--test-build';

/**
 * A release holds the declared Electron, which electron-builder fetches and checks itself.
 * @param {boolean} testBuild
 * @returns {Promise<Record<string, string>>}
 */
async function electronSettings(testBuild) {
  await ensureElectron();
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!folder) return {};
  const declared = JSON.parse(readIfPresent(packageScript('electron/package.json')) ?? '{}').version;
  const found = readIfPresent(path.join(folder, 'version'))?.trim().replace(/^v/, '');
  if (!found) throw new SetupError(`${folder} has no file named "version", so its Electron is unknown.`);
  if (found !== declared && !testBuild) {
    throw new SetupError(
      `A release needs Electron ${declared}, and ${folder} holds ${found}.\n` +
        `Remove that folder or ELECTRON_OVERRIDE_DIST_PATH to download it, or add ${TEST_BUILD} for a package ` +
        'that you will not distribute.',
    );
  }
  return { electronDist: folder, electronVersion: found };
}

await main(async () => {
  const args = process.argv.slice(2);
  const testBuild = args.includes(TEST_BUILD);
  const { version } = JSON.parse(readIfPresent(path.join(root, 'package.json')) ?? '{}');
  const distributor = distributorSettings(process.env, version, testBuild);
  await ensurePackages();
  const settings = {
    ...distributor,
    ...(await electronSettings(testBuild)),
    ...(testBuild && { artifactName: '${name}-${version}-test-${os}-${arch}.${ext}' }),
  };
  await buildIfStale();
  // A workflow passes an unset secret as an empty one, which electron-builder would take for a certificate's path.
  const given = Object.entries(process.env).filter(([, value]) => value !== '');
  return run(
    process.execPath,
    [
      packageScript('electron-builder/cli.js'),
      '--publish=never',
      `--config.directories.app=${stageApp()}`,
      ...Object.entries(settings).map(([key, value]) => `--config.${key}=${value}`),
      ...args.filter((arg) => arg !== TEST_BUILD),
    ],
    // The system's 7-Zip spares a download.
    { env: { ELECTRON_BUILDER_7ZIP_PATH: findProgram('7za'), ...Object.fromEntries(given) } },
  );
});
