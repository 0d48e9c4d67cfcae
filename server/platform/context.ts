import { createHmac } from 'node:crypto';
import type { Kysely, Transaction as KyselyTransaction } from 'kysely';
import { Refusal } from '#shared/failures/failure.ts';
import type { Clock } from './clock.ts';
import type { Config } from './config.ts';
import { requireKnownSchema } from './database/migrate.ts';
import type { DatabaseLocation } from './database/open.ts';
import type { Tables } from './database/tables.ts';
import type { Bell } from './events/bell.ts';
import type { Random } from './random.ts';

/** All that server code may touch. A node keeps no other state, so any node can serve any request. */
export interface Context {
  readonly db: Kysely<Tables>;
  readonly database: DatabaseLocation;
  readonly bell: Bell;
  readonly clock: Clock;
  readonly random: Random;
  readonly config: Config;
  /** The marketplace's lasting key, made with its database. Backups hold it, since the certificates' key derives from it. */
  readonly secret: string;
  /** The key of whatever lets its bearer in. No backup holds it, so a restored marketplace draws a new one. */
  readonly tokenSecret: string;
  /** The past is being made up, with nobody watching: no event is written. */
  readonly replaying?: true;
  /** Set for an operator's command: it runs each transaction's work, and logs the command if that wrote anything. */
  readonly logChanges?: <T>(tx: Transaction, work: (tx: Transaction) => Promise<T>) => Promise<T>;
}

/** Functions that write more than one row take this, so they cannot be called outside a transaction. */
export interface Transaction extends Context {
  readonly db: KyselyTransaction<Tables>;
  /** Each runs once the work is done, as the transaction's last writes. */
  readonly beforeCommit: Set<() => Promise<void>>;
  /** Each runs once after the commit, and must not fail. */
  readonly afterCommit: Set<() => Promise<void>>;
}

/** A refusal that keeps what its transaction wrote, such as a counted try. Throw it before any other write. */
export class CountedRefusal extends Refusal {}

/** Commits when `work` returns and rolls back when it throws. */
export async function transact<T>(context: Context, work: (tx: Transaction) => Promise<T>): Promise<T> {
  const beforeCommit: Transaction['beforeCommit'] = new Set();
  const afterCommit: Transaction['afterCommit'] = new Set();
  const outcome = await context.db.transaction().execute(async (db) => {
    try {
      const tx = { ...context, db, beforeCommit, afterCommit };
      await requireKnownSchema(db);
      const value = await (context.logChanges ? context.logChanges(tx, work) : work(tx));
      for (const step of beforeCommit) await step();
      return { value };
    } catch (error) {
      if (error instanceof CountedRefusal) return error;
      throw error;
    }
  });
  for (const step of afterCommit) await step();
  if (outcome instanceof CountedRefusal) throw outcome;
  return outcome.value;
}

/** Reads the database as it was at one instant. */
export function readSnapshot<T>(context: Context, read: (snapshot: Context) => Promise<T>): Promise<T> {
  return context.db
    .transaction()
    .setAccessMode('read only')
    .setIsolationLevel('repeatable read')
    .execute((db) => read({ ...context, db }));
}

function keyedHash(key: string, values: readonly unknown[]): string {
  return createHmac('sha256', key).update(JSON.stringify(values)).digest('base64url');
}

/** A keyed hash that outlasts a restore. Each `purpose` gives unrelated values. */
export function sign(
  context: Pick<Context, 'secret'>,
  purpose: string,
  ...values: readonly unknown[]
): string {
  return keyedHash(context.secret, [purpose, ...values]);
}

/** Like `sign`, for tokens and links. Its secret is in no backup, so a backup's reader cannot forge them. */
export function signToken(context: Context, purpose: string, ...values: readonly unknown[]): string {
  return keyedHash(context.tokenSecret, [purpose, ...values]);
}
