import { once } from 'node:events';
import { connect } from 'node:net';
import { Writable } from 'node:stream';
import { expect, onTestFinished } from 'vitest';
import { buildApp } from '#server/app.ts';
import { MAX_STREAMS_PER_ADDRESS } from '#server/market/live/route.ts';
import { MAX_UNREAD_BYTES, Stream } from '#server/market/live/stream.ts';
import { transact } from '#server/platform/context.ts';
import { KEPT_MS, pruneEvents, recordEvent } from '#server/platform/events/log.ts';
import { listen, until } from '#tests/support/events.ts';
import { euros, test } from '#tests/support/market-test.ts';
import { onResale } from '#tests/support/resale.ts';

const numbers = (trades) => trades.map((trade) => trade.seq);

test('a trade reaches everyone, and each member’s side of it reaches them alone', async ({ market }) => {
  const { id, members, painting } = await onResale(market, ['EURO', 'EURO', 'EURO']);
  const [seller, buyer] = members;
  const streams = await Promise.all([...members, undefined].map((member) => listen(market.url, { member })));
  await seller.sell(id, 5, 12);
  await buyer.buy(id, 2);

  for (const stream of streams) {
    await until(() => stream.of('ticker').at(-1)?.kpis[0].value_euro === 12 && stream.of('trade').length > 0);
    expect(stream.of('trade')).toEqual([
      { type: 'trade', painting_id: id, seq: 4, t: market.clock.now(), price: euros(12_00), parts: 2 },
    ]);
    expect(stream.of('book').at(-1)).toMatchObject({
      asks: [{ price: euros(12_00), total_part: 3 }],
      bids: [],
    });
    expect(stream.of('painting').at(-1)).toEqual({
      type: 'painting',
      painting_id: painting.id,
      market: 3,
      life: 'active',
      price: euros(12_00),
      percentage: 20,
      day_percentage: 20,
      last_price: euros(12_00),
      band: { low: euros(7_50), high: euros(12_50) },
      halt: null,
      available_part: 3,
      sold_out_part: 30,
      total_part: 30,
    });
    for (const member of members) expect(stream.text).not.toContain(member.id);
  }
  expect(streams.map((stream) => stream.of('activity').map(({ row }) => row.kind))).toEqual([
    ['SALE'],
    ['PURCHASE'],
    [],
    [],
  ]);
  expect(streams.map((stream) => stream.of('orders').length > 0)).toEqual([true, true, false, false]);
  const { trades } = await market.call('paintings.trades', { painting_id: id, limit: 2 });
  expect(trades).toEqual([
    { painting_id: id, seq: 4, t: market.clock.now(), price: euros(12_00), parts: 2 },
    { painting_id: id, seq: 3, t: market.clock.now(), price: euros(10_00), parts: 10 },
  ]);
});

