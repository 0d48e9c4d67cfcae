import { createHash } from 'node:crypto';
import type { Context } from '../context.ts';

export const mediaTypes = {
  jpg: 'image/jpeg',
  png: 'image/png',
  webp: 'image/webp',
  pdf: 'application/pdf',
} as const;

export interface FileContent {
  readonly extension: keyof typeof mediaTypes;
  readonly content: Buffer;
}

export function pathOf(file: FileContent): string {
  return `files/${createHash('sha256').update(file.content).digest('hex')}.${file.extension}`;
}

/** Returns the file's path. Storing the same content again changes nothing. */
export async function storeFile({ db }: Context, file: FileContent): Promise<string> {
  const path = pathOf(file);
  await db
    .insertInto('files')
    .values({ path, content: file.content })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return path;
}

export async function readFile({ db }: Context, path: string): Promise<Buffer | undefined> {
  return (await db.selectFrom('files').select('content').where('path', '=', path).executeTakeFirst())
    ?.content;
}
