import { readdir, rm, stat, utimes } from 'node:fs/promises';
import path from 'node:path';
import { Serial } from '../background.ts';
import type { Vault } from '../vault/vault.ts';
import { readIfPresent, saveFile } from './files.ts';

/** Trimming below the limit leaves room, so that a full cache is not scanned at every write. */
const TRIMMED_SHARE = 0.8;

/** A folder of bounded size. The files that were used longest ago make room for new ones. */
export class DiskCache {
  readonly #folder: string;
  readonly #maxBytes: number;
  readonly #files: Pick<Vault, 'read' | 'save'>;
  readonly #writes = new Serial();
  /** Unknown until the folder has been scanned. */
  #bytes = Number.POSITIVE_INFINITY;

  /** A folder inside a vault is written through it. */
  constructor(folder: string, maxBytes: number, vault?: Vault) {
    this.#files = vault ?? { read: readIfPresent, save: saveFile };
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
    return this.#files.read(path.join(this.#folder, name));
  }

  put(name: string, content: Uint8Array): Promise<void> {
    return this.#writes.run(async () => {
      await this.#files.save(path.join(this.#folder, name), content);
      this.#bytes += content.length;
      if (this.#bytes > this.#maxBytes) await this.#trim();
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
