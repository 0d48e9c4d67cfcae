import { open, rm } from 'node:fs/promises';
import { OperatorError } from '#server/platform/operator-error.ts';

const causes: Readonly<Record<string, string>> = {
  EEXIST: 'it exists already, and is never overwritten',
  ENOENT: 'its folder does not exist',
  EACCES: 'you may not write there',
};

/** Creates a private file before `work` starts, and removes it unless `work` both saves to it and succeeds. */
export async function withNewFile<T>(
  path: string,
  work: (save: (content: string | Uint8Array) => Promise<void>) => Promise<T>,
): Promise<T> {
  const file = await open(path, 'wx', 0o600).catch((error: NodeJS.ErrnoException) => {
    throw new OperatorError(
      `${path} cannot be written: ${causes[error.code ?? ''] ?? error.message}. Nothing changed.`,
    );
  });
  let [saved, succeeded] = [false, false];
  try {
    const result = await work(async (content) => {
      await file.writeFile(content);
      await file.sync();
      saved = true;
    });
    succeeded = true;
    return result;
  } finally {
    await file.close();
    if (!(saved && succeeded)) await rm(path, { force: true });
  }
}
