import { existsSync } from 'node:fs';
import path from 'node:path';
import { fallbackFolder, installFallback } from './electron-fallback.mjs';
import { runStep } from './processes.mjs';
import { packageScript, readIfPresent, say, SetupError } from './project.mjs';
import { ensureSystemPackages, runtimePackages } from './system-packages.mjs';

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

/** The rule of `require('electron')`, without the download that it starts when nothing is there. */
function findElectron() {
  const program = readIfPresent(packageScript('electron/path.txt')) ?? 'electron';
  const file = path.join(process.env.ELECTRON_OVERRIDE_DIST_PATH || packageScript('electron/dist'), program);
  return { file, present: existsSync(file) };
}

/**
 * Installs Electron if need be, and makes `require('electron')` find the same one in child processes.
 * @param {import('./system-packages.mjs').SystemPackage[]} [otherPackages] Installed with its libraries.
 * @returns {Promise<string>} The executable.
 */
export async function ensureElectron(otherPackages = []) {
  await ensureSystemPackages([...runtimePackages, ...otherPackages]);
  const { file, present } = findElectron();
  if (present) return file;
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH) {
    throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is set, but ${file} does not exist.`);
  }
  // A cached fallback means that the download has already failed for this user.
  if (!existsSync(fallbackFolder)) {
    say('Downloading Electron…');
    const installer = packageScript('electron/install.js');
    if (await runStep(process.execPath, [installer], { timeout: DOWNLOAD_TIMEOUT_MS }))
      return findElectron().file;
    await installFallback();
  }
  process.env.ELECTRON_OVERRIDE_DIST_PATH = fallbackFolder;
  return path.join(fallbackFolder, 'electron');
}
