import { expect } from 'vitest';
import { transact } from '#server/platform/context.ts';
import { payDividend } from '#server/works/dividends/dividends.ts';
import { movementOf } from '#shared/books/fold.ts';
import { positionsOf } from '#shared/books/portfolio.ts';
import { dollars, euros, test } from '#tests/support/market-test.ts';
import { lastMail, officeOf } from '#tests/support/office.ts';
import { onResale } from '#tests/support/resale.ts';
import { runServerCommand } from '#tests/support/server-process.ts';
import { disableMember } from '../support/members.ts';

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
  await disableMember(market.context, disabled.id);

  const { reference, shares } = await payOut(market, id, 100_00);
  expect(shares).toMatchObject([
    { memberId: american.id, parts: 13, amount: euros(43_34), paid: dollars(54_17) },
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
      total_amount: dollars(54_17),
      wallet_change: dollars(54_17),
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

test('a reversal takes back what each received, leaves the rest owed, and frees the year', async ({
  market,
}) => {
  const { id, members } = await onResale(market, ['EURO', 'USD']);
  const [saver, spender] = members;
  const { reference } = await payOut(market, id, 20_000_00);
  const other = await market.addPainting({ currency: 'USD', issue_price: 100_00 });
  await spender.buy(other.id, 130);
  await market.setRate(2);
  const office = officeOf(market);
  const reverse = (...more) =>
    office.json('dividends', 'reverse', reference.toLowerCase(), '--reason', 'Meant {year} 200.00', ...more);

  const debtors = [{ email: spender.email, owed: { value: 12_000, curr: 'USD' } }];
  expect(await reverse('--dry-run')).toMatchObject({ dry_run: true, reference: null, holders: 2, debtors });
  await expect(reverse()).rejects.toThrow('run it again with --yes');
  expect(await saver.wallet()).toBe(11_000_00);
  expect(await reverse('--yes')).toMatchObject({ dry_run: false, debtors });
  await expect(reverse('--yes')).rejects.toThrow('already reversed');

  expect([await saver.wallet(), await spender.wallet()]).toEqual([1000_00, 0]);
  const { rows } = await spender.call('books.activity');
  expect(rows.at(-1)).toMatchObject({
    kind: 'DIVIDEND_REVERSAL',
    lots: 'reverse',
    reverses: (await dividendRows(spender))[0].seq,
    painting_id: id,
    signed_amount: dollars(-12_500_00),
    wallet_change: dollars(-500_00),
    note: 'Meant {year} 200.00',
  });
  expect(positionsOf(rows.map(movementOf)).dividendCents).toBe(0);
  expect(await spender.call('books.dividends')).toMatchObject({
    total: 2,
    dividendHistory: [{ amount: dollars(-12_500_00) }, { amount: dollars(12_500_00) }],
  });
  expect((await saver.call('books.artworks')).artworkHistory).toMatchObject([{ total: 1 }]);
  expect(await lastMail(market, saver)).toMatch(
    /received €10,000\.00\. That amount was taken back.*Reason: Meant {year} 200\.00/s,
  );
  expect(await lastMail(market, spender)).toContain('you owe $12,000.00');

  await payOut(market, id, 200_00);
  expect(await saver.wallet()).toBe(1100_00);
  await expect(payOut(market, id, 200_00)).rejects.toThrow('already paid');
  await office.text('dividends', 'reverse', 'P1', '--year', '2025', '--reason', 'Wrong again');
  expect(await saver.wallet()).toBe(1000_00);
});

test('a reversal also returns the issuer’s share, and shares that rounded to nothing', async ({ market }) => {
  await market.setRate(1.25);
  const [{ id }, member] = [await market.addPainting({ currency: 'USD' }), await market.addMember()];
  await member.buy(id, 1);
  const { reference, shares } = await payOut(market, id, 9_00);
  expect(shares).toMatchObject([{ amount: dollars(1), paid: euros(0) }]);
  await officeOf(market).text('dividends', 'reverse', reference, '--reason', 'Too small');
  expect((await member.call('books.activity')).rows.at(-1).kind).toBe('PURCHASE');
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
      ['1,234 is ambiguous', 'at most two decimals', '9999 is not a year'].map((cause) => ({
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
    expect((await run('list')).stdout).toMatch(
      new RegExp(`${paid.reference} +P0001 +2025 +€1,234.50 +1 +paid\n`),
    );
  },
);
