import { CompiledQuery, DeduplicateJoinsPlugin, sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { loadHistory } from '../support/bulk-history.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';

/** The tables that grow with the number of trades or of members. */
const GROWING = 'trades|activity|orders|purchases|balances|candles|members|sessions|operations|ledger_\\w+';

/** The statements, with their values, that the server runs during `work`. */
async function statementsOf({ context }, work) {
  // With a plugin, prepared statements go through the executor too.
  context.db = context.db.withPlugin(new DeduplicateJoinsPlugin());
  let executor = context.db.getExecutor();
  while (!Object.hasOwn(executor, 'executeQuery')) executor = Object.getPrototypeOf(executor);
  using spy = vi.spyOn(executor, 'executeQuery');
  await work();
  return spy.mock.calls
    .map(([query]) => query as CompiledQuery)
    .filter((query) => !query.sql.startsWith('notify'));
}

/** The steps of a plan that read one of those tables, or one of its indexes, from end to end. */
async function scansIn(db, engine, { sql: text, parameters }) {
  const explain = engine === 'sqlite' ? 'explain query plan' : 'explain (format json)';
  const { rows } = await db.executeQuery(CompiledQuery.raw(`${explain} ${text}`, [...parameters]));
  if (engine === 'sqlite')
    return rows.map((row) => row.detail).filter((step) => new RegExp(`^SCAN (${GROWING})\\b`).test(step));
  const steps = (plan) => [plan, ...(plan.Plans ?? []).flatMap(steps)];
  return steps(rows[0]['QUERY PLAN'][0].Plan)
    .filter((step) => step['Node Type'].endsWith('Scan') && !step['Index Cond'] && !step['Recheck Cond'])
    .filter((step) => new RegExp(`^(${GROWING})$`).test(step['Relation Name']))
    .map((step) => `${step['Node Type']} ${step['Relation Name']}`);
}

test('the busiest pages and a trade find their rows through indexes', async () => {
  await using market = await startMarket();
  const { engine } = market.database.location;
  const { viewer, busiest: painting_id } = await loadHistory(market, { members: 200, trades: 2000 });
  const { id, members } = await onResale(market, ['EURO', 'USD']);
  await members[0].bid(id, 2, 10);
  const statements = await statementsOf(market, async () => {
    await viewer.call('paintings.market', { type: 'secondary' });
    await viewer.call('paintings.detail', { painting_id });
    await viewer.call('candles.list', { painting_id });
    await viewer.call('books.portfolio');
    await viewer.call('books.graph');
    expect((await members[1].sell(id, 1, 10)).state).toBe('FILLED');
  });
  expect(statements.length).toBeGreaterThan(50);

  await market.context.db.transaction().execute(async (db) => {
    // On tables this small, PostgreSQL would rightly prefer a scan to an index that it has.
    if (engine === 'postgres')
      await sql`set local enable_seqscan = off; set local enable_mergejoin = off; set local enable_hashjoin = off`.execute(
        db,
      );
    for (const statement of statements)
      expect(await scansIn(db, engine, statement), statement.sql).toEqual([]);
    expect(await scansIn(db, engine, CompiledQuery.raw('select * from trades where price = 1'))).toHaveLength(
      1,
    );
  });
});
