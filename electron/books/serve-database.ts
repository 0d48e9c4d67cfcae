import type { Database } from 'better-sqlite3';
import type { BooksFile } from './database.ts';
import { answerCalls } from './worker-calls.ts';

type Statements = Record<string, (database: Database, ...args: never[]) => unknown>;

/** A table of statements as the main process calls them: without the database. */
export type Served<Table extends Statements> = {
  [Name in keyof Table]: Table[Name] extends (database: Database, ...args: infer Args) => infer Value
    ? (...args: Args) => Value
    : never;
} & { close(): void };

/** Runs a worker on the file that its calls name. That opens at the first call, which so receives any failure. */
export function serveDatabase(open: (books: BooksFile) => Database, table: Statements): void {
  answerCalls((books) => {
    let database: Database | undefined;
    const methods = Object.entries(table).map(([name, statement]) => {
      const inTransaction = (...args: never[]): unknown => {
        const opened = (database ??= open(books as BooksFile));
        return opened.transaction(() => statement(opened, ...args))();
      };
      return [name, inTransaction] as const;
    });
    return { ...Object.fromEntries(methods), close: () => void database?.close() };
  });
}
