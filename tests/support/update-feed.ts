import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { projectRoot, temporaryFolder } from './folders.ts';

export function signUpdate(args: string[], env = {}) {
  return spawnSync(process.execPath, [path.join(projectRoot, 'scripts/sign-update.mjs'), ...args], {
    env: { ...process.env, CIMAISE_RELEASE_KEY: '', CIMAISE_RELEASE_PUBLIC_KEY: '', ...env },
    encoding: 'utf8',
  });
}

/** A folder served on loopback, with a release key of its own from the real script. */
export async function startFeed() {
  const scratch = temporaryFolder();
  const [folder, keyFile] = ['feed', 'release.pem'].map((name) => path.join(scratch.path, name));
  mkdirSync(folder);
  const key = signUpdate(['--new-key', keyFile]).stdout.trim();
  const privateKey = readFileSync(keyFile, 'utf8');
  const requests: string[] = [];
  let held: Promise<void> | undefined;

  const server = createServer(({ url = '' }, response) => {
    const name = path.basename(url);
    const file = path.join(folder, name);
    requests.push(name);
    if (!url.startsWith('/releases/') || !existsSync(file)) return void response.writeHead(404).end();
    const { size } = statSync(file);
    response.writeHead(200, { 'content-length': size });
    if (!held || name.startsWith('latest')) return void createReadStream(file).pipe(response);
    // Half at once, then a trickle, since progress is told only as bytes arrive.
    const content = readFileSync(file);
    let sent = Math.ceil(size / 2);
    response.write(content.subarray(0, sent));
    const trickle = setInterval(() => response.write(content.subarray(sent, ++sent)), 100);
    void held.then(() => {
      clearInterval(trickle);
      response.end(content.subarray(sent));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/releases`,
    key,
    privateKey,
    keyFile,
    folder,
    requests,
    file: (name: string) => path.join(folder, name),
    sign: (pem = privateKey) => signUpdate([folder], { CIMAISE_RELEASE_KEY: pem }),
    /** Downloads stop half way until the returned function is called. */
    hold() {
      const { promise, resolve } = Promise.withResolvers<void>();
      held = promise;
      return resolve;
    },
    [Symbol.dispose]() {
      server.close().closeAllConnections();
      scratch.remove();
    },
  };
}
