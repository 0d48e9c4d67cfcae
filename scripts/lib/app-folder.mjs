import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { nativeFiles } from './native-modules.mjs';
import { installApart } from './packages.mjs';
import { atExit } from './processes.mjs';
import { root, SetupError } from './project.mjs';

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(path.join(root, file), 'utf8'));

/** @type {(from: string, to: string) => void} */
const copy = (from, to) => cpSync(from, to, { recursive: true, dereference: true });

/**
 * The places in `node_modules` of what the app loads. A package that names an `os` is one system's binary.
 * @returns {{ place: string, os?: string[] }[]}
 */
function shippedPackages() {
  return Object.entries(readJson('package-lock.json').packages)
    .filter(([place, { dev, peer }]) => place && !dev && !peer && place !== 'node_modules/electron')
    .map(([place, { os }]) => ({ place, os }));
}

/**
 * A copy of the build and of the packages that it loads, for electron-builder to pack. On the checkout itself it is
 * slower, and silently leaves native binaries out when `node_modules` is a link. `stageNativeModules` completes the
 * copy for each system.
 * @returns {string} A folder that is removed at exit.
 */
export function stageApp() {
  mkdirSync(path.join(root, '.cache'), { recursive: true });
  const folder = mkdtempSync(path.join(root, '.cache', 'app-'));
  atExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

  const { name, productName, desktopName, version, description, license, type, main, dependencies } =
    readJson('package.json');
  const metadata = {
    name,
    productName,
    desktopName,
    version,
    description,
    license,
    type,
    main,
    dependencies,
  };
  writeFileSync(path.join(folder, 'package.json'), JSON.stringify(metadata, null, 2));
  const packages = shippedPackages().flatMap(({ place, os }) => (os ? [] : [place]));
  for (const place of ['dist', ...packages].filter((each) => existsSync(path.join(root, each)))) {
    copy(path.join(root, place), path.join(folder, place));
  }
  return folder;
}

/**
 * Gives the staged app the native modules of one system, in place of any other's.
 * @param {string} folder From `stageApp`.
 * @param {string} system As `win32-x64`.
 */
export async function stageNativeModules(folder, system) {
  const needed = nativeFiles(system).map(({ name, file }) => ({ place: `node_modules/${name}`, file }));
  if (path.resolve(folder) === path.resolve(root)) {
    throw new SetupError('Package with `npm run package`, which gives electron-builder a copy of the app.');
  }
  const earlier = [
    ...needed.map(({ place }) => `${place}/prebuilds`),
    ...shippedPackages().flatMap(({ place, os }) => (os ? [place] : [])),
  ];
  for (const place of earlier) rmSync(path.join(folder, place), { recursive: true, force: true });
  // npm has installed only this machine's.
  const absent = needed.map(({ place }) => place).filter((place) => !existsSync(path.join(root, place)));
  const fetched = absent.length > 0 ? await installApart(absent) : root;
  for (const { place, file } of needed) {
    const source = absent.includes(place) ? fetched : root;
    // A package that is one system's binary goes in whole.
    const part = existsSync(path.join(folder, place)) ? path.join(place, file) : place;
    copy(path.join(source, part), path.join(folder, part));
  }
}
