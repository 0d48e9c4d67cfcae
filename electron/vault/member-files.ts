import { PICTURES_FOLDER } from '../copies/folders.ts';
import { DiskCache } from '../storage/disk-cache.ts';
import type { Vault } from './vault.ts';

const MAX_BYTES = 1024 * 2 ** 20;
const LENGTH_BYTES = 4;
const LEAST_BYTES = 2 ** 16;

const opened = new WeakMap<Vault, MemberFiles>();

/**
 * The marketplace's pictures and documents that one member has used. They are public, so a file's name or exact size
 * would tell which work it belongs to: names are keyed, and sizes padded to a power of two.
 */
export class MemberFiles {
  readonly #vault: Vault;
  readonly #cache: DiskCache;

  private constructor(vault: Vault) {
    this.#vault = vault;
    this.#cache = new DiskCache(vault.pathOf(PICTURES_FOLDER), MAX_BYTES, vault);
  }

  static in(vault: Vault): MemberFiles {
    const files = opened.get(vault) ?? new MemberFiles(vault);
    opened.set(vault, files);
    return files;
  }

  touch(name: string): Promise<boolean> {
    return this.#cache.touch(this.#vault.disguise(name));
  }

  async get(name: string): Promise<Buffer<ArrayBuffer> | undefined> {
    const padded = await this.#cache.get(this.#vault.disguise(name));
    return padded?.subarray(LENGTH_BYTES, LENGTH_BYTES + padded.readUInt32BE());
  }

  put(name: string, content: Uint8Array): Promise<void> {
    const size = 2 ** Math.ceil(Math.log2(LENGTH_BYTES + content.length));
    const padded = Buffer.alloc(Math.max(LEAST_BYTES, size));
    padded.writeUInt32BE(content.length);
    padded.set(content, LENGTH_BYTES);
    return this.#cache.put(this.#vault.disguise(name), padded);
  }
}
