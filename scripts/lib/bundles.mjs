import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { runStep } from './processes.mjs';
import { filesUnder, packageScript, readIfPresent, root, say, SetupError } from './project.mjs';

const sourceFolders = ['shared', 'server', 'electron', 'renderer', 'resources', 'scripts'];
const settings = ['package.json', 'package-lock.json', 'tsconfig.base.json', 'vite.config.ts'];
const dist = path.join(root, 'dist');
const stamp = path.join(dist, '.fingerprint');
const officeStamp = path.join(dist, '.office-fingerprint');

/**
 * @param {string} project
 * @param {string[]} folders
 * @returns {string} A digest of the names and contents of all that goes into a build.
 */
export function fingerprint(project, folders = sourceFolders) {
  const hash = createHash('sha256');
  for (const file of [...settings, ...folders.flatMap((folder) => filesUnder(project, folder))].sort()) {
    if (file.endsWith('.tsbuildinfo')) continue;
    const content = readFileSync(path.join(project, file));
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}

export function discardBuild() {
  rmSync(dist, { recursive: true, force: true });
}

/** @param {string[]} args */
async function viteBuild(...args) {
  const env = { ...process.env, NODE_ENV: 'production' };
  if (!(await runStep(process.execPath, [packageScript('vite/bin/vite.js'), 'build', ...args], { env }))) {
    throw new SetupError('The build failed.');
  }
}

/** The back office's page and the verifier's are all that a server run from source needs built. */
export async function buildServedPagesIfStale() {
  const sources = fingerprint(root, ['shared', 'renderer', 'scripts']);
  if (readIfPresent(officeStamp) === sources) return;
  say('Building the back office and the verifier…');
  await viteBuild('--config', path.join(root, 'scripts/lib/office-vite-config.mjs'));
  await viteBuild('--config', path.join(root, 'scripts/lib/verifier-vite-config.mjs'));
  writeFileSync(officeStamp, sources);
}

export async function build() {
  say('Building…');
  // Taken first, so that a file edited during the build leaves it stale.
  const sources = fingerprint(root);
  discardBuild();
  await buildServedPagesIfStale();
  await viteBuild();
  writeFileSync(stamp, sources);
}

export async function buildIfStale() {
  if (readIfPresent(stamp) !== fingerprint(root)) await build();
}
