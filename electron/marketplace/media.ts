import path from 'node:path';
import { wireFile } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { attempt, SharedWork } from '../background.ts';
import { PICTURES_FOLDER } from '../copies/folders.ts';
import { DiskCache } from '../storage/disk-cache.ts';
import { sha256 } from '../storage/files.ts';
import type { Vault } from '../vault/vault.ts';
import type { Connection } from './connection.ts';
import { exchange } from './http.ts';

const MAX_CACHE_BYTES = 512 * 2 ** 20;
const DOWNLOAD_TIMEOUT_MS = 2 * MINUTE_MS;

type Bytes = Buffer<ArrayBuffer>;

/** A marketplace's files (`files/…`), kept on disk. Each is named by its SHA-256, so none is ever stale. */
export class Media {
  readonly folder: string;
  readonly #cache: DiskCache;
  readonly #connection: Connection;
  readonly #loads = new SharedWork<Bytes>();

  constructor(folder: string, connection: Connection) {
    this.folder = folder;
    this.#cache = new DiskCache(folder, MAX_CACHE_BYTES);
    this.#connection = connection;
  }

  /** A member's own picture is kept in their `vault`. */
  async read(file: string, vault?: Vault): Promise<Bytes> {
    if (!wireFile.safeParse(file).success) throw new Refusal('not_found');
    return this.#loads.run(file, () => this.#load(file, this.#cacheIn(vault)));
  }

  /** Downloads what is missing, and makes the rest the last to be evicted. */
  async keep(files: readonly string[]): Promise<void> {
    for (const file of files) {
      if (!(await this.#cache.touch(path.posix.basename(file)))) await attempt(file, this.read(file));
    }
  }

  /** Keeps a file that came another way. Like any other, it is checked against its name when it is read. */
  add(file: string, content: Uint8Array, vault?: Vault): Promise<void> {
    return this.#cacheIn(vault).put(path.posix.basename(file), content);
  }

  /** Undefined if the vault lacks it. */
  kept(file: string, vault: Vault): Promise<Bytes | undefined> {
    return this.#cacheIn(vault).get(path.posix.basename(file));
  }

  #cacheIn(vault: Vault | undefined): DiskCache {
    return vault ? new DiskCache(vault.pathOf(PICTURES_FOLDER), MAX_CACHE_BYTES, vault) : this.#cache;
  }

  async #load(file: string, cache: DiskCache): Promise<Bytes> {
    const { base, name: digest } = path.posix.parse(file);
    const cached = await cache.get(base);
    if (cached && sha256(cached) === digest) return cached;

    const { status, body } = await this.#connection.use((endpoint) =>
      exchange(endpoint, `/${file}`, {}, { timeoutMs: DOWNLOAD_TIMEOUT_MS }),
    );
    if (status === 404) throw new Refusal('not_found');
    if (sha256(body) !== digest) throw new Refusal('bad_answer');
    await attempt('Caching a file', cache.put(base, body));
    return body;
  }
}
