import { buildServedPagesIfStale, discardBuild } from './lib/bundles.mjs';
import { ensureElectron } from './lib/electron.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { run } from './lib/processes.mjs';
import { main, packageScript } from './lib/project.mjs';
import { requireDisplay } from './lib/window.mjs';

await main(async () => {
  await ensurePackages();
  await ensureElectron();
  requireDisplay('npm run dev');
  // Development bundles land in dist too, and must not pass for a finished build.
  discardBuild();
  await buildServedPagesIfStale();
  return run(process.execPath, [packageScript('vite/bin/vite.js'), ...process.argv.slice(2)]);
});
