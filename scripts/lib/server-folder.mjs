import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './project.mjs';

/** All that the built server loads from `node_modules`. */
export const serverNativeModules = ['@napi-rs/canvas', '@node-rs/argon2', 'better-sqlite3'];

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(path.join(root, file), 'utf8'));

/**
 * The project's own lock, cut down to the native modules and their binaries for every system.
 * @returns {Record<string, { version: string }>}
 */
function lockedPackages() {
  const { packages } = readJson('package-lock.json');
  const folders = new Set(serverNativeModules.map((name) => `node_modules/${name}`));
  for (const folder of folders) {
    const { dependencies, optionalDependencies } = packages[folder];
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
      const found = [`${folder}/node_modules/${name}`, `node_modules/${name}`].find(
        (place) => place in packages,
      );
      if (found) folders.add(found);
    }
  }
  return Object.fromEntries([...folders].sort().map((folder) => [folder, packages[folder]]));
}

/**
 * Adds what the bundled server reads at run time, so that its folder works anywhere after `npm ci`.
 * @param {string} folder
 */
export function completeServerFolder(folder) {
  /** @type {(from: string, to: string, filter?: (source: string) => boolean) => void} */
  const copy = (from, to, filter) =>
    cpSync(path.join(root, from), path.join(folder, to), { recursive: true, filter });
  /** @type {(file: string, content: object) => void} */
  const write = (file, content) =>
    writeFileSync(path.join(folder, file), `${JSON.stringify(content, null, 2)}\n`);

  copy('server/money/payments/browser', 'browser', (source) => !path.basename(source).startsWith('tsconfig'));
  for (const [name, file] of Object.entries(readJson('server/money/payments/packaged-assets.json')))
    copy(`node_modules/${file}`, `browser/${name}`);
  copy('dist/office', 'office');
  copy(
    'node_modules/@expo-google-fonts/eb-garamond/400Regular/EBGaramond_400Regular.ttf',
    'fonts/garamond.ttf',
  );
  // pdfkit looks for these beside its own code.
  copy('node_modules/pdfkit/js/standard-fonts', 'standard-fonts', (source) => !source.endsWith('.mjs'));

  const packages = lockedPackages();
  const { version, license } = readJson('package.json');
  const dependencies = Object.fromEntries(
    serverNativeModules.map((name) => [name, packages[`node_modules/${name}`]?.version]),
  );
  const own = { name: 'cimaise-server', version, license, dependencies, engines: { node: '>=22.12' } };
  write('package.json', { ...own, private: true, type: 'module' });
  write('package-lock.json', {
    name: own.name,
    version,
    lockfileVersion: 3,
    requires: true,
    packages: { '': own, ...packages },
  });
}
