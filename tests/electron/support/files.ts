import { closeSync, openSync, readdirSync, readFileSync, writeSync } from 'node:fs';
import path from 'node:path';

export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
}

/** In UTF-8, or in the UTF-16 that Chromium's stores use. */
export function filesHolding(folder: string, secrets: string[]): string[] {
  return filesUnder(folder).filter((file) => {
    const content = readFileSync(file);
    return secrets.some((secret) => content.includes(secret) || content.includes(secret, 0, 'utf16le'));
  });
}

export function mirrorFile(home: string): string {
  const file = filesUnder(home).find((each) => path.basename(each) === 'books.sqlite');
  if (!file) throw new Error(`There is no mirror under ${home}`);
  return file;
}

export function overwrite(file: string, offset: number, length: number): void {
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, Buffer.alloc(length, 0xa5), 0, length, offset);
  closeSync(descriptor);
}
