import { setTimeout as pause } from 'node:timers/promises';
import { session, type Session } from 'electron';
import type { Endpoint } from '../marketplace/http.ts';

/** Apart from the window's session, which has no network. With no `persist:` prefix, it lives in memory only. */
const PARTITION = 'marketplace';

/** A new session answers `DIRECT` until the proxy's settings have reached it. */
const SETTLING = { tries: 100, pauseMs: 10 };

async function isDirect(through: Session, origin: string): Promise<boolean> {
  return (await through.resolveProxy(origin).catch(() => 'DIRECT')) === 'DIRECT';
}

/**
 * Goes through Chromium when the system names a proxy for this origin, since Node's `fetch` knows of none. Otherwise
 * Node's is better: it never resends a request by itself, so it can tell when one has surely not left.
 */
export async function reachAsSystemSays(origin: string): Promise<Endpoint> {
  if (await isDirect(session.defaultSession, origin)) return { origin };
  const own = session.fromPartition(PARTITION, { cache: false });
  for (let tries = 0; tries < SETTLING.tries && (await isDirect(own, origin)); tries += 1)
    await pause(SETTLING.pauseMs);
  return { origin, fetch: (url, init) => own.fetch(url, { ...init, credentials: 'omit' }) };
}
