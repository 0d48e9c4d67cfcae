import { buildIfStale } from './lib/bundles.mjs';
import { ensureElectron } from './lib/electron.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { run } from './lib/processes.mjs';
import { main } from './lib/project.mjs';
import { requireDisplay, windowLaunch } from './lib/window.mjs';

await main(async () => {
  await ensurePackages();
  const electron = await ensureElectron();
  await buildIfStale();
  requireDisplay('npm start');
  const { args, env } = windowLaunch();
  return run(electron, [...args, ...process.argv.slice(2)], { env });
});
