import { Worker } from 'node:worker_threads';
import { REGISTER_PATH } from '#shared/contract/register.ts';
import { isRefusal, Refusal, type Result } from '#shared/failures/failure.ts';
import { SECOND_MS } from '#shared/time.ts';
import type { Account } from '../account/account.ts';
import type { Mirror } from '../books/mirror.ts';
import { exchange } from '../marketplace/http.ts';
import type { Terminal } from '../terminal.ts';
import type { FromWorker } from '../workers/register.ts';
import type { registerJobs } from './check.ts';
import { readList } from './kept.ts';
import type { Sources } from './sources.ts';

const TILE_LIMITS = { timeoutMs: 20 * SECOND_MS, maxBytes: 2 ** 16 };

type Jobs = typeof registerJobs;
type Given<Name extends keyof Jobs> = Parameters<Jobs[Name]> extends [Sources, ...infer Rest] ? Rest : never;

/** A public file of the log. `path` is under the register's own. */
export async function readLogFile({ connection }: Terminal, path: string): Promise<Uint8Array> {
  const { status, body } = await connection.use((endpoint) =>
    exchange(endpoint, `${REGISTER_PATH}/${path}`, {}, TILE_LIMITS),
  );
  if (status !== 200) throw new Refusal(status === 404 ? 'not_found' : 'bad_answer');
  return new Uint8Array(body);
}

function sourcesOf(terminal: Terminal, account: Account): Sources {
  const hasRow = (row: number): Promise<boolean> =>
    account.read(async (mirror) => (await mirror.query('status')).last >= row);
  async function readAt<Value>(
    row: number,
    work: (mirror: Mirror) => Promise<Value>,
  ): Promise<Value | undefined> {
    if (!(await hasRow(row))) await account.sync();
    return (await hasRow(row)) ? account.read(work) : undefined;
  }
  return {
    call: async (name, input) => (await account.call(name, input)).data,
    tile: (path) => readLogFile(terminal, path),
    keptList: (hash) => readList(account.vault, hash),
    booksAt: (row) => readAt(row, (mirror) => mirror.report('booksAt', row)),
    lineAt: (painting, row) => readAt(row, (mirror) => mirror.report('lineAt', painting, row)),
  };
}

/** Runs a job on a thread of its own, and answers what it asks of the marketplace and of the member's books. */
export async function inWorker<Name extends keyof Jobs>(
  terminal: Terminal,
  account: Account,
  name: Name,
  ...args: Given<Name>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const sources = sourcesOf(terminal, account);
  const worker = new Worker(terminal.platform.workerFile('register'), { workerData: { name, args } });
  const ended = Promise.withResolvers<Result<unknown>>();
  worker.on('error', ended.reject).on('exit', () => ended.reject(new Error('The register’s worker stopped')));
  worker.on('message', (message: FromWorker) => {
    if ('result' in message) return ended.resolve(message.result);
    const answer = (result: Result<unknown>): void => worker.postMessage({ id: message.id, result });
    (Reflect.apply(Reflect.get(sources, message.source), sources, message.args) as Promise<unknown>).then(
      (value) => answer({ ok: true, value }),
      (error: unknown) =>
        isRefusal(error) ? answer({ ok: false, failure: error.failure }) : ended.reject(error),
    );
  });
  const result = await ended.promise.finally(() => worker.terminate());
  if (!result.ok) throw new Refusal(result.failure);
  return result.value as Awaited<ReturnType<Jobs[Name]>>;
}
