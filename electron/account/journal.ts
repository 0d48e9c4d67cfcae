import { readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { routeNames } from '#shared/contract/routes.ts';
import { errorCode, parseJson, readIfPresent, saveFile, sha256 } from '../storage/files.ts';

const entry = z.object({ key: z.string(), route: z.enum(routeNames) });
export type JournalEntry = z.output<typeof entry>;

/** The commands whose outcome is not known yet, one file each. Their input is not kept, so none can be resent. */
export class Journal {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  add(command: JournalEntry): Promise<void> {
    return saveFile(this.#fileOf(command.key), JSON.stringify(command));
  }

  remove(key: string): Promise<void> {
    return rm(this.#fileOf(key), { force: true });
  }

  async has(key: string): Promise<boolean> {
    return (await readIfPresent(this.#fileOf(key))) !== undefined;
  }

  async list(): Promise<JournalEntry[]> {
    const names = await readdir(this.#folder).catch((error: unknown) => {
      if (errorCode(error) === 'ENOENT') return [];
      throw error;
    });
    const files = names.filter((name) => name.endsWith('.json')).map((name) => path.join(this.#folder, name));
    return (await Promise.all(files.map(readIfPresent))).flatMap(
      (content) => parseJson(entry, content) ?? [],
    );
  }

  #fileOf(key: string): string {
    return path.join(this.#folder, `${sha256(key)}.json`);
  }
}
