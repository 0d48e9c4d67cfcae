import Database from 'better-sqlite3';
import { SqliteAdapter, SqliteDialect, SqliteQueryCompiler, type Dialect, type SqliteDatabase } from 'kysely';
import { GroupCommitDriver, LOCK_TIMEOUT_MS } from './group-commit.ts';

const MAX_CACHED_STATEMENTS = 500;

/** A writer holds the whole file, so the row locks that PostgreSQL needs are left out. */
class NoRowLockCompiler extends SqliteQueryCompiler {
  protected override visitSelectModifier(
    node: Parameters<SqliteQueryCompiler['visitSelectModifier']>[0],
  ): void {
    if (node.modifier === 'Distinct') super.visitSelectModifier(node);
  }
}

class TransactionalAdapter extends SqliteAdapter {
  /** The driver lends its connection in turn by itself. */
  override get supportsMultipleConnections(): boolean {
    return true;
  }

  /** SQLite can roll back schema changes, which makes a migration all or nothing. */
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function connect(file: string): SqliteDatabase {
  const database = new Database(file, { timeout: LOCK_TIMEOUT_MS });
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  // A page that trades keep rewriting is copied back from the log once in 40 MB, rather than once in 4.
  database.pragma('wal_autocheckpoint = 10000');
  database.pragma('foreign_keys = ON');
  // What is deleted, such as an erased member's name, is overwritten and not left in free space.
  database.pragma('secure_delete = ON');
  // Each statement in a transaction keeps an undo journal, which would otherwise be a temporary file.
  database.pragma('temp_store = MEMORY');
  // From here on the driver waits for the lock, since SQLite would do so by stopping the event loop.
  database.pragma('busy_timeout = 0');
  const statements = new Map<string, Database.Statement>();
  return {
    get inTransaction() {
      return database.inTransaction;
    },
    close: () => database.close(),
    prepare(sql) {
      let statement = statements.get(sql);
      if (!statement) {
        if (statements.size >= MAX_CACHED_STATEMENTS) statements.clear();
        statements.set(sql, (statement = database.prepare(sql)));
      }
      return statement;
    },
  };
}

export function sqliteDialect(file: string): Dialect {
  const config = { database: () => Promise.resolve(connect(file)) };
  return {
    createDriver: () => new GroupCommitDriver(() => connect(file)),
    createQueryCompiler: () => new NoRowLockCompiler(),
    createAdapter: () => new TransactionalAdapter(),
    createIntrospector: (db) => new SqliteDialect(config).createIntrospector(db),
  };
}
