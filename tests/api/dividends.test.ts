import { expect } from 'vitest';
import { available, ISSUER } from '#server/ledger/accounts.ts';
import { moveParts, post } from '#server/ledger/ledger.ts';
import { disableAccount } from '#server/market/trading/interventions.ts';
import { transact } from '#server/platform/context.ts';
import { payDividend } from '#server/works/dividends/dividends.ts';
import { dollars, euros, test } from '#tests/support/market-test.ts';
import { startMarket } from '#tests/support/market.ts';
import { onResale } from '#tests/support/resale.ts';
import { runServerCommand } from '#tests/support/server-process.ts';

const payOut = (market, paintingId, cents, year = 2025) =>
  transact(market.context, (tx) => payDividend(tx, { paintingId, year, cents }));

const dividendRows = async (member) =>
  (await member.call('books.activity')).rows.filter((row) => row.kind === 'DIVIDEND');

test('listed and reserved parts earn for their owner, who is paid in their own currency', async ({
  market,
}) => {
  const { id, members } = await onResale(market, ['EURO', 'USD', 'EURO']);
  const [seller, american, disabled] = members;
  await disabled.sell(id, 3, 10);
  await american.buy(id, 3);
  await seller.sell(id, 6, 10);
  await american.reserve(id, 2);
  await disableAccount(market.context, disabled.id);

  const { reference, shares } = await payOut(market, id, 100_00);
  expect(shares).toMatchObject([
    { memberId: american.id, parts: 13, amount: euros(43_34), paid: dollars(54_18) },
    { memberId: seller.id, parts: 10, amount: euros(33_33), paid: euros(33_33) },
    { memberId: disabled.id, parts: 7, amount: euros(23_33), paid: euros(23_33) },
  ]);
  expect(await seller.wallet()).toBe(1033_33);
  expect(await dividendRows(american)).toMatchObject([
    {
      reference_id: reference,
      painting_id: id,
      quantity: 13,
      part_price: euros(3_33),
      total_amount: dollars(54_18),
      wallet_change: dollars(54_18),
      parts_change: 0,
      rate: 1_250_000,
      note: '2025',
    },
  ]);
});

test('unsold parts earn for the issuer, even when reserved, and less than a cent earns nothing', async ({
  market,
}) => {
  const [{ id }, member] = [await market.addPainting(), await market.addMember()];
  await member.buy(id, 9);
  await member.reserve(id, 5);
  expect(await payOut(market, id, 1234_50)).toMatchObject({
    shares: [{ parts: 9, paid: euros(12_34) }],
    issuer: { parts: 891, amount: euros(1222_16) },
  });
  expect((await payOut(market, id, 10, 2024)).shares).toMatchObject([{ paid: euros(0) }]);
  expect(await dividendRows(member)).toHaveLength(1);
});

test('a year is paid once, also by operators at the same moment, while its holders trade', async ({
  market,
}) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO']);
  await members[0].sell(id, 5, 10);
  const [, ...attempts] = await Promise.allSettled([
    members[1].buy(id, 5),
    ...Array.from({ length: 4 }, () => payOut(market, id, 20_00)),
  ]);
  const refusals = attempts.flatMap((each) => (each.status === 'rejected' ? each.reason.message : []));
  expect(refusals).toEqual(Array(3).fill(expect.stringContaining('already paid on 2026-03-10')));
  expect((await members[0].wallet()) + (await members[1].wallet())).toBe(2020_00);
});

test('without a rate for one holder, nobody is paid', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'USD']);
  await market.context.db.deleteFrom('rates').execute();
  await expect(payOut(market, id, 20_00)).rejects.toThrow(/no exchange rate/);
  expect(await members[0].wallet()).toBe(1000_00);
});

test('more holders than one ledger entry takes are all paid', { timeout: 60_000 }, async () => {
  await using market = await startMarket();
  await market.setRate(1.25);
  const ids = Array.from({ length: 1100 }, (_, index) => `holder-${index}`);
  const painting = await market.addPainting({ total_parts: ids.length });
  await transact(market.context, async (tx) => {
    for (const [index, id] of ids.entries()) {
      const currency = index % 2 ? 'USD' : 'EURO';
      const names = { first_name: 'Test', last_name: 'Holder', email: `${id}@example.test` };
      await tx.db
        .insertInto('members')
        .values({ ...names, id, currency, language: 'en', country: 'FR', created_at: 0 })
        .execute();
      const transfers = [moveParts(painting.id, 1, available(ISSUER), available(id))];
      await post(tx, { reference: id, step: 'post', kind: 'test', transfers });
    }
  });
  await payOut(market, painting.id, ids.length * 4_00);
  const wallets = await market.context.db
    .selectFrom('balances')
    .select((row) => ['asset', 'available', row.fn.countAll().as('count')])
    .where('asset', '<>', painting.id)
    .groupBy(['asset', 'available'])
    .orderBy('asset')
    .execute();
  expect(wallets).toEqual([
    { asset: 'EURO', available: 4_00, count: ids.length / 2 },
    { asset: 'USD', available: 5_00, count: ids.length / 2 },
  ]);
});

test(
  'the command previews, pays and lists, and explains what it refuses',
  { timeout: 60_000 },
  async ({ market }) => {
    const [{ id }, member] = [await market.addPainting(), await market.addMember()];
    await member.buy(id, 18);
    const run = (...args) =>
      runServerCommand(['dividends', ...args, ...market.database.args], market.database.env);
    const pay = (amount, ...more) => run('pay', 'p1', '--year', '2025', '--amount', amount, ...more);

    const [preview, ambiguous, fractional, future] = await Promise.all([
      pay('1 234,50', '--dry-run'),
      pay('1,234'),
      pay('1234.567'),
      pay('10', '--year', '9999'),
    ]);
    expect(preview.stdout).toContain(
      `${member.email}: 18 parts, €24.69\n  the issuer: 882 unsold parts, €1,209.81`,
    );
    expect([ambiguous, fractional, future]).toMatchObject(
      ['could mean 1234 or 1.234', 'at most two decimals', '--year 9999 is not a year'].map((cause) => ({
        code: 1,
        stderr: expect.stringContaining(cause),
      })),
    );
    expect(await member.wallet()).toBe(550_00);

    const paid = JSON.parse((await pay('1,234.50', '--json')).stdout);
    expect(paid).toMatchObject({
      ok: true,
      dry_run: false,
      holders: [{ paid: { value: 24.69, curr: 'EURO' } }],
    });
    expect(await member.wallet()).toBe(574_69);
    expect((await run('list')).stdout).toMatch(new RegExp(`${paid.reference} +P0001 +2025 +€1,234.50 +1\n`));
  },
);
