// For root, on a Linux machine where the other commands run as an ordinary user.
import { main } from './lib/project.mjs';
import { ensureSystemPackages, runtimePackages, testPackages } from './lib/system-packages.mjs';

await main(async () => {
  await ensureSystemPackages([
    ...runtimePackages,
    ...(process.argv.includes('--runtime') ? [] : testPackages),
  ]);
  return 0;
});
