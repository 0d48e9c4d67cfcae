import { lstatSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { runStep, temporaryFolder } from './processes.mjs';
import { readIfPresent, root, say, SetupError } from './project.mjs';

/** @typedef {Record<string, { version?: string, integrity?: string, optional?: boolean }>} Packages */

/**
 * @param {string} lockFile
 * @returns {Packages}
 */
function packagesIn(lockFile) {
  return JSON.parse(readIfPresent(lockFile) ?? '{}').packages ?? {};
}

/**
 * Compares the lock file with npm's record of what it installed. Dates say nothing: git rewrites them.
 * @param {string} project
 * @returns {boolean}
 */
export function needsInstall(project) {
  const modules = path.join(project, 'node_modules');
  // A link leads to another checkout's packages, which `npm ci` would erase.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) return false;
  const installed = packagesIn(path.join(modules, '.package-lock.json'));
  return Object.entries(packagesIn(path.join(project, 'package-lock.json'))).some(([folder, wanted]) => {
    if (folder === '') return false;
    const held = installed[folder];
    // Optional packages are mostly binaries for other systems.
    if (!held) return !wanted.optional;
    return (
      held.version !== wanted.version ||
      held.integrity !== wanted.integrity ||
      !lstatSync(path.join(project, folder), { throwIfNoEntry: false })
    );
  });
}

/**
 * Installs what a folder's lock file names.
 * @param {string} folder
 */
async function installLocked(folder) {
  // The log level undoes an inherited `npm run -s`, which would hide the cause of a failure.
  const args = ['ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  // Nor may the options of an `npm install --global` or an `npm pack --dry-run` that is building us apply.
  args.push('--global=false', '--dry-run=false');
  const npm = process.env.npm_execpath;
  const installed = npm?.endsWith('npm-cli.js')
    ? await runStep(process.execPath, [npm, ...args], { cwd: folder })
    : await runStep('npm', args, { cwd: folder, shell: process.platform === 'win32' });
  if (!installed) throw new SetupError('The packages could not be installed: see the messages of npm above.');
}

export async function ensurePackages() {
  if (!needsInstall(root)) return;
  say('Installing packages…');
  await installLocked(root);
}

/**
 * Installs packages of the lock file that are meant for another system, away from the project's own.
 * @param {string[]} places As `node_modules/NAME`. They must depend on nothing.
 * @returns {Promise<string>} A folder that holds those places, and is removed at exit.
 */
export async function installApart(places) {
  const folder = temporaryFolder('packages');
  const locked = packagesIn(path.join(root, 'package-lock.json'));
  /** @type {Packages} */
  const packages = {};
  /** @type {Record<string, string>} */
  const dependencies = {};
  for (const place of places) {
    const { version, integrity } = locked[place] ?? {};
    if (!version || !integrity) throw new SetupError(`package-lock.json does not name ${place}.`);
    // Without its `os` and `cpu`, for which npm would refuse it. Its checksum stays.
    packages[place] = { version, integrity };
    dependencies[place.replace('node_modules/', '')] = version;
  }
  const lock = { lockfileVersion: 3, packages: { '': { dependencies }, ...packages } };
  writeFileSync(path.join(folder, 'package.json'), JSON.stringify({ dependencies }));
  writeFileSync(path.join(folder, 'package-lock.json'), JSON.stringify(lock));
  say(`Fetching ${Object.keys(dependencies).join(' and ')}…`);
  await installLocked(folder);
  return folder;
}
