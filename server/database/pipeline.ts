import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import { Batch, type Plans } from './batch.ts';
import { keptStatements } from './prepared.ts';

const UNREAD = { command: 'INSERT', rowCount: 0, rows: [] };

const controls = new Map([
  ['begin', { name: 'begin', unread: true }],
  ['commit', { name: 'commit', unread: false }],
]);

/**
 * Gathers kept statements into batches. A batch leaves when an answer is wanted, with the unread writes before it and
 * the reads that were started beside it.
 */
function pipelined(client: pg.PoolClient, plans: Plans): PostgresPoolClient {
  let waiting: Batch | undefined;
  /** Ends, without failing, when all that was sent is answered. */
  let quiet: Promise<unknown> = Promise.resolve();
  let spoiled = false;

  function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = quiet.then(work);
    quiet = done.catch(() => undefined);
    return done;
  }

  function sendWaiting(): Batch | undefined {
    const batch = waiting;
    waiting = undefined;
    // After a failure its plans may be missing, or date from before a migration, so the connection is replaced.
    if (batch) inTurn(() => client.query(batch).ended).catch(() => (spoiled = true));
    return batch;
  }

  async function query(text: string, values: unknown[]): Promise<unknown> {
    const kept = keptStatements.get(text) ?? controls.get(text);
    if (!kept) {
      const before = sendWaiting();
      return inTurn(async () => {
        if (text !== 'rollback') await before?.ended;
        return client.query(text, values);
      });
    }
    const batch = (waiting ??= new Batch(plans, client));
    const answer = batch.add({ name: kept.name, text, values });
    if (kept.unread) return UNREAD;
    process.nextTick(sendWaiting);
    await batch.ended;
    return answer;
  }

  return {
    query: query as PostgresPoolClient['query'],
    release: (discard) => client.release(discard || spoiled),
  };
}

export function pipelinedPool(pool: pg.Pool): PostgresPool {
  const plansOf = new WeakMap<pg.PoolClient, Plans>();
  return {
    options: pool.options,
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect();
      const plans = plansOf.get(client) ?? new Map();
      plansOf.set(client, plans);
      return pipelined(client, plans);
    },
  };
}
