import path from 'node:path';
import { ensureElectron } from './lib/electron.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { run } from './lib/processes.mjs';
import { main, root } from './lib/project.mjs';

await main(async () => {
  await ensurePackages();
  return run(await ensureElectron(), [path.join(root, 'tests/fixtures/make.ts')], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', TEST_DATABASE: 'sqlite' },
  });
});
