import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const projectRoot = join(import.meta.dirname, '../..');

export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), 'cimaise-test-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true, maxRetries: 5 }) };
}

/** A file of the public test data that may lie beside the checkout. Says so, and gives undefined, if it does not. */
export function sampleData(name) {
  const path = join(projectRoot, '../shared/data', name);
  if (existsSync(path)) return path;
  console.warn(`SKIPPED: the checks on the sample data ${name}, which is not beside this checkout`);
  return undefined;
}
