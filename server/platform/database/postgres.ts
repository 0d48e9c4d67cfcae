import type { Dialect } from 'kysely';
import pg from 'pg';
import { EmptyListDialect } from './empty-lists.ts';

export const POOL_SIZE = 10;
/** PostgreSQL then frees the locks of a node whose machine has vanished in 25 seconds, rather than two hours. */
const KEEPALIVES = '-c tcp_keepalives_idle=10 -c tcp_keepalives_interval=5 -c tcp_keepalives_count=3';

/** Every `bigint` and every sum of them is cents, parts or an instant, so one that is not exact is a bug. */
function parseInteger(text: string): number {
  const value = Number(text);
  if (!Number.isSafeInteger(value))
    throw new RangeError(`The database returned ${text}, which is not a safe integer`);
  return value;
}

export function postgresDialect(url: string): Dialect {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, parseInteger);
  types.setTypeParser(pg.types.builtins.NUMERIC, parseInteger);
  const pool = new pg.Pool({
    connectionString: url,
    max: POOL_SIZE,
    connectionTimeoutMillis: 30_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    options: KEEPALIVES,
    types,
  });
  // A dropped connection fails its own query and is replaced. Unheard, its event would also end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  return new EmptyListDialect({ pool });
}
