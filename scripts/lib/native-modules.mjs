import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import path from 'node:path';
import { filesUnder, SetupError } from './project.mjs';

/** The systems that Electron is built for, as Node names them, each with the name that napi-rs gives it. */
const systems = new Map([
  ['linux-x64', 'linux-x64-gnu'],
  ['linux-arm64', 'linux-arm64-gnu'],
  ['win32-x64', 'win32-x64-msvc'],
  ['win32-arm64', 'win32-arm64-msvc'],
  ['darwin-x64', 'darwin-x64'],
  ['darwin-arm64', 'darwin-arm64'],
]);

/**
 * What the native modules load on a system.
 * @param {string} system As `win32-x64`.
 * @returns {{ name: string, file: string }[]} Each a package, and a path inside it.
 */
export function nativeFiles(system) {
  const napi = systems.get(system);
  if (!napi) {
    throw new SetupError(
      `Cimaise cannot be packaged for ${system}, only for ${[...systems.keys()].join(', ')}.`,
    );
  }
  const canvas = `@napi-rs/canvas-${napi}`;
  return [
    { name: 'better-sqlite3', file: `prebuilds/${system}.node` },
    { name: 'better-sqlite3-multiple-ciphers', file: `prebuilds/${system}.node` },
    { name: 'keytar', file: `prebuilds/${system}/keytar.node` },
    { name: `@node-rs/argon2-${napi}`, file: `argon2.${napi}.node` },
    { name: canvas, file: `skia.${napi}.node` },
    ...(system.startsWith('win32') ? [{ name: canvas, file: 'icudtl.dat' }] : []),
  ];
}

/**
 * The system that a program or a library runs on, from its header: ELF, Mach-O or PE.
 * @param {string} file
 * @returns {string | undefined} Undefined if the file is absent, or is for no system that we package for.
 */
export function systemOf(file) {
  if (!existsSync(file)) return undefined;
  const header = Buffer.alloc(4096);
  const descriptor = openSync(file, 'r');
  readSync(descriptor, header);
  closeSync(descriptor);
  /** @type {(offset: number, hex: string) => boolean} */
  const holds = (offset, hex) => header.toString('hex', offset, offset + hex.length / 2) === hex;

  const elf = holds(0, '7f454c46');
  if (elf && holds(18, '3e00')) return 'linux-x64';
  if (elf && holds(18, 'b700')) return 'linux-arm64';
  if (holds(0, 'cffaedfe07000001')) return 'darwin-x64';
  if (holds(0, 'cffaedfe0c000001')) return 'darwin-arm64';
  const pe = holds(0, '4d5a') && header.readUInt32LE(0x3c);
  if (pe && holds(pe, '504500006486')) return 'win32-x64';
  if (pe && holds(pe, '5045000064aa')) return 'win32-arm64';
  return undefined;
}

/**
 * Refuses a `node_modules` folder that lacks a native file of this system, or holds any other binary.
 * @param {string} modules
 * @param {string} system
 */
export function checkNativeFiles(modules, system) {
  const needed = nativeFiles(system).map(({ name, file }) => `${name}/${file}`);
  const held = filesUnder(modules, '.').map((file) => path.posix.normalize(file));
  const faults = [
    ...needed.filter((file) => !held.includes(file)).map((file) => `${file} is missing`),
    ...held
      .filter((file) => file.endsWith('.node'))
      .flatMap((file) => {
        if (!needed.includes(file)) return [`${file} does not belong in it`];
        const found = systemOf(path.join(modules, file));
        return found === system ? [] : [`${file} is built for ${found ?? 'an unknown system'}`];
      }),
  ];
  if (faults.length > 0) {
    throw new SetupError([`The package for ${system} has the wrong native modules:`, ...faults].join('\n  '));
  }
}
