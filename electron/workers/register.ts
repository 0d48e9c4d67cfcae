import { parentPort, workerData } from 'node:worker_threads';
import { isRefusal, Refusal, type Result } from '#shared/failures/failure.ts';
import { registerJobs } from '../register/check.ts';
import type { Sources } from '../register/sources.ts';

export type FromWorker =
  | { readonly id: number; readonly source: keyof Sources; readonly args: unknown[] }
  | { readonly result: Result<unknown> };

const waiting: PromiseWithResolvers<unknown>[] = [];

function asking(source: keyof Sources): (...args: unknown[]) => Promise<never> {
  return (...args) => {
    const answer = Promise.withResolvers<unknown>();
    parentPort?.postMessage({ id: waiting.push(answer) - 1, source, args } satisfies FromWorker);
    return answer.promise as Promise<never>;
  };
}

parentPort?.on('message', ({ id, result }: { id: number; result: Result<unknown> }) => {
  if (result.ok) waiting[id]?.resolve(result.value);
  else waiting[id]?.reject(new Refusal(result.failure));
});

const sources: Sources = {
  call: asking('call'),
  tile: asking('tile'),
  keptList: asking('keptList'),
  booksAt: asking('booksAt'),
  lineAt: asking('lineAt'),
};

const { name, args } = workerData as { name: keyof typeof registerJobs; args: unknown[] };
try {
  const value: unknown = await Reflect.apply(registerJobs[name], undefined, [sources, ...args]);
  parentPort?.postMessage({ result: { ok: true, value } } satisfies FromWorker);
} catch (error) {
  if (!isRefusal(error)) throw error;
  parentPort?.postMessage({ result: { ok: false, failure: error.failure } } satisfies FromWorker);
}
