import { buildServedPagesIfStale } from './lib/bundles.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { main } from './lib/project.mjs';
import { runServer } from './lib/server-launch.mjs';

await main(async () => {
  await ensurePackages();
  if (process.argv[2] === 'serve') await buildServedPagesIfStale();
  return runServer('server/main.ts', {
    nodeSuffices: 'typescript' in process.features && Boolean(process.features.typescript),
    // npm moves to the project's folder; relative paths mean the one where the user typed them.
    cwd: process.env.npm_lifecycle_event === 'server' ? process.env.INIT_CWD : process.cwd(),
  });
});
