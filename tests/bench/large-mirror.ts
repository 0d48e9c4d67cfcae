import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { writeMirror } from '../support/mirror-file.ts';
import { randomBooks } from '../support/random-books.ts';

const root = path.join(import.meta.dirname, '../..');
const SOURCES = [
  'electron/books/database.ts',
  'electron/books/schema.ts',
  'tests/support/random-books.ts',
  'tests/support/mirror-file.ts',
];

/**
 * The path of a mirror of `rows` rows on 250 paintings over ten years, in euros. It is built once, and kept in the
 * system's temporary folder until the schema or the generator changes. Read it only; copy it to change it.
 */
export function largeMirror(rows: number): string {
  const hash = createHash('sha256');
  for (const source of SOURCES) hash.update(readFileSync(path.join(root, source)));
  const folder = path.join(tmpdir(), 'cimaise-bench-mirrors');
  const file = path.join(folder, `${rows}-${hash.digest('hex').slice(0, 12)}.sqlite`);
  if (existsSync(file)) return file;

  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) if (name.startsWith(`${rows}-`)) rmSync(path.join(folder, name));
  writeMirror(`${file}.part`, randomBooks({ rows, paintings: 250, years: 10 })).close();
  renameSync(`${file}.part`, file);
  return file;
}
