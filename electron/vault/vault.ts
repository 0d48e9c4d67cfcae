import { createHmac, hkdfSync } from 'node:crypto';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { Refusal } from '#shared/failures/failure.ts';
import { Serial } from '../background.ts';
import { namesIn, readIfPresent, saveFile } from '../storage/files.ts';
import { decrypt, encrypt, KEY_BYTES } from './cipher.ts';

export function keyFor(purpose: 'files' | 'disguise' | 'mirror' | 'name', key: Buffer): Buffer {
  return Buffer.from(hkdfSync('sha256', key, '', `cimaise ${purpose}`, KEY_BYTES));
}

/** A folder whose files are encrypted with one key. Whatever is kept about a member goes through theirs. */
export class Vault {
  readonly folder: string;
  readonly key: Buffer;
  /** For SQLite, which encrypts its own pages. In hexadecimal. */
  readonly mirrorKey: string;
  readonly #filesKey: Buffer;
  readonly #disguiseKey: Buffer;
  readonly #writes = new Serial();
  #closed = false;

  constructor(folder: string, key: Buffer) {
    this.folder = folder;
    this.key = key;
    this.mirrorKey = keyFor('mirror', key).toString('hex');
    this.#filesKey = keyFor('files', key);
    this.#disguiseKey = keyFor('disguise', key);
  }

  pathOf(name: string): string {
    return path.resolve(this.folder, name);
  }

  /** A file name from which nobody without the key can tell `name`, even by guessing it. */
  disguise(name: string): string {
    return createHmac('sha256', this.#disguiseKey).update(name).digest('hex');
  }

  encrypt(content: string | Uint8Array): Buffer {
    return encrypt(this.#filesKey, content);
  }

  decrypt(encrypted: Buffer): Buffer<ArrayBuffer> | undefined {
    return decrypt(this.#filesKey, encrypted);
  }

  /** Undefined if the file is missing or damaged. */
  async read(name: string): Promise<Buffer<ArrayBuffer> | undefined> {
    const encrypted = await readIfPresent(this.pathOf(name));
    return encrypted && this.decrypt(encrypted);
  }

  /** The content of each whole file of a subfolder. */
  async readAll(subfolder: string): Promise<Buffer[]> {
    const names = (await namesIn(this.pathOf(subfolder))).filter((name) => !name.endsWith('.part'));
    const contents = await Promise.all(names.map((name) => this.read(path.join(subfolder, name))));
    return contents.filter((content) => content !== undefined);
  }

  /** Atomic, and on the disk when it returns. */
  async save(name: string, content: string | Uint8Array): Promise<void> {
    if (this.#closed) throw new Refusal('signed_out');
    await this.#writes.run(() => saveFile(this.pathOf(name), this.encrypt(content)));
  }

  remove(name: string): Promise<void> {
    return this.#writes.run(() => rm(this.pathOf(name), { force: true }));
  }

  /** Ends when all that was saved before the call is on the disk. */
  written(): Promise<void> {
    return this.#writes.run(() => Promise.resolve());
  }

  /** Later writes are refused, so work that outlives its member cannot bring a removed folder back. */
  close(): Promise<void> {
    this.#closed = true;
    return this.written();
  }
}
