import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { atExit } from './processes.mjs';
import { root } from './project.mjs';

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(path.join(root, file), 'utf8'));

/**
 * A copy of the build and of the packages that it loads, for electron-builder to pack. On the checkout itself it is
 * slower, and silently leaves native binaries out when `node_modules` is a link.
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
  const packages = Object.entries(readJson('package-lock.json').packages)
    .filter(([place, { dev, peer }]) => place && !dev && !peer && place !== 'node_modules/electron')
    .map(([place]) => place)
    // Binaries for other systems are not installed.
    .filter((place) => existsSync(path.join(root, place)));
  for (const place of ['dist', ...packages]) {
    cpSync(path.join(root, place), path.join(folder, place), { recursive: true, dereference: true });
  }
  return folder;
}
