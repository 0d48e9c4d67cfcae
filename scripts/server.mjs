import path from 'node:path';
import { ensureElectron } from './lib/electron.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { run } from './lib/processes.mjs';
import { main, root } from './lib/project.mjs';

await main(async () => {
  await ensurePackages();
  const stripsTypes = 'typescript' in process.features && Boolean(process.features.typescript);
  const node = stripsTypes ? process.execPath : await ensureElectron();
  const guard = new URL('lib/orphan-guard.mjs', import.meta.url).href;
  return run(node, ['--import', guard, path.join(root, 'server/cli/main.ts'), ...process.argv.slice(2)], {
    // npm moves to the project's folder; relative paths mean the one where the user typed them.
    cwd: process.env.npm_lifecycle_event === 'server' ? process.env.INIT_CWD : process.cwd(),
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
});
