import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';

function scratchRoot(home: string): string {
  return path.join(home, 'scratch');
}

/** A private folder on the same disk as the copies, so that a file moves from it in one step. */
export async function newScratchFolder(home: string): Promise<string> {
  await mkdir(scratchRoot(home), { recursive: true, mode: 0o700 });
  return mkdtemp(path.join(scratchRoot(home), 'copy-'));
}

export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** Removes what a crash left behind. */
export function clearScratch(home: string): Promise<void> {
  return removeFolder(scratchRoot(home));
}
