import path from 'node:path';
import { wireFile } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { attempt, SharedWork } from '../background.ts';
import { DiskCache } from '../storage/disk-cache.ts';
import { sha256 } from '../storage/files.ts';
import { MemberFiles } from '../vault/member-files.ts';
import type { Vault } from '../vault/vault.ts';
import type { Connection } from './connection.ts';
import { exchange } from './http.ts';

const MAX_CACHE_BYTES = 512 * 2 ** 20;
const DOWNLOAD_TIMEOUT_MS = 2 * MINUTE_MS;

type Bytes = Buffer<ArrayBuffer>;

async function readWhole(cache: Pick<DiskCache, 'get'>, file: string): Promise<Bytes | undefined> {
  const { base, name: digest } = path.posix.parse(file);
  const content = await cache.get(base);
  return content && sha256(content) === digest ? content : undefined;
}

/**
 * A marketplace's files (`files/…`), kept on disk. Each is named by its SHA-256, so none is ever stale. Those that a
 * member uses go in their `vault`, since they show what the member holds; a visitor's go in a cache that all can read.
 */
export class Media {
  readonly #shared: DiskCache;
  readonly #connection: Connection;
  readonly #loads = new SharedWork<Bytes>();

  constructor(folder: string, connection: Connection) {
    this.#shared = new DiskCache(folder, MAX_CACHE_BYTES);
    this.#connection = connection;
  }

  async read(file: string, vault: Vault | undefined): Promise<Bytes> {
    if (!wireFile.safeParse(file).success) throw new Refusal('not_found');
    return this.#loads.run(`${file} ${vault?.folder}`, () => this.#load(file, vault));
  }

  /** Downloads what is missing, and makes the rest the last to be evicted. False if some could not be had. */
  async keep(files: readonly string[], vault: Vault): Promise<boolean> {
    let whole = true;
    for (const file of files) {
      const isKept = (): Promise<boolean> => MemberFiles.in(vault).touch(path.posix.basename(file));
      if (await isKept()) continue;
      await attempt('Fetching a file', this.read(file, vault));
      whole &&= await isKept();
    }
    return whole;
  }

  /** Keeps a file that came another way. Like any other, it is checked against its name when it is read. */
  add(file: string, content: Uint8Array, vault: Vault | undefined): Promise<void> {
    return (vault ? MemberFiles.in(vault) : this.#shared).put(path.posix.basename(file), content);
  }

  /** Undefined if this computer lacks it. */
  async kept(file: string, vault: Vault): Promise<Bytes | undefined> {
    return (await readWhole(MemberFiles.in(vault), file)) ?? readWhole(this.#shared, file);
  }

  async #load(file: string, vault: Vault | undefined): Promise<Bytes> {
    const own = await readWhole(vault ? MemberFiles.in(vault) : this.#shared, file);
    if (own) return own;
    const content = (vault && (await readWhole(this.#shared, file))) ?? (await this.#download(file));
    await attempt('Caching a file', this.add(file, content, vault));
    return content;
  }

  async #download(file: string): Promise<Bytes> {
    const { status, body } = await this.#connection.use((endpoint) =>
      exchange(endpoint, `/${file}`, {}, { timeoutMs: DOWNLOAD_TIMEOUT_MS }),
    );
    if (status === 404) throw new Refusal('not_found');
    if (sha256(body) !== path.posix.parse(file).name) throw new Refusal('bad_answer');
    return body;
  }
}
