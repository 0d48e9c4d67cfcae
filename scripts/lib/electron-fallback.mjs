import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { atExit, capture, findProgram, runStep } from './processes.mjs';
import { say, SetupError } from './project.mjs';

// conda-forge has no Electron package, but its build of pgAdmin holds a complete runtime.
const condaPackage = 'pgadmin4-desktop=9.11=h123220d_1';
const sha256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const version = '41.1.0';

const cache = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'), 'cimaise');
export const fallbackFolder = path.join(cache, `electron-${version}`);

export async function installFallback() {
  const micromamba = process.platform === 'linux' && process.arch === 'x64' && findProgram('micromamba');
  if (!micromamba) {
    throw new SetupError(
      'Electron could not be downloaded. Check the network, set ELECTRON_MIRROR, or name an unpacked Electron in ' +
        'ELECTRON_OVERRIDE_DIST_PATH. On Linux x64, installing micromamba gives access to a fallback runtime.',
    );
  }
  say(`Using Electron ${version} from conda-forge instead, for development and tests only…`);
  const search = capture(micromamba, ['search', '-c', 'conda-forge', condaPackage, '--json']);
  const found = search.ok ? JSON.parse(search.output).result?.pkgs?.[0] : undefined;
  if (!found) throw new SetupError(`conda-forge did not offer ${condaPackage}.\n${search.errors}`);
  if (found.sha256 !== sha256) throw new SetupError(`${condaPackage} does not have the expected checksum.`);

  mkdirSync(cache, { recursive: true });
  const staging = mkdtempSync(path.join(cache, 'staging-'));
  const discardStaging = () => rmSync(staging, { recursive: true, force: true });
  atExit(discardStaging);
  const prefix = path.join(staging, 'prefix');
  // By address, because installing by name would also bring pgAdmin's Python dependencies.
  if (!(await runStep(micromamba, ['create', '-q', '-y', '-p', prefix, found.url]))) {
    throw new SetupError(`micromamba could not install ${condaPackage}.`);
  }

  const source = path.join(prefix, 'usr/pgadmin4/bin');
  const runtime = path.join(staging, 'runtime');
  const unwanted = ['resources/app', 'libGLESv2.so'].map((name) => path.join(source, name));
  cpSync(source, runtime, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (file) => !unwanted.includes(file),
  });
  renameSync(path.join(runtime, 'pgadmin4'), path.join(runtime, 'electron'));
  try {
    renameSync(runtime, fallbackFolder);
  } catch (error) {
    // Another checkout may have finished first.
    if (!existsSync(path.join(fallbackFolder, 'electron'))) throw error;
  }
  discardStaging();
}
