import { onTestFinished } from 'vitest';
import { temporaryFolder } from '#tests/support/folders.ts';

/** Removed when the running test ends. */
export function testFolder(): string {
  const { path, remove } = temporaryFolder();
  onTestFinished(remove);
  return path;
}
