import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { readStream } from '#electron/live/read-stream.ts';
import { ACCESS_TOKEN_MS } from '#server/members/accounts/sessions.ts';
import { until } from '#tests/support/events.ts';
import { valueOf } from './support/headless.ts';
import { signedIn } from './support/scene.ts';

async function following() {
  const scene = await signedIn();
  const { terminal } = scene;
  const becomes = (live) => until(() => terminal.state.now.live === live);
  await becomes('fresh');
  const heard = [];
  terminal.live.on('events', (batch) => heard.push(...batch));
  return { ...scene, becomes, of: (type) => heard.filter((event) => event.type === type) };
}

test('after a drop, a restart and a sleep that outlasts the token, each event has come once', async () => {
  const { market, proxy, terminal, member, painting, becomes, of } = await following();
  await member.buy(painting.id, 1);
  await until(() => terminal.state.now.member.wallet_amount.cents === 900_00);

  await proxy.stop();
  await until(() => terminal.state.now.connection.status === 'offline');
  expect(terminal.state.now.live).toBe('stale');
  await member.buy(painting.id, 1);
  await proxy.resume();
  await becomes('fresh');

  await market.restart();
  await member.buy(painting.id, 1);
  await until(() => of('trade').length >= 3);

  market.clock.set(market.clock.now() + ACCESS_TOKEN_MS + 1000);
  terminal.live.wake();
  expect(terminal.state.now.live).toBe('stale');
  await (await market.signInAgain(member)).buy(painting.id, 1);
  await until(() => terminal.state.now.member.wallet_amount.cents === 600_00 && of('activity').length >= 4);
  expect(of('trade').map(({ seq }) => seq)).toEqual([1, 2, 3, 4]);
  expect(of('activity').map(({ row }) => row.seq)).toEqual([2, 3, 4, 5]);
  expect(of('reset')).toEqual([]);
});

test('the next member hears the market, and nothing of the last one', async () => {
  const { market, terminal, member, painting, of } = await following();
  const next = await market.addMember();
  await valueOf(terminal.api('session.signIn', { email: next.email, password: next.password }));
  await member.buy(painting.id, 1);
  await next.buy(painting.id, 2);
  await until(() => of('trade').length >= 2);
  expect(of('activity').flatMap(({ row }) => (row.kind === 'PURCHASE' ? [row.quantity] : []))).toEqual([2]);
});

test('a stream that falls silent is given up, and half a message is never delivered', async () => {
  const server = createServer((_request, response) => {
    response.write('id: a.1\ndata: [{"type":"orders"}]\n\nid: a.2\ndata: [{"type":"orders"}]');
  });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cursors = [];
  const reading = readStream(
    { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` },
    {
      accessToken: undefined,
      cursor: undefined,
      silenceMs: 1000,
      signal: new AbortController().signal,
      deliver: (_batch, cursor) => cursors.push(cursor),
    },
  );
  await expect(reading).rejects.toMatchObject({ failure: { code: 'offline' } });
  expect(cursors).toEqual(['a.1']);
});
