import { constants, existsSync } from 'node:fs';
import { chmod, copyFile } from 'node:fs/promises';
import path from 'node:path';
import type { Profile } from '#shared/contract/accounts.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { TerminalState } from '#shared/ipc/state.ts';
import type { Books } from '../account/books.ts';
import { Mirror } from '../books/mirror.ts';
import type { Card } from './card.ts';
import { MIRROR_NAME } from './folders.ts';
import { newScratchFolder, removeFolder } from './scratch.ts';
import type { Shelved } from './shelf.ts';

/**
 * A local copy, open for reading. SQLite is given a duplicate, so that neither an upgrade of the schema, nor the
 * journal left by a crash, nor damage leads it to write the copy itself.
 */
export class OpenCopy implements Books {
  readonly source: Shelved;
  readonly #file: string;
  readonly #mirror: Mirror;
  #damaged = false;

  private constructor(source: Shelved, file: string, workerFile: (name: string) => string) {
    this.source = source;
    this.#file = file;
    this.#mirror = new Mirror({ file, workerFile, setAside: () => void (this.#damaged = true) });
  }

  static async open(home: string, source: Shelved, workerFile: (name: string) => string): Promise<OpenCopy> {
    const file = path.join(await newScratchFolder(home), MIRROR_NAME);
    const copy = new OpenCopy(source, file, workerFile);
    try {
      for (const suffix of ['', '-wal'].filter((each) => existsSync(source.file + each))) {
        await copyFile(source.file + suffix, file + suffix, constants.COPYFILE_FICLONE);
        await chmod(file + suffix, 0o600);
      }
      const { syncedAt } = await copy.read((mirror) => mirror.query('status'));
      if (syncedAt === null) throw new Refusal('copy_damaged');
      return copy;
    } catch (error) {
      await copy.close();
      throw error;
    }
  }

  get member(): Profile {
    return this.source.card.member;
  }

  /** What the window is told in place of the terminal's own marketplace and member. */
  get shown(): Partial<TerminalState> {
    const { origin, marketplace, member, syncedAt } = this.source.card;
    const sync = { running: false, lastAt: syncedAt };
    return {
      copy: this.source.summary,
      origin,
      marketplace,
      member,
      sync,
      connection: { status: 'copy' },
      live: 'opening',
    };
  }

  /** A mirror that meets damage starts an empty file, which must not pass for the member's books. */
  async read<Value>(work: (mirror: Mirror) => Promise<Value>): Promise<Value> {
    return work(this.#mirror).finally(() => {
      if (this.#damaged) throw new Refusal('copy_damaged');
    });
  }

  withFiles<Value>(work: (file: string, card: Card) => Promise<Value>): Promise<Value> {
    return this.read(() => work(this.#file, this.source.card));
  }

  call(): Promise<never> {
    return Promise.reject(new Refusal('copy_read_only'));
  }

  sync(): Promise<never> {
    return this.call();
  }

  async close(): Promise<void> {
    await this.#mirror.close().finally(() => removeFolder(path.dirname(this.#file)));
  }
}
