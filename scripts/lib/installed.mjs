import { existsSync } from 'node:fs';
import path from 'node:path';
import { root, SetupError } from './project.mjs';

/** An installed package has no tools to build itself with. */
export function requireBuild() {
  if (existsSync(path.join(root, 'dist/server/cli.js'))) return;
  throw new SetupError(
    'This copy of Cimaise was never built. Pack or install it again, without the ignore-scripts option of npm.',
  );
}