test('under concurrent trading, a stream that hops between nodes gets the same trades in the same order', async ({
  market,
}) => {
  const node = await buildApp(market.context);
  const urls = [market.url, await node.listen({ host: '127.0.0.1', port: 0 })];
  const paintings = [await market.addPainting(), await market.addPainting()];
  const members = await Promise.all([1, 2, 3, 4].map(() => market.addMember()));
  const steady = await listen(market.url);
  const trading = Promise.all(
    members.map(async (member, index) => {
      for (let turn = 0; turn < 4; turn += 1) await member.buy(paintings[(index + turn) % 2].id, 1);
    }),
  );
  const hopped = [];
  let { cursor } = steady;
  for (let hop = 0; hopped.length < 16; hop += 1) {
    const stream = await listen(urls[hop % 2], { cursor });
    await until(() => stream.of('trade').length > 0);
    stream.drop();
    expect(stream.of('reset')).toEqual([]);
    hopped.push(...stream.of('trade'));
    cursor = stream.cursor;
  }
  await trading;
  await node.close();
  await until(() => steady.of('trade').length >= 16);
  expect(hopped).toEqual(steady.of('trade'));
  for (const { id } of paintings)
    expect(numbers(hopped.filter((trade) => trade.painting_id === id))).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

test('an event that commits after a later one is not skipped', async ({ market, skip }) => {
  skip(market.database.location.engine === 'sqlite', 'SQLite has one writer');
  const [slow, quick] = [await market.addPainting(), await market.addPainting()];
  const stream = await listen(market.url);
  await transact(market.context, async (tx) => {
    await recordEvent(tx, { kind: 'painting', painting_id: slow.id });
    // Its row is written now, so that it takes the lower id.
    for (const write of tx.beforeCommit) await write();
    tx.beforeCommit.clear();
    await transact(market.context, (other) =>
      recordEvent(other, { kind: 'painting', painting_id: quick.id }),
    );
    await until(() => stream.of('painting').length === 1);
  });
  await until(() => stream.of('painting').length === 2);
  expect(stream.of('painting').map((event) => event.painting_id)).toEqual([quick.id, slow.id]);
});

test('the server stops with streams and unused sockets open, and a stream resumes after it', async ({
  market,
}) => {
  const [{ id }, member] = [await market.addPainting(), await market.addMember()];
  const before = await listen(market.url, { member });
  await member.buy(id, 1);
  await until(() => before.of('trade').length === 1);
  const unused = connect(Number(new URL(market.url).port), '127.0.0.1').on('error', () => undefined);
  onTestFinished(() => void unused.destroy());
  await once(unused, 'connect');
  await market.restart();
  await until(() => before.ended);

  await member.buy(id, 2);
  const after = await listen(market.url, { member, cursor: before.cursor });
  expect(numbers(after.of('trade'))).toEqual([2]);
  expect(after.of('activity').map(({ row }) => row.quantity)).toEqual([2]);
  expect(after.of('reset')).toEqual([]);
});

test('a cursor that is pruned, ahead, unreadable or of another epoch gets a reset', async ({ market }) => {
  const [{ id }, member] = [await market.addPainting(), await market.addMember()];
  const { cursor: old } = await listen(market.url);
  await member.buy(id, 1);
  const { cursor: latest } = await listen(market.url);
  market.clock.set(market.clock.now() + KEPT_MS + 1);
  await pruneEvents(market.context);
  expect(await market.context.db.selectFrom('events').selectAll().execute()).toEqual([]);

  expect((await listen(market.url, { cursor: latest })).of('reset')).toEqual([]);
  for (const cursor of [old, `${latest}0`, 'nonsense', `other${latest}`]) {
    const stream = await listen(market.url, { cursor });
    expect([stream.events[0], stream.cursor]).toEqual([{ type: 'reset' }, latest]);
  }
});

test('a member’s events stop with their sign-in', async ({ market }) => {
  const [{ id }, member] = [await market.addPainting(), await market.addMember()];
  const elsewhere = await market.signInAgain(member);
  const stream = await listen(market.url, { member });
  await market.call('session.signOut', { refresh_token: member.session.refresh_token });
  await elsewhere.buy(id, 1);
  await until(() => stream.ended);
  expect([...stream.of('activity'), ...stream.of('orders')]).toEqual([]);
  const headers = { authorization: `Bearer ${member.session.access_token}` };
  expect(await (await fetch(`${market.url}/events`, { headers })).json()).toMatchObject({
    code: 'token_unknown',
  });
});

test('streams are capped for each address, and described in the OpenAPI document', async ({ market }) => {
  await Promise.all(Array.from({ length: MAX_STREAMS_PER_ADDRESS }, () => listen(market.url)));
  expect(await (await fetch(`${market.url}/events`)).json()).toMatchObject({ code: 'too_many_streams' });
  const { paths } = await (await fetch(`${market.url}/openapi.json`)).json();
  expect(paths['/events'].get.responses[200].content['text/event-stream'].schema.type).toBe('array');
});

test('a reader that does not read is dropped', () => {
  const stalled = new Writable({ write: () => undefined });
  const stream = new Stream(stalled, '', '');
  stream.send(['0'.repeat(MAX_UNREAD_BYTES)]);
  expect(stalled.destroyed).toBe(false);
  stream.send([]);
  expect(stalled.destroyed).toBe(true);
});
