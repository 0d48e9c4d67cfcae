import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, chownSync, existsSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { atExit, capture, findProgram, temporaryFolder } from './processes.mjs';
import { entriesOf, isRoot, readIfPresent, SetupError } from './project.mjs';
import { installSystemPackages } from './system-packages.mjs';

const START_ATTEMPTS = 3;

/** @returns {string | undefined} The folder of PostgreSQL's server programs, which installers keep off PATH. */
function findPostgres() {
  const parents = [
    '/usr/lib/postgresql',
    '/opt/homebrew/opt',
    '/usr/local/opt',
    '/Applications/Postgres.app/Contents/Versions',
    path.join(process.env.ProgramFiles ?? '/Library', 'PostgreSQL'),
  ];
  const newestFirst = parents.flatMap((parent) =>
    entriesOf(parent)
      .map(({ name }) => path.join(parent, name, 'bin'))
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true })),
  );
  const server = findProgram('postgres', newestFirst);
  return server && path.dirname(realpathSync(server));
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser() {
  /** @param {string} flag */
  const id = (flag) => Number.parseInt(capture('id', [flag, 'nobody']).output, 10);
  return { uid: id('-u'), gid: id('-g') };
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}

/**
 * Starts a throwaway server that lasts until this process ends.
 * @returns {Promise<string | undefined>} Its administrator's URL, or nothing where PostgreSQL may be skipped.
 */
export async function startPostgres() {
  return (await launchPostgres({ durable: false }))?.url;
}

/**
 * The same, for a test that stops it. `crash` skips the checkpoint, so `start` must recover from the log.
 * @param {{ durable: boolean }} settings Whether a commit waits for the disk.
 * @returns {Promise<{ url: string, crash(): void, start(): void, remove(): void } | undefined>}
 */
export async function launchPostgres({ durable }) {
  const required = process.platform === 'linux' && Boolean(process.env.CI);
  if (!findPostgres() && (required || (isRoot && process.platform === 'linux')))
    await installSystemPackages(['postgresql']);
  const programs = findPostgres();
  if (!programs) {
    if (required) throw new SetupError('PostgreSQL was not found, and CI on Linux never skips it.');
    return undefined;
  }

  const folder = temporaryFolder('postgres');
  const data = path.join(folder, 'data');
  const log = path.join(folder, 'log');
  const passwordFile = path.join(folder, 'password');
  const password = randomBytes(16).toString('hex');
  writeFileSync(passwordFile, password);
  const user = isRoot ? unprivilegedUser() : undefined;
  if (user) for (const file of [folder, passwordFile]) chownSync(file, user.uid, user.gid);
  const options = { cwd: folder, env: { ...process.env, LC_ALL: 'C' }, ...user };

  const initdb = capture(
    path.join(programs, 'initdb'),
    [
      '-D',
      data,
      '-U',
      'postgres',
      '-A',
      'scram-sha-256',
      '--pwfile',
      passwordFile,
      '-E',
      'UTF8',
      '--no-sync',
    ],
    options,
  );
  if (!initdb.ok) throw new SetupError(`PostgreSQL could not create its data folder.\n${initdb.errors}`);
  appendFileSync(
    path.join(data, 'postgresql.conf'),
    `listen_addresses = '127.0.0.1'
unix_socket_directories = ''
max_connections = 200
${durable ? '' : 'fsync = off\nsynchronous_commit = off\nfull_page_writes = off'}
`,
  );

  // No pipes: the server would inherit them on Windows, and we would wait for it to end.
  /** @param {string[]} args */
  const control = (...args) =>
    capture(path.join(programs, 'pg_ctl'), ['-D', data, '-w', ...args], { ...options, stdio: 'ignore' }).ok;
  const crash = () => {
    if (existsSync(path.join(data, 'postmaster.pid'))) control('-m', 'immediate', 'stop');
  };
  const failedStart = () => new SetupError(`PostgreSQL did not start.\n${readIfPresent(log) ?? ''}`);
  atExit(crash);
  // Another process can take the port between our probe and the server's start.
  for (let attempt = 0; attempt < START_ATTEMPTS; attempt++) {
    const port = await freePort();
    const started = () => control('-l', log, '-o', `-p ${port}`, 'start');
    if (!started()) continue;
    return {
      url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
      crash,
      start() {
        if (!started()) throw failedStart();
      },
      remove() {
        crash();
        rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
      },
    };
  }
  throw failedStart();
}
