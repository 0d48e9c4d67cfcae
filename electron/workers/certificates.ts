import { parentPort, workerData } from 'node:worker_threads';
import { isRefusal } from '#shared/failures/failure.ts';
import { renderCertificate, renderRetiredCertificate } from '../certificates/editions.ts';
import { inspectFile } from '../certificates/inspect.ts';
import { renderDeed } from '../gifts/deed.ts';
import { renderClosingStatement } from '../settlements/pdf.ts';

const jobs = { renderCertificate, renderRetiredCertificate, inspectFile, renderDeed, renderClosingStatement };
export type Jobs = typeof jobs;

const { name, args } = workerData as { name: keyof Jobs; args: unknown[] };
try {
  const value: unknown = await Reflect.apply(jobs[name], undefined, args);
  parentPort?.postMessage({ ok: true, value });
} catch (error) {
  if (!isRefusal(error)) throw error;
  parentPort?.postMessage({ ok: false, failure: error.failure });
}
