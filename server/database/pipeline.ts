import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import { keptStatements } from './prepared.ts';

const UNREAD = { command: 'INSERT', rowCount: 0, rows: [] };

/** Runs kept statements by name, and sends each unread write in one packet with whatever follows it. */
function pipelined(client: pg.PoolClient): PostgresPoolClient {
  const { stream } = client.connection;
  let failure: Error | undefined;
  let spoiled = false;

  async function query(text: string, values: unknown[]): Promise<unknown> {
    const kept = keptStatements.get(text);
    if (!stream.writableCorked) stream.cork();
    const answer = client.query({ text, values, ...(kept && { name: kept.name }) }).catch((error: Error) => {
      failure ??= error;
      // Its plan may date from before a migration, so the connection is replaced.
      if (kept) spoiled = true;
    });
    if (kept?.unread) return UNREAD;
    stream.uncork();
    // Answers come in order, so every earlier failure is known by now.
    const result = await answer;
    const first = failure;
    failure = undefined;
    if (first) throw first;
    return result;
  }

  return {
    query: query as PostgresPoolClient['query'],
    release: (discard) => client.release(discard || spoiled),
  };
}

/** The pool must have been made with `pipeline`. */
export function pipelinedPool(pool: pg.Pool): PostgresPool {
  return {
    options: pool.options,
    end: () => pool.end(),
    connect: async () => pipelined(await pool.connect()),
  };
}
