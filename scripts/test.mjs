import path from 'node:path';
import { build, buildIfStale } from './lib/bundles.mjs';
import { startDisplay, startKeychain } from './lib/desktop.mjs';
import { ensureElectron } from './lib/electron.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { startPostgres } from './lib/postgres.mjs';
import { atExit, run } from './lib/processes.mjs';
import { filesUnder, main, packageScript, root, say, SetupError } from './lib/project.mjs';
import { testPackages } from './lib/system-packages.mjs';
import { servicesFor } from './lib/test-selection.mjs';

/** All three run even when one fails, so that a single pass shows everything to fix. */
async function check() {
  const tools = [
    { title: 'Format', script: 'oxfmt/bin/oxfmt', flag: '--check' },
    { title: 'Lint', script: 'oxlint/bin/oxlint', flag: '--type-aware' },
    { title: 'Types', script: 'typescript/bin/tsc', flag: '-b' },
  ];
  const failed = [];
  for (const { title, script, flag } of tools) {
    say(`\n▸ ${title}`);
    if ((await run(process.execPath, [packageScript(script), flag])) !== 0) failed.push(title);
  }
  if (failed.length > 0) say(`\nFailed: ${failed.join(', ')}`);
  return failed.length > 0 ? 1 : 0;
}

/** @param {string[]} args */
async function vitest(args) {
  say('\n▸ Vitest');
  const electron = await ensureElectron(testPackages);
  const needs = servicesFor(args, filesUnder(root, 'tests'));
  const services = needs.keychain ? await startKeychain() : {};
  if (needs.postgres && !process.env.TEST_DATABASE_URL) {
    services.TEST_DATABASE_URL = await startPostgres();
    if (!services.TEST_DATABASE_URL) {
      atExit(() =>
        say(
          'SKIPPED: the API tests on PostgreSQL (api-postgres). Install PostgreSQL or set TEST_DATABASE_URL.',
        ),
      );
    }
  }
  return runOnElectronNode(electron, 'vitest/vitest.mjs', ['run', ...args], services);
}

/** @param {string[]} args */
async function e2e(args) {
  say('\n▸ Playwright');
  const electron = await ensureElectron(testPackages);
  await buildIfStale();
  const [display, keychain] = await Promise.all([startDisplay(), startKeychain()]);
  return runOnElectronNode(electron, '@playwright/test/cli.js', ['test', ...args], {
    ...display,
    ...keychain,
  });
}

/**
 * Tests run on the Node that the product runs on, whichever one the contributor has.
 * @param {string} electron
 * @param {string} script
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} services
 */
function runOnElectronNode(electron, script, args, services) {
  // Tests start the server from its source many times; the cache spares compiling it again.
  const NODE_COMPILE_CACHE = path.join(root, '.cache', 'compiled');
  // No server that a test or a benchmark starts may call the real ECB.
  const ECB_RATES_URL = 'off';
  const env = { ...process.env, ...services, NODE_COMPILE_CACHE, ECB_RATES_URL, ELECTRON_RUN_AS_NODE: '1' };
  return run(electron, [packageScript(script), ...args], { env });
}

/**
 * The everyday loop: it needs no PostgreSQL, keychain, display or build.
 * @param {string[]} args
 */
async function quick(args) {
  return (await check()) || vitest(['--project', 'unit', '--project', 'api-sqlite', ...args]);
}

async function everything() {
  const failure = (await check()) || (await vitest([]));
  if (failure) return failure;
  await build();
  return e2e([]);
}

await main(async () => {
  const [name, ...args] = process.argv.slice(2);
  const step =
    name === undefined ? everything : new Map(Object.entries({ quick, check, vitest, e2e })).get(name);
  if (!step) {
    throw new SetupError(
      `Unknown step "${name}". Usage: npm test [-- quick | check | vitest [ARGS] | e2e [ARGS]]`,
    );
  }
  await ensurePackages();
  return step(args);
});
