import { build } from './lib/bundles.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { main } from './lib/project.mjs';

await main(async () => {
  await ensurePackages();
  await build();
  return 0;
});
