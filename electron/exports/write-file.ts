import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';
import type { Chunk } from '#shared/exports/source.ts';

const BUFFER_BYTES = 256 * 1024;
/** The most that UTF-8 takes for one unit of a string. */
const MAX_BYTES_PER_UNIT = 3;

/** Makes a new file for its owner alone, which is on the disk when this ends. */
export async function writeChunks(
  file: string,
  chunks: Iterable<Chunk> | AsyncIterable<Chunk>,
): Promise<void> {
  const descriptor = openSync(file, 'wx', 0o600);
  const buffer = Buffer.allocUnsafe(BUFFER_BYTES);
  let used = 0;
  const flush = (): void => {
    if (used > 0) writeFileSync(descriptor, buffer.subarray(0, used));
    used = 0;
  };
  const write = (chunk: Chunk): void => {
    const most = chunk.length * MAX_BYTES_PER_UNIT;
    if (typeof chunk !== 'string' || used + most > BUFFER_BYTES) flush();
    if (typeof chunk !== 'string' || most > BUFFER_BYTES) writeFileSync(descriptor, chunk);
    else used += buffer.write(chunk, used);
  };
  try {
    // Awaiting each line would cost more than writing it.
    if (Symbol.iterator in chunks) for (const chunk of chunks) write(chunk);
    else for await (const chunk of chunks) write(chunk);
    flush();
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
