import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from 'vitest';
import { currentRate } from '#server/market/rates/rates.ts';
import { dailySource, refreshRatesIfDue } from '#server/market/rates/refresh.ts';
import { completePurchase } from '#server/market/trading/delivery.ts';
import { lockReservation, reserve } from '#server/market/trading/reservations.ts';
import { readEnvironment } from '#server/platform/config.ts';
import { transact } from '#server/platform/context.ts';
import { payDividend } from '#server/works/dividends/dividends.ts';
import { startMarket } from '#tests/support/market.ts';
import { officeOf } from '#tests/support/office.ts';
import { onResale } from '#tests/support/resale.ts';

const daily = (day, usd) => `<?xml version="1.0" encoding="UTF-8"?>
<gesmes:Envelope xmlns:gesmes="urn:test"><Cube><Cube time='${day}'>
<Cube currency='USD' rate='${usd}'/><Cube currency='JPY' rate='160.1'/></Cube></Cube></gesmes:Envelope>`;

async function startEcb() {
  const state = { status: 200, body: daily('2026-03-09', '1.1'), calls: 0 };
  const server = createServer((_request, response) => {
    state.calls += 1;
    response.writeHead(state.status, { connection: 'close' }).end(state.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const env = { ECB_RATES_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/daily.xml` };
  return Object.assign(state, { env, [Symbol.asyncDispose]: () => server[Symbol.asyncDispose]() });
}

test('a hosted market asks once for each publication, and keeps its rate when the answer is bad', async () => {
  await using ecb = await startEcb();
  await using market = await startMarket({ practice: false, env: ecb.env });
  await market.runJobs();
  await market.runJobs();
  expect([ecb.calls, (await currentRate(market.context))?.usd_per_euro]).toEqual([1, 1_100_000]);

  market.clock.set(Date.parse('2026-03-10T15:00:00Z'));
  for (const [status, body, cause] of [
    [503, '', 'HTTP 503'],
    [200, '<html><body>Maintenance</body></html>', 'no ECB rate'],
    [200, daily('2026-03-10', '11000'), 'not a believable'],
  ] as const) {
    Object.assign(ecb, { status, body });
    await expect(refreshRatesIfDue(market.context)).rejects.toThrow(cause);
  }
  expect((await currentRate(market.context))?.day).toBe('2026-03-09');

  ecb.body = daily('2026-03-10', '1.1234');
  const office = officeOf(market, ecb.env);
  expect(await office.json('rates', 'refresh', '--by', 'Desk')).toMatchObject({
    added: 1,
    usd_per_euro: '1.1234',
  });
  expect(await office.json('rates', 'refresh')).toMatchObject({ added: 0, unchanged: 1 });
  expect((await office.log()).map(({ by }) => by)).toEqual(['Desk', 'the server']);
  expect(await office.json('rates', 'show')).toMatchObject({
    stale_at: '2026-03-13T00:00:00.000Z',
    rates: [{ day: '2026-03-10' }, { day: '2026-03-09' }],
  });
  await expect(officeOf(market).json('rates', 'refresh')).rejects.toThrow('ECB_RATES_URL is off');
});

test('the daily refresh is for hosted markets, and can be turned off', () => {
  const source = (variables, practice = false) => dailySource({ practice, env: readEnvironment(variables) });
  const hosted = { PUBLIC_URL: 'https://market.example' };
  expect(source(hosted)).toMatch(/^https:.*eurofxref-daily\.xml$/);
  expect([source({}), source(hosted, true), source({ ...hosted, ECB_RATES_URL: ' OFF' })]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(() => source({ ECB_RATES_URL: 'http://rates.example' })).toThrow(
    'ECB_RATES_URL: must be an https address',
  );
});

test('a stale rate stops new orders across currencies, and nothing else', async () => {
  await using market = await startMarket();
  const { id, members } = await onResale(market, ['EURO', 'USD']);
  const byCard = { painting_id: id, total_part: 1, payment_method: 'card' as const };
  await members[0].sell(id, 5, 10);
  const ask = await members[1].sell(id, 1, 20);
  await members[1].bid(id, 1, 5);
  market.clock.set(Date.parse('2026-03-12T23:59:00Z'));
  const { purchase } = await transact(market.context, (tx) => reserve(tx, members[1].id, byCard));

  market.clock.set(Date.parse('2026-03-13T00:00:00Z'));
  const [inEuros, inDollars] = await Promise.all(members.map((member) => market.signInAgain(member)));
  const order = { painting_id: id, total_part: 1, price: 8, payment_method: 'smart_amount' };
  expect((await inDollars.send('purchase.quote', order)).status).toBe(200);
  Object.assign(market.context.config, { practice: false });
  for (const route of ['purchase.quote', 'purchase.reserve', 'order.sell', 'order.bidCode']) {
    expect([route, await inDollars.send(route, order)]).toMatchObject([
      route,
      {
        code: 'stale_rate',
        error: { en: expect.stringContaining('10/03/2026'), fr: expect.stringContaining('10/03/2026') },
      },
    ]);
  }
  await inEuros.sell(id, 1, 30);
  await inEuros.call('purchase.quote', { ...order, painting_id: (await market.addPainting()).id });
  await inDollars.call('order.cancel', { reference_id: ask.reference_id });
  await transact(market.context, async (tx) =>
    completePurchase(tx, await lockReservation(tx, inDollars.id, purchase.reference)),
  );
  await expect(
    transact(market.context, (tx) => payDividend(tx, { paintingId: id, year: 2025, cents: 10_00 })),
  ).rejects.toThrow('stale');

  await market.setRate(1.3);
  await inDollars.sell(id, 1, 30);
  expect((await market.audit()).differences).toEqual([]);
});
