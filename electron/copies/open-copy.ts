import { constants, existsSync } from 'node:fs';
import { chmod, copyFile } from 'node:fs/promises';
import path from 'node:path';
import type { Profile } from '#shared/contract/accounts.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { TerminalState } from '#shared/ipc/state.ts';
import type { Books } from '../account/books.ts';
import type { BooksFile } from '../books/database.ts';
import { Mirror } from '../books/mirror.ts';
import type { Vault } from '../vault/vault.ts';
import { readCard, type Card } from './card.ts';
import { MIRROR_NAME } from './folders.ts';
import { newScratchFolder, removeFolder } from './scratch.ts';
import type { Shelved } from './shelf.ts';

interface Unlocked extends Shelved {
  readonly vault: Vault;
  readonly card: Card;
}

/**
 * A local copy, open for reading. SQLite is given a duplicate, so that neither an upgrade of the schema, nor the
 * journal left by a crash, nor damage leads it to write the copy itself.
 */
export class OpenCopy implements Books {
  readonly source: Unlocked;
  readonly #file: string;
  readonly #mirror: Mirror;
  #damaged = false;

  private constructor(source: Unlocked, file: string, workerFile: (name: string) => string) {
    this.source = source;
    this.#file = file;
    this.#mirror = new Mirror({
      file,
      key: source.vault.mirrorKey,
      workerFile,
      setAside: () => void (this.#damaged = true),
    });
  }

  static async open(
    home: string,
    source: Shelved,
    vault: Vault,
    workerFile: (name: string) => string,
  ): Promise<OpenCopy> {
    const card = await readCard(vault, source.file);
    if (!card) throw new Refusal('copy_damaged');
    const file = path.join(await newScratchFolder(home), MIRROR_NAME);
    const copy = new OpenCopy({ ...source, vault, card }, file, workerFile);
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

  get vault(): Vault {
    return this.source.vault;
  }

  /** What the window is told in place of the terminal's own marketplace and member. */
  get shown(): Partial<TerminalState> {
    const { origin, marketplace, member, syncedAt } = this.source.card;
    const sync = { running: false, lastAt: syncedAt };
    return {
      copy: {
        ...this.source.summary,
        name: `${member.first_name} ${member.last_name}`.trim() || member.email,
      },
      notices: [],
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

  withFiles<Value>(work: (books: BooksFile, card: Card) => Promise<Value>): Promise<Value> {
    return this.read(() => work(this.#mirror.location, this.source.card));
  }

  call(): Promise<never> {
    return Promise.reject(new Refusal('copy_read_only'));
  }

  sync(): Promise<never> {
    return this.call();
  }

  async close(): Promise<void> {
    await Promise.all([this.#mirror.close(), this.vault.close()]).finally(() =>
      removeFolder(path.dirname(this.#file)),
    );
  }
}
