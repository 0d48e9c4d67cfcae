import { build, buildIfStale } from './lib/bundles.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { main } from './lib/project.mjs';

await main(async () => {
  await ensurePackages();
  await (process.argv.includes('--if-stale') ? buildIfStale() : build());
  return 0;
});
