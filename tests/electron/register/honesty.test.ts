import { expect, test } from 'vitest';
import { registerJobs } from '#electron/register/check.ts';
import { emptyIndex } from '#electron/register/kept.ts';
import { transact } from '#server/platform/context.ts';
import { runTask } from '#server/platform/tasks/tasks.ts';
import { sealRegister } from '#server/register/rounds.ts';
import { settleLoss } from '#server/works/settlements/loss.ts';
import { settlementPayout } from '#server/works/settlements/payout.ts';
import { settleOffer } from '#server/works/settlements/settle.ts';
import { startTwilio } from '#tests/support/carriers.ts';
import { startMarket } from '#tests/support/market.ts';
import { onResale } from '#tests/support/resale.ts';
import { voteOnOffer } from '#tests/support/settlements.ts';
import { startHostedMarket } from '#tests/support/simulation/hosted-market.ts';
import { simulate } from '#tests/support/simulation/simulate.ts';
import { startStripe } from '#tests/support/stripe.ts';
import { check, checkedScene } from './scene.ts';

const sum = (rows, figure) => rows.reduce((total, row) => total + figure(row), 0);

/** The check without its worker, on books that are summed from the member's rows. */
async function checkAs(market, client, before) {
  const { rows } = await client.call('books.activity', { after: 0, limit: 2000 });
  const moves = (painting) => rows.filter((row) => row.painting_id === painting && row.parts_change !== 0);
  const partsAt = (painting, last) => sum(moves(painting), (row) => (row.seq <= last ? row.parts_change : 0));
  const sources = {
    call: client.call,
    tile: async (path) => new Uint8Array(await (await fetch(`${market.url}/register/${path}`)).arrayBuffer()),
    keptList: async () => undefined,
    async booksAt(last) {
      const parts = rows.map(({ painting_id }) => [painting_id, partsAt(painting_id, last)]);
      return {
        firstAt: rows[0].t,
        cents: sum(rows.slice(0, last), (row) => row.wallet_change.cents),
        parts: Object.fromEntries(parts.filter(([, held]) => held !== 0)),
      };
    },
    lineAt: async (painting, last) => ({
      parts: partsAt(painting, last),
      movedAt: moves(painting).find(({ seq }) => seq > last)?.t ?? null,
    }),
  };
  return registerJobs.check(sources, before);
}

test(
  'the simulation raises no alarm, with seals at the instant of its trades',
  { timeout: 600_000 },
  async () => {
    await using twilio = await startTwilio();
    await using stripe = await startStripe();
    await using market = await startHostedMarket(twilio, stripe);
    const steps = Number(process.env.SIMULATION_STEPS ?? 300);
    const kept = new Map();
    const seen = { sealed: 0, awaiting: 0 };
    async function checkMember({ id, client }) {
      const { alarms, last } = kept
        .set(id, await checkAs(market, client, kept.get(id) ?? emptyIndex()))
        .get(id);
      expect({ alarms: alarms.map(({ found }) => found), trouble: last.trouble }).toEqual({
        alarms: [],
        trouble: null,
      });
      for (const { dueAt } of last.works) seen[dueAt === null ? 'sealed' : 'awaiting'] += 1;
    }
    const happened = await simulate(market, {
      seed: Number(process.env.SIMULATION_SEED ?? 2),
      steps,
      moreWeights: {
        give: 30,
        decideGift: 40,
        dividend: 8,
        failedSale: 6,
        payByCard: 0,
        nextDay: 0,
        loseRates: 0,
      },
      async around(take, step, { members }) {
        if (step % 5 === 0) await sealRegister(market.context);
        await take();
        if (step % 7 === 0) await sealRegister(market.context);
        if (step % 2 === 0) await checkMember(members[(step / 2) % members.length]);
        if (step === steps) for (const member of members) await checkMember(member);
      },
    });
    const wanted = ['purchase.confirm ok', 'order.sell ok', 'gifts.accept ok', 'dividend', 'refund'];
    expect(wanted.filter((what) => !happened[what])).toEqual([]);
    expect(Math.min(seen.sealed, seen.awaiting)).toBeGreaterThan(0);
  },
);

test('nor do a trade and a seal between any two of the check’s requests', async () => {
  const { proxy, member, painting, terminal, seal } = await checkedScene({ cents: 2000_00 });
  async function tradeAndSeal() {
    await Promise.all([member.buy(painting.id, 1), seal()]);
    await seal();
  }
  for (const path of [
    '/register/head',
    ...['statement', 'extracts', 'list'].map((name) => `/member/register/${name}`),
  ]) {
    await tradeAndSeal();
    const [view] = await Promise.all([check(terminal), proxy.interrupt(path, 'delay', tradeAndSeal)]);
    expect(view, path).toMatchObject({ alarms: [], last: { trouble: null } });
  }
  expect((await check(terminal)).last?.works).toMatchObject([{ held: 13, sealed: 13, dueAt: null }]);
});

test.for([
  ['sale', 'each step'],
  ['sale', 'the last'],
  ['loss', 'each step'],
  ['loss', 'the last'],
])('nor does a painting’s %s, sealed after %s', async ([end, sealed]) => {
  await using market = await startMarket();
  const { context } = market;
  const { id, painting, members } = await onResale(market, ['EURO', 'USD']);
  const kept = members.map(() => emptyIndex());
  async function expectHeld(parts) {
    for (const [at, member] of members.entries()) {
      const { alarms, last } = (kept[at] = await checkAs(market, member, kept[at]));
      expect({ alarms: alarms.map(({ found }) => found), trouble: last.trouble }).toEqual({
        alarms: [],
        trouble: null,
      });
      expect(sum(last.works, ({ held }) => held)).toBe(parts);
    }
  }
  async function stepTaken(parts) {
    await expectHeld(parts);
    if (sealed !== 'each step') return;
    await sealRegister(context);
    await expectHeld(parts);
  }
  await sealRegister(context);
  await members[0].sell(id, 4, 12);
  await expectHeld(10);
  if (end === 'sale') {
    await voteOnOffer(market, painting, members, { cents: 900_00 });
    await stepTaken(10);
  }
  const loss = { paintingId: id, cents: 0, costs: [], reason: 'A fire' };
  const { record } = await transact(context, (tx) =>
    end === 'sale' ? settleOffer(tx, id) : settleLoss(tx, loss),
  );
  await stepTaken(10);
  await runTask(context, settlementPayout, record.reference);
  await stepTaken(0);
  await sealRegister(context);
  await expectHeld(0);
  expect(kept.map(({ last }) => last.works)).toEqual([[], []]);
});
