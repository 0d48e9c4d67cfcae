// Saves a file and sets it aside, on a thread where each rename first fails as it does under a Windows antivirus.
import fs from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';

const CODES = ['EPERM', 'EBUSY', 'EACCES', undefined];
const { rename, renameSync } = fs;
let [tries, refusals] = [0, 0];

function refusal() {
  const code = CODES[tries++ % CODES.length];
  if (!code) return undefined;
  refusals++;
  return Object.assign(new Error(code), { code });
}

Object.assign(fs, {
  rename(from, to, done) {
    const error = refusal();
    if (error) done(error);
    else rename(from, to, done);
  },
  renameSync(from, to) {
    const error = refusal();
    if (error) throw error;
    renameSync(from, to);
  },
});

const { saveFile, setAside } = await import('#electron/storage/files.ts');
await saveFile(workerData, 'saved');
parentPort?.postMessage({ aside: setAside(workerData), refusals });
