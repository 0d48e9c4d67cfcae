import { session } from 'electron';
import type { Endpoint } from '../marketplace/http.ts';

/** Apart from the window's session, which has no network. With no `persist:` prefix, it lives in memory only. */
const PARTITION = 'marketplace';

/**
 * Goes through Chromium when the system names a proxy for this origin, since Node's `fetch` knows of none. Otherwise
 * Node's is better: it never resends a request by itself, so it can tell when one has surely not left.
 */
export async function reachAsSystemSays(origin: string): Promise<Endpoint> {
  const own = session.fromPartition(PARTITION, { cache: false });
  const route = await own.resolveProxy(origin).catch(() => 'DIRECT');
  if (route === 'DIRECT') return { origin };
  return { origin, fetch: (url, init) => own.fetch(url, { ...init, credentials: 'omit' }) };
}
