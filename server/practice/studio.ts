import { on } from 'node:events';
import { extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import type { Transaction } from '#server/platform/context.ts';
import { storeFile, type FileContent } from '#server/platform/files/files.ts';

export interface Pictures {
  readonly cover: FileContent;
  readonly thumbnail: FileContent;
  readonly details: readonly FileContent[];
  /** The artist's, with their first work. */
  readonly portrait: FileContent | undefined;
}

export interface Studio {
  /** Waits for each painting's pictures, in catalogue order, and stores them. */
  hang(
    tx: Transaction,
    paintings: readonly PaintingRecord[],
    onProgress: (done: number, total: number) => void,
  ): Promise<void>;
  close(): Promise<unknown>;
}

async function store(tx: Transaction, painting: PaintingRecord, pictures: Pictures): Promise<void> {
  // A buffer crosses threads as a plain byte array.
  const keep = (file: FileContent): Promise<string> =>
    storeFile(tx, { ...file, content: Buffer.from(file.content) });
  const files = { cover: await keep(pictures.cover), thumbnail: await keep(pictures.thumbnail) };
  await tx.db.updateTable('paintings').set(files).where('id', '=', painting.id).execute();
  for (const [position, detail] of pictures.details.entries()) {
    const view = { painting_id: painting.id, role: 'image', position, path: await keep(detail) } as const;
    await tx.db.insertInto('painting_files').values(view).execute();
  }
  if (!pictures.portrait) return;
  const picture = await keep(pictures.portrait);
  await tx.db.updateTable('artists').set({ picture }).where('id', '=', painting.artist_id).execute();
}

/** Starts drawing on another thread, so that the first launch writes the market's history meanwhile. */
export function openStudio(): Studio {
  // The worker lies beside this file both in the source and in the build.
  const worker = new Worker(join(import.meta.dirname, `studio-worker${extname(import.meta.filename)}`));
  const drawn = on(worker, 'message', { close: ['exit'] });
  return {
    async hang(tx, paintings, onProgress) {
      for (const [index, painting] of paintings.entries()) {
        const message = await drawn.next();
        if (message.done) throw new Error('The drawing thread ended early');
        await store(tx, painting, (message.value as [Pictures])[0]);
        onProgress(index + 1, paintings.length);
      }
    },
    close: () => worker.terminate(),
  };
}
