import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, onTestFinished } from 'vitest';
import { buildApp } from '#server/app.ts';
import { transact } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import { storeFile } from '#server/platform/files/files.ts';
import { openMarketplace } from '#server/platform/marketplace.ts';
import { schedule } from '#server/platform/scheduler.ts';
import { certificateKey } from '#server/works/certificates/signing.ts';
import { apiClient } from '#tests/support/api.ts';
import { emptyDatabase } from '#tests/support/database.ts';
import { until } from '#tests/support/events.ts';
import { test as anyEngine } from '#tests/support/market-test.ts';

const test = anyEngine.runIf(process.env.TEST_DATABASE === 'postgres');

/** It has nothing in common with the market but its database and its clock. */
async function anotherNode({ context: { database, config, clock } }, location = database) {
  const context = await openMarketplace({ database: location, config, clock });
  return { ...context, [Symbol.asyncDispose]: () => context.db.destroy() };
}

const cutSessions = ({ context }, name) =>
  sql`select pg_terminate_backend(pid, 5000) from pg_stat_activity
    where datname = current_database() and application_name = ${`cimaise ${name}`}`.execute(context.db);

test('nodes that start together on an empty database migrate it once, and share one key', async ({
  market,
}) => {
  const database = await emptyDatabase();
  onTestFinished(database.remove);
  const nodes = await Promise.all([1, 2, 3].map(() => anotherNode(market, database.location)));
  await Promise.all(nodes.map(({ db }) => db.destroy()));
  expect(new Set(nodes.map(({ secret }) => secret)).size).toBe(1);
});

test('tokens, codes, idempotency keys, throttles, files and signing keys hold on every node', async ({
  market,
}) => {
  await using node = await anotherNode(market);
  await using app = await buildApp(node);
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  const [{ id }, member] = [await market.addPainting(), await market.addMember()];
  const elsewhere = apiClient(url, member.session.access_token);

  const { reference_id } = await member.reserve(id, 2);
  const confirmation = { reference_id, code: await member.smsCode() };
  const key = { 'idempotency-key': crypto.randomUUID() };
  const [here, there] = await Promise.all(
    [member, elsewhere].map((client) => client.call('purchase.confirm', confirmation, key)),
  );
  expect(there).toEqual(here);
  expect(await member.wallet()).toBe(950_00);

  const guess = (client) => client.send('session.signIn', { email: member.email, password: 'a wrong one' });
  const first = await guess(market);
  let last = first;
  for (let tries = 0; tries < 20 && last.code === first.code; tries += 1) last = await guess(market);
  expect(last.code).not.toBe(first.code);
  expect((await guess(apiClient(url))).code).toBe(last.code);

  const path = await storeFile(market.context, { extension: 'png', content: Buffer.from('a picture') });
  expect(await (await fetch(`${url}/${path}`)).text()).toBe('a picture');
  expect((await elsewhere.call('marketplace.info')).certificate_key).toEqual(certificateKey(market.context));
});

test('a node hears another’s commit without polling, also after losing its connection', async ({
  market,
}) => {
  await using node = await anotherNode(market);
  const { id } = await market.addPainting();
  const rings = [];
  const hearing = node.bell.listen(() => rings.push(hearing.hearsOthers()), console.error);
  onTestFinished(() => hearing.stop());
  const commit = () =>
    transact(market.context, (tx) => recordEvent(tx, { kind: 'painting', painting_id: id }));
  await until(() => hearing.hearsOthers());
  rings.length = 0;
  await commit();
  await until(() => rings.length > 0);

  await cutSessions(market, 'events');
  await until(() => rings.includes(false) && hearing.hearsOthers());
  rings.length = 0;
  await commit();
  await expect.poll(() => rings, { timeout: 10_000 }).toEqual([true]);
});

test('one node runs the jobs, and another takes over when it stops or is cut off', async ({ market }) => {
  const runs = [];
  const stops = [0, 1].map((node) =>
    schedule(
      market.context,
      [{ name: 'note', everyMs: 10, run: async () => runs.push(node) }],
      () => undefined,
    ),
  );
  for (const stop of stops) onTestFinished(stop);
  async function runners() {
    runs.length = 0;
    await until(() => runs.length >= 20);
    return [...new Set(runs)];
  }
  expect(await runners()).toHaveLength(1);

  await cutSessions(market, 'jobs');
  await pause(100);
  const [leader, ...others] = await runners();
  expect(others).toEqual([]);

  await stops[leader]();
  expect(await runners()).toEqual([1 - leader]);
});
