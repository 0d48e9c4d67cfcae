import { renameSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { fingerprint } from '../../../scripts/lib/bundles.mjs';
import { needsInstall } from '../../../scripts/lib/packages.mjs';
import { scratchFolder, scratchProject, writeFiles } from './scratch-project.ts';

describe('packages', () => {
  const zod = { version: '4.0.0', integrity: 'sha512-a' };
  const lock = (packages: object) => JSON.stringify({ packages });
  const project = (wanted: object) =>
    scratchFolder({
      'node_modules/.package-lock.json': lock({ 'node_modules/zod': zod }),
      'node_modules/zod/package.json': '{}',
      'package-lock.json': lock({ '': {}, 'node_modules/zod': zod, ...wanted }),
    });

  test.each([
    ['nothing changed', {}, false],
    ["another system's binary is absent", { 'node_modules/fsevents': { optional: true } }, false],
    ['a package was added', { 'node_modules/pg': { version: '8.0.0' } }, true],
    ['a version changed', { 'node_modules/zod': { ...zod, version: '4.0.1' } }, true],
    ['a checksum changed', { 'node_modules/zod': { ...zod, integrity: 'sha512-b' } }, true],
  ])('when %s', (_, wanted, expected) => {
    expect(needsInstall(project(wanted))).toBe(expected);
  });

  test.each(['node_modules', 'node_modules/zod'])('are installed when %s is missing', (name) => {
    const folder = project({});
    rmSync(path.join(folder, name), { recursive: true });
    expect(needsInstall(folder)).toBe(true);
  });

  test('are never installed through a link', () => {
    const folder = scratchFolder({ 'package-lock.json': lock({ 'node_modules/zod': zod }) });
    symlinkSync(scratchFolder(), path.join(folder, 'node_modules'), 'junction');
    expect(needsInstall(folder)).toBe(false);
  });
});

test('a build goes stale with the contents or names of its sources, and nothing else', () => {
  const folder = scratchProject({ 'vite.config.ts': '', 'shared/deep/a.ts': '1' });
  const source = path.join(folder, 'shared/deep/a.ts');
  const first = fingerprint(folder);
  utimesSync(source, 0, 0);
  writeFiles(folder, { 'tests/a.ts': '', 'shared/tsconfig.tsbuildinfo': '' });
  expect(fingerprint(folder)).toBe(first);

  writeFiles(folder, { 'shared/deep/a.ts': '2' });
  const edited = fingerprint(folder);
  renameSync(source, path.join(folder, 'shared/deep/b.ts'));
  expect(new Set([first, edited, fingerprint(folder)]).size).toBe(3);
});
