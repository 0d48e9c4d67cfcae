import { parentPort, workerData } from 'node:worker_threads';
import { isRefusal } from '#shared/failures/failure.ts';
import type { WorkerData, WorkerMessage } from '../exports/job.ts';
import { writeExport } from '../exports/write-export.ts';
import { errorCode } from '../storage/files.ts';

const PROGRESS_EVERY_MS = 100;

const job = workerData as WorkerData;
const tell = (message: WorkerMessage): void => parentPort?.postMessage(message);
let toldAt = Number.NEGATIVE_INFINITY;

try {
  const rows = await writeExport(job, (progress) => {
    if (Atomics.load(job.cancelled, 0) === 1) throw new Error('Cancelled');
    if (performance.now() - toldAt < PROGRESS_EVERY_MS) return;
    toldAt = performance.now();
    tell({ progress });
  });
  tell({ rows });
} catch (error) {
  if (isRefusal(error)) tell({ failure: error.failure });
  // SQLite's errors are not true errors, and would reach the main process without their message.
  else throw Object.assign(new Error(String(error), { cause: error }), { code: errorCode(error) });
}
