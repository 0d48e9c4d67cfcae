import { existsSync } from 'node:fs';
import { capture, findProgram, runStep } from './processes.mjs';
import { isRoot, say, SetupError } from './project.mjs';

/**
 * A Debian package, and the program, shared library or file that shows it is there on any distribution.
 * @typedef {{ name: string } & ({ program: string } | { library: string } | { file: string })} SystemPackage
 */

/** @type {SystemPackage[]} */
export const runtimePackages = [
  { name: 'libgtk-3-0', library: 'libgtk-3.so.0' },
  { name: 'libnss3', library: 'libnss3.so' },
  { name: 'libasound2', library: 'libasound.so.2' },
  { name: 'libgbm1', library: 'libgbm.so.1' },
  { name: 'libsecret-1-0', library: 'libsecret-1.so.0' },
];

/**
 * What the tests need besides PostgreSQL, which a contributor may go without. Add test tools here.
 * @type {SystemPackage[]}
 */
export const testPackages = [
  { name: 'xvfb', program: 'Xvfb' },
  { name: 'poppler-utils', program: 'pdftoppm' },
  { name: 'dbus', program: 'dbus-daemon' },
  { name: 'gnome-keyring', program: 'gnome-keyring-daemon' },
  { name: 'beancount', program: 'bean-check' },
  { name: 'libreoffice-calc', program: 'localc' },
  { name: 'sqlite3', program: 'sqlite3' },
  { name: 'age', program: 'age' },
  { name: 'chromium', program: 'chromium' },
  { name: 'git', program: 'git' },
  { name: 'openssl', program: 'openssl' },
  { name: 'golang-go', program: 'go' },
  { name: 'golang-golang-x-mod-dev', file: '/usr/share/gocode/src/golang.org/x/mod/sumdb' },
];

/** @param {SystemPackage[]} packages */
export async function ensureSystemPackages(packages) {
  if (process.platform !== 'linux') return;
  const ldconfig = findProgram('ldconfig', ['/sbin', '/usr/sbin']);
  const libraries = ldconfig ? capture(ldconfig, ['-p']).output : '';
  const missing = packages.filter((wanted) => {
    if ('program' in wanted) return !findProgram(wanted.program);
    if ('file' in wanted) return !existsSync(wanted.file);
    // Without a linker cache we cannot tell, and the loader will name what it lacks.
    return libraries !== '' && !libraries.includes(`${wanted.library} `);
  });
  if (missing.length > 0) await installSystemPackages(missing.map(({ name }) => name));
}

/**
 * Installs as root, and otherwise fails with the command to run.
 * @param {string[]} names
 */
export async function installSystemPackages(names) {
  if (!findProgram('apt-get')) {
    throw new SetupError(`Install your system's equivalent of these Debian packages: ${names.join(' ')}`);
  }
  const install = () => ['install', '-y', '--no-install-recommends', ...names.map(currentName)];
  if (!isRoot) {
    throw new SetupError(
      `System packages are missing. Install them, then try again:\n\n  sudo apt-get update && sudo apt-get ${install().join(' ')}\n`,
    );
  }
  say(`Installing system packages: ${names.join(' ')}…`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  // One unreachable source fails the update, though the others may hold all that we need.
  await runStep('apt-get', ['update', '-qq'], options);
  if (!(await runStep('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=300', ...install()], options))) {
    throw new SetupError(`This failed: apt-get ${install().join(' ')}`);
  }
}

/**
 * Debian 13 and Ubuntu 24.04 added `t64` to the names of some libraries.
 * @param {string} name
 */
function currentName(name) {
  const renamed = `${name}t64`;
  return name.startsWith('lib') && capture('apt-cache', ['show', renamed]).output ? renamed : name;
}
