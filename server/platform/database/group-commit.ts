import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import {
  type CompiledQuery,
  SqliteDriver,
  type DatabaseConnection,
  type SqliteDatabase,
  type TransactionSettings,
} from 'kysely';

/** How long to wait for another process to give up the write lock. */
export const LOCK_TIMEOUT_MS = 30_000;
const LOCK_RETRY_MS = 2;

function isBusy(error: unknown): boolean {
  return error instanceof Error && 'code' in error && /^SQLITE_BUSY(_RECOVERY)?$/.test(String(error.code));
}

/**
 * SQLite's one connection, lent to each caller in turn. Transactions that end in the same turn of the event loop share
 * one commit, and so one flush to disk; each can still roll back alone, to its savepoint. None returns, and nothing
 * outside them is read, until that commit is on the disk.
 */
export class GroupCommitDriver extends SqliteDriver {
  readonly #database: () => SqliteDatabase;
  /** The holder of the connection first, then those who wait for it. */
  readonly #queue: (() => void)[] = [];
  /** Set from the end of a group's first transaction to its commit. */
  #group: PromiseWithResolvers<void> | undefined;
  /** What the holder has begun. */
  #begun: 'transaction' | 'savepoint' | 'snapshot' | undefined;
  /** Set while another process has the lock, until the next try. */
  #retry: Promise<void> | undefined;
  /** Why the holder's last statement failed, if it did. */
  #failure: unknown;

  constructor(connect: () => SqliteDatabase) {
    let database: SqliteDatabase | undefined;
    const connected = (): SqliteDatabase => (database ??= connect());
    super({ database: () => Promise.resolve(connected()) });
    this.#database = connected;
  }

  #run(command: string): void {
    this.#database().prepare(command).run([]);
  }

  #takeTurn(): Promise<void> {
    return new Promise((resolve) => {
      if (this.#queue.push(resolve) === 1) resolve();
    });
  }

  #passTurn(): void {
    this.#queue.shift();
    this.#queue[0]?.();
  }

  /** Lets others read meanwhile. Those who wait for the lock queue up again in the order in which they came. */
  async #waitToRetry(): Promise<void> {
    this.#retry ??= sleep(LOCK_RETRY_MS).then(() => (this.#retry = undefined));
    if (this.#begun) return this.#retry;
    this.#passTurn();
    await this.#retry;
    return this.#takeTurn();
  }

  /** Tries again for as long as another process has the lock. SQLite has then done nothing of the statement. */
  async #patiently<Result>(attempt: () => Result | Promise<Result>): Promise<Result> {
    const deadline = performance.now() + LOCK_TIMEOUT_MS;
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (!isBusy(error) || performance.now() > deadline) {
          this.#failure = error;
          throw error;
        }
      }
      await this.#waitToRetry();
    }
  }

  /** Only the holder of the connection may call it. */
  #commitGroup(): void {
    const group = this.#group;
    if (!group) return;
    this.#group = undefined;
    try {
      this.#run('commit');
      group.resolve();
    } catch (error) {
      group.reject(error);
      if (this.#database().inTransaction) this.#run('rollback');
    }
  }

  /** Waits for this turn's requests to queue up first, so that they form the next group. */
  async #leaveGroup(): Promise<void> {
    await setImmediate();
    this.#commitGroup();
  }

  async #commitSoon(): Promise<void> {
    const group = this.#group;
    await setImmediate();
    if (group !== this.#group) return;
    await this.#takeTurn();
    try {
      this.#commitGroup();
    } finally {
      this.#passTurn();
    }
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    await this.#takeTurn();
    const alone = async (): Promise<void> => {
      if (this.#group && !this.#begun) await this.#leaveGroup();
    };
    return {
      executeQuery: <Row>(query: CompiledQuery) =>
        this.#patiently(() =>
          this.#begun
            ? connection.executeQuery<Row>(query)
            : alone().then(() => connection.executeQuery<Row>(query)),
        ),
      async *streamQuery<Row>(query: CompiledQuery, chunkSize: number) {
        await alone();
        yield* connection.streamQuery<Row>(query, chunkSize);
      },
    };
  }

  /** A writer takes the lock at once, so that a command run beside the server waits instead of failing midway. */
  override async beginTransaction(_: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    if (settings?.accessMode === 'read only') {
      if (this.#group) await this.#leaveGroup();
      this.#run('begin');
      this.#begun = 'snapshot';
    } else {
      await this.#patiently(() => this.#run(this.#group ? 'savepoint grouped' : 'begin immediate'));
      this.#begun = this.#group ? 'savepoint' : 'transaction';
    }
  }

  override commitTransaction(): Promise<void> {
    if (this.#begun === 'savepoint') this.#run('release grouped');
    else if (this.#begun === 'snapshot') this.#run('commit');
    else if (!this.#database().inTransaction)
      throw new Error('SQLite has rolled this transaction back', { cause: this.#failure });
    else {
      this.#group = Promise.withResolvers();
      this.#group.promise.catch(() => undefined);
      // Its failure reaches those who wait for the group.
      this.#commitSoon().catch(() => undefined);
    }
    this.#begun = undefined;
    return Promise.resolve();
  }

  override rollbackTransaction(): Promise<void> {
    if (this.#database().inTransaction) {
      const commands =
        this.#begun === 'savepoint' ? ['rollback to grouped', 'release grouped'] : ['rollback'];
      for (const command of commands) this.#run(command);
    }
    return Promise.resolve();
  }

  override async releaseConnection(): Promise<void> {
    this.#begun = undefined;
    // Some failures, such as a full disk, roll back the whole group. The holder has had that error already.
    if (this.#group && !this.#database().inTransaction) {
      this.#group.reject(
        new Error('SQLite has rolled back the transactions that were to commit together', {
          cause: this.#failure,
        }),
      );
      this.#group = undefined;
    }
    this.#failure = undefined;
    const group = this.#group;
    this.#passTurn();
    await group?.promise;
  }

  override async destroy(): Promise<void> {
    await this.#group?.promise.catch(() => undefined);
    await super.destroy();
  }
}
