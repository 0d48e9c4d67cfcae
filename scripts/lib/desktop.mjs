import { spawn } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { atExit, capture, temporaryFolder } from './processes.mjs';
import { SetupError } from './project.mjs';

const KEYCHAIN_TIMEOUT_MS = 30_000;

/**
 * Starts a service that lasts until this process ends.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @param {string} [input]
 * @returns {Promise<string>} The first line that it prints.
 */
function startService(program, args, env, input = '') {
  const service = spawn(program, args, { env });
  atExit(() => service.kill());
  return new Promise((resolve, reject) => {
    let output = '';
    let errors = '';
    const fail = () => reject(new SetupError(`${program} did not start.\n${errors}`));
    service.on('error', fail).on('close', fail);
    // A service may close its input unread; if it died, `close` says so.
    service.stdin.on('error', () => {}).end(input);
    service.stderr.on('data', (chunk) => (errors += chunk));
    service.stdout.on('data', (chunk) => {
      output += chunk;
      if (output.includes('\n')) resolve(output.slice(0, output.indexOf('\n')));
    });
  });
}

/** @returns {Promise<NodeJS.ProcessEnv>} The variables that lead to a private virtual display. */
export async function startDisplay() {
  if (process.platform !== 'linux') return {};
  // With -displayfd the X server picks a free number itself, so simultaneous runs cannot collide.
  const args = ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset'];
  const number = await startService('Xvfb', args, process.env);
  return { DISPLAY: `:${number}`, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' };
}

/** @returns {Promise<NodeJS.ProcessEnv>} The variables that lead to a private D-Bus and an empty, unlocked keychain. */
export async function startKeychain() {
  if (process.platform !== 'linux') return {};
  const home = temporaryFolder('desktop');
  /** @type {NodeJS.ProcessEnv} */
  const session = { GNOME_KEYRING_CONTROL: undefined, NO_AT_BRIDGE: '1' };
  for (const name of ['XDG_DATA_HOME', 'XDG_CONFIG_HOME', 'XDG_CACHE_HOME', 'XDG_RUNTIME_DIR']) {
    const folder = path.join(home, name.toLowerCase());
    mkdirSync(folder, { mode: 0o700 });
    session[name] = folder;
  }
  const busArgs = ['--session', '--nofork', '--print-address', `--address=unix:dir=${home}`];
  session.DBUS_SESSION_BUS_ADDRESS = await startService('dbus-daemon', busArgs, {
    ...process.env,
    ...session,
  });

  const env = { ...process.env, ...session };
  const keyringArgs = ['--foreground', '--unlock', '--components=secrets'];
  const ready = secretServiceReady(env);
  await Promise.race([
    ready,
    startService('gnome-keyring-daemon', keyringArgs, env, 'test').then(() => ready),
  ]);
  return session;
}

/**
 * A client that came earlier would make D-Bus start a second, locked keychain.
 * @param {NodeJS.ProcessEnv} env
 */
async function secretServiceReady(env) {
  const bus = 'org.freedesktop.DBus';
  const query = [
    '--print-reply',
    `--dest=${bus}`,
    '/',
    `${bus}.NameHasOwner`,
    'string:org.freedesktop.secrets',
  ];
  const deadline = Date.now() + KEYCHAIN_TIMEOUT_MS;
  while (!capture('dbus-send', query, { env }).output.includes('boolean true')) {
    if (Date.now() > deadline) throw new SetupError('The test keychain did not appear on D-Bus.');
    await sleep(25);
  }
}
