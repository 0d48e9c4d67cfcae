import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { SECOND_MS } from '#shared/time.ts';

const RETRY_MS = SECOND_MS;
const HEARTBEAT_MS = 3 * SECOND_MS;
const PATIENCE_MS = 5 * SECOND_MS;
/** Longer than a heartbeat and its patience, so a node that is cut off gives up before PostgreSQL frees its locks. */
const SILENCE_MS = 15 * SECOND_MS;

/** Resolves after `ms`, or as soon as `signal` aborts. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => undefined);
}

/** `over` aborts when the connection is lost or no longer wanted. It stays open until this has returned. */
type Work = (client: pg.Client, over: AbortSignal) => Promise<void>;

async function connectOnce(url: string, name: string, stop: AbortSignal, work: Work): Promise<void> {
  const client = new pg.Client({
    connectionString: url,
    application_name: `cimaise ${name}`,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
  });
  const ending = new AbortController();
  const end = (): void => ending.abort();
  client.on('error', end).on('end', end);
  stop.addEventListener('abort', end);
  let heartbeat: NodeJS.Timeout | undefined;
  try {
    await client.connect();
    await client.query(`set idle_session_timeout = ${SILENCE_MS}`);
    heartbeat = setInterval(() => void client.query('select').catch(end), HEARTBEAT_MS);
    if (!ending.signal.aborted) await work(client, ending.signal);
  } finally {
    clearInterval(heartbeat);
    stop.removeEventListener('abort', end);
    await client.end();
  }
}

/** Keeps a connection outside the pool, for what lasts as long as a session, and opens another whenever it is lost. */
export async function keepSession(
  { url, name, stop }: { url: string; name: string; stop: AbortSignal },
  work: Work,
  report: (error: unknown) => void,
): Promise<void> {
  let failing = false;
  while (!stop.aborted) {
    try {
      await connectOnce(url, name, stop, work);
      failing = false;
    } catch (error) {
      if (!failing) report(error);
      failing = true;
    }
    await pause(RETRY_MS, stop);
  }
}
