// The real export worker, on a disk that fails once it holds part of the file, in the way that the test left in `EXPORT_FAULT`.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { workerData } from 'node:worker_threads';

const fault = process.env.EXPORT_FAULT;
const { writeFileSync } = fs;
fs.writeFileSync = (...args) => {
  writeFileSync(...args);
  if (fs.fstatSync(args[0] as number).size < 100) return;
  if (fault === 'killed') process.exit(9);
  // Slow until it is cancelled; or stuck for good.
  else if (fault === 'slow') while (Atomics.wait(workerData.cancelled, 0, 0, 5) === 'timed-out');
  else if (fault === 'stuck') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  else throw Object.assign(new Error(fault), { code: fault });
};
syncBuiltinESMExports();
await import('#electron/workers/export.ts');
