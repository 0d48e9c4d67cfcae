import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { temporaryFolder } from './folders.ts';

const run = promisify(execFile);
/** Where Debian puts Go libraries. Without modules, Go reads them there and downloads nothing. */
const GOPATH = '/usr/share/gocode';

const installed =
  spawnSync('go', ['version']).status === 0 && existsSync(join(GOPATH, 'src/golang.org/x/mod'));
export const withoutGo = !installed && !(process.env.CI && process.platform === 'linux');
if (withoutGo) console.warn('SKIPPED: the checks by Go’s sumdb packages, which are not installed');

/** Builds register-reader.go. */
export async function buildGoReader() {
  const folder = temporaryFolder();
  const program = join(folder.path, 'reader');
  await run('go', ['build', '-o', program, join(import.meta.dirname, 'register-reader.go')], {
    env: { ...process.env, GO111MODULE: 'off', GOFLAGS: '', GOPATH, GOCACHE: join(folder.path, 'cache') },
  });

  /** What the reader prints. It is given the log whose files `load(path)` returns. */
  async function read(load, request) {
    const server = createServer((incoming, response) => {
      load(incoming.url.slice(1)).then(
        (body) => response.end(body),
        () => response.writeHead(404).end(),
      );
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const reading = run(program);
    reading.child.stdin.end(JSON.stringify({ ...request, url: `http://127.0.0.1:${server.address().port}` }));
    return reading
      .then(
        ({ stdout }) => stdout,
        ({ stderr }) => `refused: ${stderr}`,
      )
      .finally(() => server.close());
  }
  return { read, remove: folder.remove };
}
