import { existsSync } from 'node:fs';
import { z } from 'zod';
import { alert, rule } from '#shared/alerts/alerts.ts';
import { parseJson, setAside } from '../storage/files.ts';
import type { Vault } from '../vault/vault.ts';

const FILE = 'alerts.json';

const kept = z.object({
  /** The last row of the books that has been looked at. Null until the first sync. */
  cursor: z.object({ epoch: z.string().nullable(), seq: z.int() }).nullable(),
  /** The references of the latest orders known to have expired. Null until they are first read. */
  expired: z.array(z.string()).nullable().default(null),
  rules: z.array(rule),
  /** Newest first. */
  alerts: z.array(alert),
});
export type Kept = z.output<typeof kept>;

/** A damaged file is moved, and `onDamage` is told where. */
export async function loadAlerts(vault: Vault, onDamage: (keptAs: string) => void): Promise<Kept> {
  const found = parseJson(kept, await vault.read(FILE));
  if (!found && existsSync(vault.pathOf(FILE))) onDamage(setAside(vault.pathOf(FILE)));
  return found ?? { cursor: null, expired: null, rules: [], alerts: [] };
}

export function saveAlerts(vault: Vault, content: Kept): Promise<void> {
  return vault.save(FILE, JSON.stringify(content));
}
