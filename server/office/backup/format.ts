import { createHash } from 'node:crypto';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { OperatorError } from '#server/platform/operator-error.ts';

// A backup is gzipped lines of JSON: a header, batches of rows, and the SHA-256 of all the lines before it.

export const FORMAT = 'cimaise-backup';
export const VERSION = 1;
const MAX_HEADER_BYTES = 2 ** 20;
const MAX_LINE_BYTES = 2 ** 28;
const NEWLINE = 0x0a;

const signature = z.object({ format: z.literal(FORMAT), version: z.int() });
const header = signature.extend({
  taken_at: z.iso.datetime(),
  marketplace: z.string(),
  migrations: z.array(z.string()).min(1),
});
export type Header = z.output<typeof header>;

export interface BackupFile {
  readonly file: string;
  /** Its gzipped bytes, from the start. */
  readonly read: () => AsyncIterable<Uint8Array>;
}

export type Value = string | number | null | Buffer;

export interface Batch {
  readonly table: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Value[])[];
}

const bytes = z.object({ base64: z.string() }).transform(({ base64 }) => Buffer.from(base64, 'base64'));
const batch = z.object({
  table: z.string(),
  columns: z.array(z.string()),
  rows: z.array(z.array(z.union([z.number(), z.string(), z.null(), bytes]))),
});

function trailer(sha256: string): string {
  return `${JSON.stringify({ sha256 })}\n`;
}

export async function* encode(first: Header, batches: AsyncIterable<Batch>): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  function line(content: object): Buffer {
    const encoded = Buffer.from(`${JSON.stringify(content)}\n`);
    hash.update(encoded);
    return encoded;
  }
  yield line(first);
  for await (const { table, columns, rows } of batches) {
    const plain = rows.map((row) =>
      row.map((value) => (Buffer.isBuffer(value) ? { base64: value.toString('base64') } : value)),
    );
    yield line({ table, columns, rows: plain });
  }
  yield Buffer.from(trailer(hash.digest('hex')));
}

export class Damaged extends OperatorError {
  constructor(file: string, cause: string) {
    super(`${file} is damaged: ${cause}. Nothing was restored.`);
  }
}

export function tooNew(file: string): OperatorError {
  return new OperatorError(`${file} was made by a newer release of Cimaise. Restore it with that release.`);
}

/** Each with its newline. */
async function* linesOf({ file, read }: BackupFile, maxBytes: number): AsyncGenerator<Buffer> {
  const chunks: AsyncIterable<Buffer> = pipeline(read(), createGunzip(), () => undefined);
  let pieces: Buffer[] = [];
  let length = 0;
  try {
    for await (let chunk of chunks) {
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
        yield Buffer.concat([...pieces, chunk.subarray(0, end + 1)]);
        [pieces, length, chunk] = [[], 0, chunk.subarray(end + 1)];
      }
      pieces.push(chunk);
      length += chunk.length;
      if (length > maxBytes) throw new Damaged(file, 'a line is too long');
    }
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    if (!code.startsWith('Z_')) throw error;
    throw new Damaged(file, code === 'Z_BUF_ERROR' ? 'its end is missing' : 'it cannot be decompressed');
  }
  if (length > 0) yield Buffer.concat(pieces);
}

function parseJson(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}

export async function readHeader(backup: BackupFile): Promise<Header> {
  const { file } = backup;
  try {
    for await (const line of linesOf(backup, MAX_HEADER_BYTES)) {
      const content = parseJson(line);
      if ((signature.safeParse(content).data?.version ?? 0) > VERSION) throw tooNew(file);
      const parsed = header.safeParse(content);
      if (parsed.success) return parsed.data;
      break;
    }
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
  }
  throw new OperatorError(`${file} is not a Cimaise backup, or its start is damaged.`);
}

/** The lines between the header and the checksum. It throws at the end if they do not match. */
async function* checkedLines(backup: BackupFile): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  let count = 0;
  let last: Buffer | undefined;
  for await (const line of linesOf(backup, MAX_LINE_BYTES)) {
    if (last) hash.update(last);
    if (last && count > 1) yield last;
    last = line;
    count += 1;
  }
  if (last?.toString() !== trailer(hash.digest('hex')))
    throw new Damaged(backup.file, 'its checksum is wrong or missing');
}

export async function verify(backup: BackupFile): Promise<void> {
  const lines = checkedLines(backup);
  while (!(await lines.next()).done);
}

export async function* readBatches(backup: BackupFile): AsyncGenerator<Batch> {
  for await (const line of checkedLines(backup)) {
    const { data } = batch.safeParse(parseJson(line));
    if (!data || data.rows.some((row) => row.length !== data.columns.length))
      throw new Damaged(backup.file, 'some rows are unreadable');
    yield data;
  }
}
