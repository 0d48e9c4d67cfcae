import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { packageScript } from '../../../scripts/lib/project.mjs';
import { scratchProject } from './scratch-project.ts';

const layers = ['shared', 'server', 'electron', 'renderer'];

/** The rules that each file breaks. */
function lint(files: Record<string, string>, ...flags: string[]) {
  const args = [packageScript('oxlint/bin/oxlint'), '--format=json', ...flags, ...Object.keys(files)];
  const { stdout } = spawnSync(process.execPath, args, { cwd: scratchProject(files), encoding: 'utf8' });
  const diagnostics: { filename: string; code: string }[] = JSON.parse(stdout).diagnostics;
  return (file: string) =>
    diagnostics
      .filter(({ filename }) => filename.replaceAll('\\', '/') === file)
      .map(({ code }) => code.replace(/^.*\(|\)$/g, ''));
}

test('each layer imports only what it may, however the import is written', () => {
  const imports = layers.flatMap((layer) => [
    ...[...layers, 'tests', 'scripts']
      .filter((other) => other !== layer)
      .flatMap((other) =>
        [`#${other}/a.ts`, `../../${other}/a.ts`].map((from) => ({
          layer,
          from,
          allowed: other === 'shared',
        })),
      ),
    ...['node:fs', 'fs'].map((from) => ({
      layer,
      from,
      allowed: layer === 'server' || layer === 'electron',
    })),
    ...['electron', 'electron/main', 'electron-store'].map((from) => ({
      layer,
      from,
      allowed: layer === 'electron',
    })),
    ...['zod', '../a.ts'].map((from) => ({ layer, from, allowed: true })),
  ]);
  const cases = imports
    .flatMap(({ from, ...rest }) =>
      [
        `import { a } from '${from}'; export const b = a;`,
        `import type { A } from '${from}'; export type B = A[];`,
        `export { a } from '${from}';`,
        `export const a = await import('${from}');`,
      ].map((source) => ({ ...rest, source })),
    )
    .map((entry, index) => ({ ...entry, file: `${entry.layer}/feature/case-${index}.ts` }));

  const broken = lint(Object.fromEntries(cases.map(({ file, source }) => [file, source])));
  const rejected = (file: string) =>
    broken(file).some((rule) => /no-restricted-imports|no-nodejs-modules/.test(rule));
  expect(cases.filter(({ file, allowed }) => rejected(file) === allowed)).toEqual([]);
});

test('the window’s common code imports no feature, and not the shell', () => {
  const files = {
    'renderer/components/a.ts': `export { a } from '../features/buy/index.ts';`,
    'renderer/lib/a.ts': `export { a } from '#renderer/shell/a.ts';`,
    'renderer/lib/b.ts': `export { a } from '#server/a.ts';`,
  };
  const broken = lint(files);
  for (const file of Object.keys(files)) expect(broken(file)).toEqual(['no-restricted-imports']);
});

test('each floor of the server imports only those below it, and none imports the files that wire them', () => {
  const floors = {
    platform: 0,
    ledger: 1,
    members: 2,
    market: 3,
    money: 4,
    works: 5,
    office: 6,
    practice: 6,
  };
  const cases = Object.entries(floors)
    .flatMap(([floor, level]) => [
      ...Object.entries(floors).flatMap(([other, otherLevel]) =>
        [`#server/${other}/a.ts`, `../../${other}/a.ts`].map((from) => ({
          floor,
          from,
          allowed: other === floor || otherLevel < level,
        })),
      ),
      ...['#server/app.ts', '../../app.ts', '#renderer/a.ts', 'electron'].map((from) => ({
        floor,
        from,
        allowed: false,
      })),
    ])
    .map((entry, index) => ({ ...entry, file: `server/${entry.floor}/domain/case-${index}.ts` }));
  const source = (from) => `import type { A } from '${from}'; export type B = A[];`;
  const broken = lint(Object.fromEntries(cases.map(({ file, from }) => [file, source(from)])));
  expect(
    cases.filter(({ file, allowed }) => broken(file).includes('no-restricted-imports') === allowed),
  ).toEqual([]);
});

test('the terminal’s files import each other in no circle, even of types', () => {
  const folders = ['electron', 'renderer', 'shared'];
  const files = folders.flatMap((folder) => [
    [`${folder}/a.ts`, `import type { B } from '#${folder}/b.ts'; export type A = B[];`],
    [`${folder}/b.ts`, "import type { A } from './a.ts'; export interface B { a: A }"],
  ]);
  const broken = lint(Object.fromEntries(files));
  for (const folder of folders) expect(broken(`${folder}/a.ts`), folder).toContain('no-cycle');
});

test('the conventions and the type-aware rules reject what they should', () => {
  const cases = [
    ['filename-case', 'server/badName.ts', 'export const a = 1;'],
    ['no-default-export', 'server/default.ts', 'export default 1;'],
    ['no-explicit-any', 'server/any.ts', 'export const a: any = 1;'],
    ['no-non-null-assertion', 'server/assertion.ts', 'export const a = [1].at(0)!;'],
    ['no-floating-promises', 'server/floating.ts', 'export const a = async () => {}; a();'],
    ['no-floating-promises', 'tests/floating.ts', 'export const a = async () => {}; a();'],
    ['no-misused-promises', 'server/misused.ts', 'export const a = (p: Promise<boolean>) => (p ? 1 : 2);'],
    [
      'switch-exhaustiveness-check',
      'server/switch.ts',
      'export function a(n: 1 | 2) { switch (n) { case 1: } }',
    ],
    [
      'rules-of-hooks',
      'renderer/hook.tsx',
      "import { useId } from 'react'; export function A({ on }) { if (on) useId(); }",
    ],
  ];
  const broken = lint(Object.fromEntries(cases.map(([, file, source]) => [file, source])), '--type-aware');
  for (const [rule, file] of cases) expect(broken(file), file).toContain(rule);
});
