import { z } from 'zod';
import { profile } from '#shared/contract/accounts.ts';
import { tolerant } from '#shared/contract/growth.ts';
import { marketplaceInfo } from '#shared/contract/marketplace.ts';
import { wireInstant } from '#shared/contract/wire.ts';
import { parseJson, readIfPresent, saveFile } from '../storage/files.ts';

/** What a mirror does not say of itself, as it stood at its last sync. With it, a copy needs no marketplace. */
export const card = tolerant(
  z.object({
    origin: z.string().nullable(),
    marketplace: marketplaceInfo,
    // The id names a folder.
    member: profile.extend({ _id: z.string().min(1).max(64) }),
    syncedAt: wireInstant,
  }),
);
export type Card = z.output<typeof card>;

/** `books.json` beside `books.sqlite`. */
export function cardFile(mirrorFile: string): string {
  return mirrorFile.replace(/\.sqlite$/, '.json');
}

export async function readCard(mirrorFile: string): Promise<Card | undefined> {
  return parseJson(card, await readIfPresent(cardFile(mirrorFile)));
}

export function saveCard(mirrorFile: string, content: Card): Promise<void> {
  return saveFile(cardFile(mirrorFile), JSON.stringify(card.encode(content)));
}
