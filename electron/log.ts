import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { inspect } from 'node:util';
import logger from 'electron-log/node.js';
import { redact } from './redact.ts';

export const MAX_LOG_BYTES = 2 ** 20;
const MAX_ENTRY_LENGTH = 8000;

function entryOf(parts: readonly unknown[]): string {
  const text = parts.map((part) => (typeof part === 'string' ? part : inspect(part))).join(' ');
  return redact(text).slice(0, MAX_ENTRY_LENGTH);
}

logger.transports.file.level = false;
logger.transports.console.level = 'warn';
logger.hooks.push((message) => ({ ...message, data: [entryOf(message.data)] }));

/** Never give it a request's input or an answer: redaction is a second guard, and knows only some shapes. */
export const log = logger.functions;

/** A full `main.log` replaces `main.old.log`. */
export function logToFolder(folder: string): void {
  const { file } = logger.transports;
  // Unless it is given a name, the library looks for a package.json, and writes nothing if it finds none.
  file.setAppName('Cimaise');
  file.resolvePathFn = () => path.join(folder, 'main.log');
  file.maxSize = MAX_LOG_BYTES;
  file.writeOptions = { ...file.writeOptions, mode: 0o600 };
  file.level = 'info';
}

/** Oldest first. */
export async function readLogs(folder: string): Promise<string> {
  const read = (name: string): Promise<string> => readFile(path.join(folder, name), 'utf8').catch(() => '');
  return (await read('main.old.log')) + (await read('main.log'));
}
