import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { apiClient } from '#tests/support/api.ts';
import { startMarket } from '#tests/support/market.ts';
import { skipWithoutSignals } from '#tests/support/programs.ts';
import { standingBids } from '#tests/support/selling-load.ts';
import { runServerCommand, startServerProcess } from '#tests/support/server-process.ts';
import { launchPostgres } from '../../scripts/lib/postgres.mjs';
import { openHeadless, valueOf } from './support/headless.ts';

const SALES_EACH = 16;
const CRASH_AFTER = 20;
const KILL_AFTER = 60;
const MAX_TRIES = 300;
const PATIENCE = { timeout: 20_000 };

test('two nodes lose and double no order through a crash of the database and a killed node', async ({
  skip,
}) => {
  const postgres = await launchPostgres({ durable: true });
  skip(!postgres, 'PostgreSQL is not installed');
  onTestFinished(postgres.remove);
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('TEST_DATABASE', 'postgres').stubEnv('TEST_DATABASE_URL', postgres.url);
  // The run's template is in the other PostgreSQL.
  vi.stubEnv('TEST_POSTGRES_TEMPLATE', undefined);
  await using market = await startMarket({ now: Date.now() });
  const sellers = await standingBids(market, { sellersEach: 3, partsEach: 2 * SALES_EACH });
  const watcher = await market.addMember();
  await market.pause();

  const starting = [1, 2].map(() => startServerProcess([], market.database.env));
  await using victim = await starting[0];
  await using survivor = await starting[1];
  const terminal = await openHeadless(survivor.url);
  await valueOf(terminal.api('session.signIn', { email: watcher.email, password: watcher.password }));
  await expect.poll(() => terminal.state.now.live, PATIENCE).toBe('fresh');
  const heard = [];
  terminal.live.on('events', (batch) => heard.push(...batch.filter(({ type }) => type === 'trade')));

  const send = (node, { member, sale, key }) =>
    apiClient(node.url, member.session.access_token).send('order.sell', sale, { 'idempotency-key': key });
  const setbacks = new Set();
  async function sell(order, first) {
    for (let tries = 0; tries < MAX_TRIES; tries += 1) {
      const node = [victim, survivor][(first + tries) % 2];
      const answer = await send(node, order).catch(() => ({ code: node === victim ? 'no answer' : 'died' }));
      if (!answer.code) return { ...order, node, reference: answer.data.reference_id };
      setbacks.add(answer.code);
      await pause(tries === 0 ? 0 : 100);
    }
    throw new Error(`No node took the order: ${[...setbacks].join(', ')}`);
  }

  async function crashDatabase() {
    postgres.crash();
    const answers = await Promise.all(
      [victim, survivor].map(({ url }) => apiClient(url).send('marketplace.info')),
    ).finally(postgres.start);
    for (const answer of answers) expect(answer).toMatchObject({ status: 503, code: 'database_unavailable' });
  }

  // One seller causes each failure, while the orders of the others are under way.
  const acknowledged = [];
  await Promise.all(
    sellers.map(async (seller, index) => {
      for (let turn = 0; turn < SALES_EACH; turn += 1) {
        const count = acknowledged.push(await sell({ ...seller, key: randomUUID() }, index + turn));
        if (count === CRASH_AFTER) await crashDatabase();
        if (count === KILL_AFTER) expect((await victim.stop('SIGKILL')).code).toBeNull();
      }
    }),
  );
  expect([...setbacks].filter((code) => code !== 'database_unavailable')).toEqual(['no answer']);

  const takenByVictim = acknowledged.filter(({ node }) => node === victim);
  expect(takenByVictim.length).toBeGreaterThan(0);
  for (const order of takenByVictim)
    expect((await send(survivor, order)).data.reference_id).toBe(order.reference);

  const { db } = market.context;
  const references = acknowledged.map(({ reference }) => String(reference)).toSorted();
  const asks = await db.selectFrom('orders').select('reference').where('side', '=', 'ASK').execute();
  const trades = await db.selectFrom('trades').selectAll().where('ask', 'is not', null).execute();
  expect(references).toHaveLength(sellers.length * SALES_EACH);
  expect(asks.map(({ reference }) => reference).toSorted()).toEqual(references);
  expect(trades.map(({ ask }) => String(ask)).toSorted()).toEqual(references);
  for (const { member } of sellers) {
    const profile = await apiClient(survivor.url, member.session.access_token).call('account.profile');
    expect(profile.wallet_amount.cents).toBe(1000_00 + SALES_EACH * 10_00);
  }

  const named = (list) => list.map(({ painting_id, seq }) => `${painting_id} ${seq}`).toSorted();
  await expect.poll(() => named(heard), PATIENCE).toEqual(named(trades));
  expect(terminal.state.now.member?.email).toBe(watcher.email);
  expect(await runServerCommand(['audit'], market.database.env)).toMatchObject({ code: 0 });
  if (!skipWithoutSignals()) expect((await survivor.stop()).code).toBe(0);
}, 120_000);
