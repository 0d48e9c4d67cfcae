import type { Compilable, CompiledQuery, DatabaseConnection, Kysely, QueryResult, Transaction } from 'kysely';
import type { Tables } from './tables.ts';

/** Each length of a list is another statement, so longer lists are compiled on every call. */
export const LONGEST_KEPT_LIST = 12;

/** Stands for a value while a statement is built. */
class Slot {
  readonly place: number;

  constructor(place: number) {
    this.place = place;
  }
}

/** What a driver may know of a statement's text: a name to keep its plan under, and whether anyone reads its answer. */
export const keptStatements = new Map<string, { readonly name: string; readonly unread: boolean }>();

/** One way of laying values out, reached by following their keys. It holds the statement built for that layout. */
class Layout<Row> {
  readonly #next = new Map<unknown, Layout<Row>>();
  /** Nearly every step is the same as the last time, and needs no lookup. */
  #latest: { readonly key: unknown; readonly next: Layout<Row> } | undefined;
  query: CompiledQuery<Row> | undefined;

  follow(key: unknown): Layout<Row> {
    if (this.#latest && this.#latest.key === key) return this.#latest.next;
    let next = this.#next.get(key);
    if (!next) this.#next.set(key, (next = new Layout()));
    this.#latest = { key, next };
    return next;
  }
}

const [OPEN, CLOSE] = [Symbol('open'), Symbol('close')];

/** Collects the values in order, and finds their layout. A list that is too long to keep has none. */
function flatten<Row>(value: unknown, leaves: unknown[], from: Layout<Row>): Layout<Row> | undefined {
  if (typeof value !== 'object' || value === null) {
    leaves.push(value);
    return from;
  }
  const keys = Array.isArray(value) ? undefined : Object.keys(value);
  const values: unknown[] = Object.values(value);
  if (!keys && values.length > LONGEST_KEPT_LIST) return undefined;
  let layout: Layout<Row> | undefined = from.follow(OPEN);
  for (let place = 0; layout && place < values.length; place += 1) {
    if (values[place] !== undefined) layout = flatten(values[place], leaves, layout.follow(keys?.[place]));
  }
  return layout?.follow(CLOSE);
}

function withSlots(value: unknown, slots: Slot[]): unknown {
  if (Array.isArray(value)) return value.map((each) => withSlots(each, slots));
  if (typeof value !== 'object' || value === null) return slots[slots.push(new Slot(slots.length)) - 1];
  const given = Object.entries(value).filter(([, each]) => each !== undefined);
  return Object.fromEntries(given.map(([key, each]) => [key, withSlots(each, slots)]));
}

const connections = new WeakMap<Kysely<Tables>, DatabaseConnection>();

/**
 * During `work`, prepared statements go straight to the transaction's connection. Kysely would hold each back until
 * the last is answered, whereas reads that are started together can share a round trip. They run in order.
 */
export async function withoutQueue<T>(db: Transaction<Tables>, work: () => Promise<T>): Promise<T> {
  const executor = db.getExecutor();
  if (executor.plugins.length === 0)
    connections.set(db, await executor.provideConnection((connection) => Promise.resolve(connection)));
  try {
    return await work();
  } finally {
    connections.delete(db);
  }
}

type Build<Values, Row> = (db: Kysely<Tables>, values: Values) => Compilable<Row>;

function compiledOnce<Values, Row>(
  build: Build<Values, Row>,
  unread: boolean,
): (db: Kysely<Tables>, values: Values) => Promise<QueryResult<Row>> {
  const layouts = new Layout<Row>();
  return (db, values) => {
    const leaves: unknown[] = [];
    const executor = db.getExecutor();
    const layout = flatten(values, leaves, layouts.follow(executor.adapter.constructor));
    const runner = connections.get(db) ?? executor;
    if (!layout) return runner.executeQuery(build(db, values).compile());
    if (!layout.query) {
      const built = build(db, withSlots(values, []) as Values).compile();
      const name = `s${keptStatements.size}`;
      layout.query = { ...built, sql: `${built.sql} /* ${name} */` };
      keptStatements.set(layout.query.sql, { name, unread });
    }
    const { sql, query, queryId, parameters: slots } = layout.query;
    const parameters = slots.map((each) => (each instanceof Slot ? leaves[each.place] : each));
    return runner.executeQuery({ sql, query, queryId, parameters });
  };
}

/**
 * A statement of the trading path: built once, and planned once on each connection. `build` receives stand-ins for
 * the numbers, texts and nulls that it is given, so it may place them in the query but never look at them.
 */
export function prepared<Values, Row>(
  build: Build<Values, Row>,
): (db: Kysely<Tables>, values: Values) => Promise<Row[]> {
  const run = compiledOnce(build, false);
  return async (db, values) => (await run(db, values)).rows;
}

/** The same, for a statement that always gives one row. */
export function preparedRow<Values, Row>(
  build: Build<Values, Row>,
): (db: Kysely<Tables>, values: Values) => Promise<Row> {
  const run = compiledOnce(build, false);
  return async (db, values) => {
    const [row] = (await run(db, values)).rows;
    if (!row) throw new Error(`No row for ${JSON.stringify(values)}`);
    return row;
  };
}

/** The same, for a write that says how many rows it changed. */
export function preparedCount<Values>(
  build: Build<Values, unknown>,
): (db: Kysely<Tables>, values: Values) => Promise<number> {
  const run = compiledOnce(build, false);
  return async (db, values) => Number((await run(db, values)).numAffectedRows ?? 0);
}

/**
 * The same, for a write whose answer nobody reads. PostgreSQL is not waited for: the write travels with the
 * transaction's next statement, or its commit, which then throws its failure.
 */
export function preparedWrite<Values>(
  build: Build<Values, unknown>,
): (db: Transaction<Tables>, values: Values) => Promise<unknown> {
  return compiledOnce(build, true);
}
