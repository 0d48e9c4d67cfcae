import { z } from 'zod';
import { routeNames } from '#shared/contract/routes.ts';
import { parseJson, sha256 } from '../storage/files.ts';
import type { Vault } from '../vault/vault.ts';

const FOLDER = 'commands';

const entry = z.object({ key: z.string(), route: z.enum(routeNames) });
export type JournalEntry = z.output<typeof entry>;

const fileOf = (key: string): string => `${FOLDER}/${sha256(key)}.json`;

/** The commands whose outcome is not known yet, one file each. Their input is not kept, so none can be resent. */
export class Journal {
  readonly #vault: Vault;

  constructor(vault: Vault) {
    this.#vault = vault;
  }

  add(command: JournalEntry): Promise<void> {
    return this.#vault.save(fileOf(command.key), JSON.stringify(command));
  }

  remove(key: string): Promise<void> {
    return this.#vault.remove(fileOf(key));
  }

  async has(key: string): Promise<boolean> {
    return (await this.#vault.read(fileOf(key))) !== undefined;
  }

  async list(): Promise<JournalEntry[]> {
    return (await this.#vault.readAll(FOLDER)).flatMap((content) => parseJson(entry, content) ?? []);
  }
}
