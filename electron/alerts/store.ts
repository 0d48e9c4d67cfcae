import { z } from 'zod';
import { alert, rule } from '#shared/alerts/alerts.ts';
import { parseJson, readIfPresent, saveFile, setAside } from '../storage/files.ts';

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
export async function loadAlerts(file: string, onDamage: (keptAs: string) => void): Promise<Kept> {
  const content = await readIfPresent(file);
  const found = parseJson(kept, content);
  if (content && !found) onDamage(setAside(file));
  return found ?? { cursor: null, expired: null, rules: [], alerts: [] };
}

export function saveAlerts(file: string, content: Kept): Promise<void> {
  return saveFile(file, JSON.stringify(content));
}
