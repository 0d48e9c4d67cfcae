import { z } from 'zod';
import { profile } from '#shared/contract/accounts.ts';
import { tolerant } from '#shared/contract/growth.ts';
import { marketplaceInfo } from '#shared/contract/marketplace.ts';
import { wireInstant } from '#shared/contract/wire.ts';
import { parseJson, readIfPresent, saveFile } from '../storage/files.ts';
import type { Vault } from '../vault/vault.ts';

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

/** A card's file holds it encrypted, under the little that lists a copy which is not open. */
const label = z.object({
  origin: z.string().nullable(),
  marketplace: z.string(),
  hint: z.string(),
  syncedAt: wireInstant,
  encrypted: z.string(),
});
export type Label = z.output<typeof label>;

/** Enough of an address for its owner to know it: `z•••@e•••.com`. */
export function hintOf(email: string): string {
  const address = email.trim().toLowerCase();
  const [name, domain] = address.split('@').map((part) => `${part.slice(0, 1)}•••`);
  return `${name}@${domain}${/\.[^.@]+$/.exec(address)?.[0] ?? ''}`;
}

export async function readLabel(mirrorFile: string): Promise<Label | undefined> {
  return parseJson(label, await readIfPresent(cardFile(mirrorFile)));
}

export async function readCard(vault: Vault, mirrorFile: string): Promise<Card | undefined> {
  const found = await readLabel(mirrorFile);
  return found && parseJson(card, vault.decrypt(Buffer.from(found.encrypted, 'hex')));
}

export function saveCard(vault: Vault, mirrorFile: string, content: Card): Promise<void> {
  const { origin, marketplace, member, syncedAt } = content;
  const encrypted = vault.encrypt(JSON.stringify(card.encode(content))).toString('hex');
  const outside = { origin, marketplace: marketplace.name, hint: hintOf(member.email), syncedAt, encrypted };
  return saveFile(cardFile(mirrorFile), JSON.stringify(label.encode(outside)));
}
