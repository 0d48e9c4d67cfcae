import { existsSync } from 'node:fs';
import { readdir, rm, stat, utimes } from 'node:fs/promises';
import path from 'node:path';
import { Serial } from '../background.ts';
import { readIfPresent, saveFile } from './files.ts';

/** Trimming below the limit leaves room, so that a full cache is not scanned at every write. */
const TRIMMED_SHARE = 0.8;

/** A folder of bounded size. The files that were used longest ago make room for new ones. */
export class DiskCache {
  readonly #folder: string;
  readonly #maxBytes: number;
  readonly #writes = new Serial();
  /** Unknown until the folder has been scanned. */
  #bytes = Number.POSITIVE_INFINITY;

  constructor(folder: string, maxBytes: number) {
    this.#folder = folder;
    this.#maxBytes = maxBytes;
  }

  /** Marks a file as just used; false if it is not here. */
  touch(name: string): Promise<boolean> {
    const now = new Date();
    return utimes(path.join(this.#folder, name), now, now).then(
      () => true,
      () => false,
    );
  }

  async get(name: string): Promise<Buffer<ArrayBuffer> | undefined> {
    await this.touch(name);
    return readIfPresent(path.join(this.#folder, name));
  }

  put(name: string, content: Uint8Array): Promise<void> {
    return this.#writes.run(async () => {
      await saveFile(path.join(this.#folder, name), content);
      this.#bytes += content.length;
      if (this.#bytes > this.#maxBytes) await this.#trim();
    });
  }

  /** Removes every file whose name starts with `prefix`. */
  remove(prefix: string): Promise<void> {
    return this.#writes.run(async () => {
      const names = existsSync(this.#folder) ? await readdir(this.#folder) : [];
      for (const name of names.filter((each) => each.startsWith(prefix))) {
        await rm(path.join(this.#folder, name), { force: true });
      }
    });
  }

  async #trim(): Promise<void> {
    const paths = (await readdir(this.#folder)).map((name) => path.join(this.#folder, name));
    const files = await Promise.all(paths.map(async (file) => ({ file, stats: await stat(file) })));
    this.#bytes = files.reduce((total, { stats }) => total + stats.size, 0);
    if (this.#bytes <= this.#maxBytes) return;
    for (const { file, stats } of files.toSorted((a, b) => a.stats.mtimeMs - b.stats.mtimeMs)) {
      if (this.#bytes <= this.#maxBytes * TRIMMED_SHARE) return;
      await rm(file, { force: true });
      this.#bytes -= stats.size;
    }
  }
}
