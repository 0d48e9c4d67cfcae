import type { Compilable, CompiledQuery, Kysely, QueryResult, Transaction } from 'kysely';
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

/** Collects the values in order, and describes how they are laid out. A `*` marks a list too long to keep. */
function flatten(value: unknown, leaves: unknown[]): string {
  if (typeof value !== 'object' || value === null) {
    leaves.push(value);
    return '';
  }
  let layout = Array.isArray(value) && value.length > LONGEST_KEPT_LIST ? '*(' : '(';
  for (const [key, each] of Object.entries(value)) {
    if (each !== undefined) layout += `${key}${flatten(each, leaves)},`;
  }
  return `${layout})`;
}

function withSlots(value: unknown, slots: Slot[]): unknown {
  if (Array.isArray(value)) return value.map((each) => withSlots(each, slots));
  if (typeof value !== 'object' || value === null) return slots[slots.push(new Slot(slots.length)) - 1];
  const given = Object.entries(value).filter(([, each]) => each !== undefined);
  return Object.fromEntries(given.map(([key, each]) => [key, withSlots(each, slots)]));
}

type Build<Values, Row> = (db: Kysely<Tables>, values: Values) => Compilable<Row>;

function compiledOnce<Values, Row>(
  build: Build<Values, Row>,
  unread: boolean,
): (db: Kysely<Tables>, values: Values) => Promise<QueryResult<Row>> {
  const byEngine = new Map<unknown, Map<string, CompiledQuery<Row>>>();
  return (db, values) => {
    const leaves: unknown[] = [];
    const layout = flatten(values, leaves);
    const executor = db.getExecutor();
    if (layout.includes('*')) return executor.executeQuery(build(db, values).compile());
    const engine = executor.adapter.constructor;
    const byLayout = byEngine.get(engine) ?? new Map<string, CompiledQuery<Row>>();
    let query = byLayout.get(layout);
    if (!query) {
      const built = build(db, withSlots(values, []) as Values).compile();
      const name = `s${keptStatements.size}`;
      query = { ...built, sql: `${built.sql} /* ${name} */` };
      keptStatements.set(query.sql, { name, unread });
      byEngine.set(engine, byLayout.set(layout, query));
    }
    const parameters = query.parameters.map((each) => (each instanceof Slot ? leaves[each.place] : each));
    return executor.executeQuery({ ...query, parameters });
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

/**
 * The same, for a write whose answer nobody reads. PostgreSQL is not waited for: the write travels with the
 * transaction's next statement, or its commit, which then throws its failure.
 */
export function preparedWrite<Values>(
  build: Build<Values, unknown>,
): (db: Transaction<Tables>, values: Values) => Promise<unknown> {
  return compiledOnce(build, true);
}
