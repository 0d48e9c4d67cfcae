// One export through the real worker, in a process of its own. Prints its time and how far it raised the peak memory.
import path from 'node:path';
import { runJob } from '#electron/exports/job.ts';

const job = JSON.parse(process.argv[2]);
const worker = path.join(import.meta.dirname, '../../dist/electron/export.js');
const before = process.memoryUsage.rss();
// Not `maxRSS`, which on Linux starts from the peak of the process that spawned this one.
let peak = before;
const watch = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 10);
const started = performance.now();
const rows = await runJob(worker, job, new AbortController().signal, () => undefined);
const seconds = (performance.now() - started) / 1000;
clearInterval(watch);
console.log(JSON.stringify({ rows, seconds, megabytes: (peak - before) / 1e6 }));
