import { existsSync } from 'node:fs';
import { z } from 'zod';
import { alert, rule } from '#shared/alerts/alerts.ts';
import { parseJson, setAside } from '../storage/files.ts';
import type { Vault } from '../vault/vault.ts';

const FILE = 'alerts.json';

/** A rule that only this computer has. Release 0.1.0 noted the painting's last trade; a rule without one follows the mark. */
const localRule = rule.extend({ afterTrade: z.int().optional() }).transform((each) => {
  const { condition, afterTrade } = each;
  if (afterTrade !== undefined || !('follows' in condition)) return each;
  return { ...each, condition: { ...condition, follows: 'mark' as const } };
});
export type LocalRule = z.output<typeof localRule>;

const kept = z.object({
  /** The last row of the books that has been looked at. Null until the first sync. */
  cursor: z.object({ epoch: z.string().nullable(), seq: z.int() }).nullable(),
  /** The references of the latest orders known to have expired. Null until they are first read. */
  expired: z.array(z.string()).nullable().default(null),
  /** The ids of the latest notices sent to the member. Null until they are first read. */
  notices: z.array(z.string()).nullable().default(null),
  /** The state in which each offer was last seen, by its id. Null until they are first read. */
  offers: z.record(z.string(), z.string()).nullable().default(null),
  /** Those still to be handed over to the marketplace. */
  rules: z.array(localRule),
  /** The marketplace's rules, as it last listed them. */
  waiting: z.array(rule).default([]),
  /** The ids of the fired alerts on that list. One that is not among `alerts` has been cleared here. */
  fired: z.array(z.string()).default([]),
  /** Newest first. */
  alerts: z.array(alert),
});
export type Kept = z.output<typeof kept>;

/** A damaged file is moved, and `onDamage` is told where. */
export async function loadAlerts(vault: Vault, onDamage: (keptAs: string) => void): Promise<Kept> {
  const found = parseJson(kept, await vault.read(FILE));
  if (!found && existsSync(vault.pathOf(FILE))) onDamage(setAside(vault.pathOf(FILE)));
  return (
    found ?? {
      cursor: null,
      expired: null,
      notices: null,
      offers: null,
      rules: [],
      waiting: [],
      fired: [],
      alerts: [],
    }
  );
}

export function saveAlerts(vault: Vault, content: Kept): Promise<void> {
  return vault.save(FILE, JSON.stringify(content));
}
