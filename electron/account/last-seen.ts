import path from 'node:path';
import { z } from 'zod';
import { tolerant } from '#shared/contract/growth.ts';
import { marketplaceInfo } from '#shared/contract/marketplace.ts';
import { attempt, Serial } from '../background.ts';
import type { State } from '../state.ts';
import { parseJson, readIfPresent, saveFile } from '../storage/files.ts';

export const LAST_SEEN_FILE = 'last-seen.json';

const lastSeen = tolerant(
  z.object({ marketplace: marketplaceInfo.nullable(), memberId: z.string().optional() }),
);
type Seen = z.output<typeof lastSeen>;

/** The marketplace last seen at one address, and the id of its member, with which the next run starts before any answer. */
export class LastSeen {
  readonly #file: string;
  readonly #writes = new Serial();

  constructor(folder: string) {
    this.#file = path.join(folder, LAST_SEEN_FILE);
  }

  async load(): Promise<Seen> {
    return parseJson(lastSeen, await readIfPresent(this.#file)) ?? { marketplace: null };
  }

  /** Saves each change from now on. A sign-in that has no keychain ends with the program, so it is left out. */
  follow(state: State): void {
    let saved = '';
    state.on('state', () => {
      const { marketplace, member, remembered } = state.own;
      const text = JSON.stringify(
        lastSeen.encode({ marketplace, memberId: remembered ? member?._id : undefined }),
      );
      if (text === saved) return;
      saved = text;
      void this.#writes.run(() => attempt('Remembering the marketplace', saveFile(this.#file, text)));
    });
  }

  written(): Promise<void> {
    return this.#writes.run(() => Promise.resolve());
  }
}
