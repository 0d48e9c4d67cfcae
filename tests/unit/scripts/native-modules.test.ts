import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { stageNativeModules } from '../../../scripts/lib/app-folder.mjs';
import { checkNativeFiles, nativeFiles, systemOf } from '../../../scripts/lib/native-modules.mjs';
import { root } from '../../../scripts/lib/project.mjs';
import { scratchFolder } from './scratch-project.ts';

const systems = ['linux', 'win32', 'darwin'].flatMap((name) => [`${name}-x64`, `${name}-arm64`]);
/** keytar's package holds a real binary for each system. */
const binaryOf = (system) => path.join(root, `node_modules/keytar/prebuilds/${system}/keytar.node`);

function modulesFor(system) {
  const folder = scratchFolder();
  for (const { name, file } of nativeFiles(system)) cpSync(binaryOf(system), path.join(folder, name, file));
  return folder;
}

test.each(systems)('a binary for %s is known by its header, and a whole set passes', (system) => {
  expect(systemOf(binaryOf(system))).toBe(system);
  expect(() => checkNativeFiles(modulesFor(system), system)).not.toThrow();
});

test('a 32-bit binary, a text and a missing file are for no system of ours', () => {
  const files = [binaryOf('win32-ia32'), binaryOf('linux-ia32'), import.meta.filename, binaryOf('none')];
  expect(files.map(systemOf)).toEqual(Array(4).fill(undefined));
});

test('every package that the lock file keeps for one system is among the native files', () => {
  const { packages } = JSON.parse(readFileSync(path.join(root, 'package-lock.json'), 'utf8'));
  const needed = systems.flatMap(nativeFiles).map(({ name }) => `node_modules/${name}`);
  const locked = Object.keys(packages).filter(
    (place) => !packages[place].dev && /-(linux-\w+64-gnu|win32-\w+64-msvc|darwin-\w+)$/.test(place),
  );
  expect(needed.filter((place) => !(place in packages))).toEqual([]);
  expect(locked.filter((place) => !needed.includes(place) && !place.includes('riscv'))).toEqual([]);
});

test.each([
  'better-sqlite3/prebuilds/win32-x64.node',
  'better-sqlite3-multiple-ciphers/prebuilds/win32-x64.node',
  'keytar/prebuilds/win32-x64/keytar.node',
  '@node-rs/argon2-win32-x64-msvc/argon2.win32-x64-msvc.node',
  '@napi-rs/canvas-win32-x64-msvc/skia.win32-x64-msvc.node',
  '@napi-rs/canvas-win32-x64-msvc/icudtl.dat',
])('a Windows package without %s is refused', (file) => {
  const modules = modulesFor('win32-x64');
  rmSync(path.join(modules, file));
  expect(() => checkNativeFiles(modules, 'win32-x64')).toThrow(`${file} is missing`);
});

test('so is one that holds another system’s binary, under its own name or the right one', () => {
  const modules = modulesFor('darwin-arm64');
  cpSync(binaryOf('linux-x64'), path.join(modules, 'keytar/prebuilds/linux-x64/keytar.node'));
  cpSync(binaryOf('darwin-x64'), path.join(modules, 'better-sqlite3/prebuilds/darwin-arm64.node'));
  expect(() => checkNativeFiles(modules, 'darwin-arm64')).toThrow(
    /darwin-arm64\.node is built for darwin-x64\n.*linux-x64\/keytar\.node does not belong/,
  );
});

test('a system that Electron is not built for is refused by name', () => {
  expect(() => nativeFiles('win32-ia32')).toThrow('cannot be packaged for win32-ia32');
});

test('staging one system’s modules removes those of the system packed before it', async () => {
  const own = `${process.platform}-${process.arch}`;
  const app = scratchFolder();
  const modules = path.join(app, 'node_modules');
  cpSync(modulesFor(own === 'win32-x64' ? 'linux-x64' : 'win32-x64'), modules, { recursive: true });
  mkdirSync(path.join(modules, 'keytar/lib'));
  writeFileSync(path.join(modules, 'keytar/lib/keytar.js'), 'kept');
  await stageNativeModules(app, own);
  expect(() => checkNativeFiles(modules, own)).not.toThrow();
  expect(readFileSync(path.join(modules, 'keytar/lib/keytar.js'), 'utf8')).toBe('kept');
});
