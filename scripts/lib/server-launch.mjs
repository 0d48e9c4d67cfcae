import path from 'node:path';
import { ensureElectron } from './electron.mjs';
import { run } from './processes.mjs';
import { root } from './project.mjs';

/**
 * Runs the server's command line with our own arguments, on Electron's Node if this one cannot.
 * @param {string} script Relative to the project.
 * @param {{ nodeSuffices: boolean, cwd: string | undefined }} options
 * @returns {Promise<number>} Its exit code.
 */
export async function runServer(script, { nodeSuffices, cwd }) {
  const node = nodeSuffices ? process.execPath : await ensureElectron();
  const guard = new URL('orphan-guard.mjs', import.meta.url).href;
  return run(node, ['--import', guard, path.join(root, script), ...process.argv.slice(2)], {
    cwd,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
}
