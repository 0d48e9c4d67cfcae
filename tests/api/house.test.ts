import { sql } from 'kysely';
import { expect } from 'vitest';
import { available, consignorOwner, platform } from '#server/ledger/accounts.ts';
import { moveMoney, post } from '#server/ledger/ledger.ts';
import { adjustWallet } from '#server/money/deposits/corrections.ts';
import { books } from '#server/money/house/books.ts';
import { positionHistory } from '#server/money/house/position.ts';
import { withoutNewShortfall } from '#server/money/house/shortfall.ts';
import { totalBooks } from '#server/money/house/totals.ts';
import { transact } from '#server/platform/context.ts';
import { fundPracticeHouse } from '#server/practice/house.ts';
import { declareDividend, payDividend } from '#server/works/dividends/dividends.ts';
import { money } from '#shared/money/money.ts';
import { DAY_MS } from '#shared/time.ts';
import { fundHouse } from '#tests/support/house.ts';
import { test } from '#tests/support/market-test.ts';
import { officeOf } from '#tests/support/office.ts';

function deskOf(market) {
  const office = officeOf(market);
  const inEuros = (amount) => [`--amount=${amount}`, '--currency', 'EURO'];
  return {
    office,
    euros: async (...more) => (await office.json('accounts', ...more)).currencies[0],
    fund: (amount, reference, ...more) =>
      office.json('house', 'fund', ...inEuros(amount), '--bank-reference', reference, ...more),
    adjust: ({ email }, amount, ...more) =>
      office.json('adjust', email, ...inEuros(amount), '--reason', 'Goodwill', ...more),
    /** What `audit` prints, and its exit code. */
    async audit() {
      const text = await office.text('audit');
      const code = process.exitCode ?? 0;
      process.exitCode = undefined;
      return { text, code };
    },
  };
}

const move = (market, reference, cents, from, to) =>
  transact(market.context, (tx) =>
    post(tx, {
      reference,
      step: 'post',
      kind: 'test',
      transfers: [moveMoney(money(cents, 'EURO'), from, to)],
    }),
  );

/** As release 0.1.0 did, with no check of the house's money. */
const payFromNothing = (market, paintingId, cents) =>
  transact(market.context, (tx) => payDividend(tx, { paintingId, year: 2025, cents }));

async function soldOut(market, currency: 'EURO' | 'USD' = 'EURO') {
  await market.setRate(1.25);
  const [{ id }, member] = [
    await market.addPainting({ total_parts: 10 }),
    await market.addMember({ currency }),
  ];
  await member.buy(id, 10);
  return { id, member };
}

test('every platform book that holds money is classified, once', () => {
  const holdingMoney = Object.values(platform).filter(
    (account) => ![platform.issuance, platform.retired].includes(account),
  );
  expect(books.map(({ name }) => name).toSorted()).toEqual(
    ['members', 'consignors', ...holdingMoney.map(({ book }) => book)].toSorted(),
  );
});

test('the accounts are the same at any date, before and after the books are totalled', async ({ market }) => {
  const { office, euros } = deskOf(market);
  const { id, member } = await soldOut(market);
  market.clock.set(Date.parse('2026-03-11T00:00:00Z'));
  await move(market, 'share', 200_00, platform.capital, available(consignorOwner('C1')));
  await transact(market.context, (tx) => declareDividend(tx, { paintingId: id, year: 2025, cents: 10_50 }));

  for (const advance of [() => undefined, () => totalBooks(market.context), () => market.runJobs()]) {
    await advance();
    expect(await office.json('accounts')).toEqual({
      ok: true,
      currencies: [
        {
          curr: 'EURO',
          cash: 1000,
          owed_to_members: 760.5,
          owed_to_consignors: 200,
          house: 39.5,
          shortfall: 0,
        },
        { curr: 'USD', cash: 0, owed_to_members: 0, owed_to_consignors: 0, house: 0, shortfall: 0 },
      ],
    });
    expect(await euros('--at', '2026-03-10')).toMatchObject({ owed_to_members: 750, house: 250 });
    expect(await euros('--at', '2026-03-09')).toMatchObject({ cash: 0 });
    expect((await office.json('accounts', 'history')).days).toEqual([
      { date: '2026-03-10', curr: 'EURO', cash: 1000, owed: 750 },
      { date: '2026-03-11', curr: 'EURO', cash: 1000, owed: 960.5 },
    ]);
  }
  expect(await (await market.signInAgain(member)).wallet()).toBe(760_50);
  await expect(euros('--at', '2026-02-30')).rejects.toThrow('must be a date');
});

test('an entry that commits after later ones were totalled is counted, once', async ({ market }) => {
  const { db } = market.context;
  const enter = async (id) => {
    await sql`insert into ledger_entries values (${id}, ${`late ${id}`}, 'post', 'test', 0)`.execute(db);
    await sql`insert into ledger_transfers values (${id}, 0, 'EURO', 100, 'platform', 'bank', 'platform', 'capital')`.execute(
      db,
    );
  };
  const cash = async () => (await deskOf(market).euros()).cash;
  await enter(5);
  await totalBooks(market.context);
  await enter(3);
  expect(await cash()).toBe(2);
  await totalBooks(market.context);
  expect(await cash()).toBe(2);
  expect(await db.selectFrom('book_days').select('debits').where('book', '=', 'bank').execute()).toEqual([
    { debits: 200 },
  ]);
});

test('providers’ money and fees, refunds, debts and practice funds are all counted', async ({ market }) => {
  // Books that an audit would hold against their payments: so this reads them without committing.
  const { card, paypal, practice, refunds, providerFees, receivables, capital } = platform;
  const undone = transact(market.context, async (tx) => {
    const transfers = (
      [
        [100_00, card, capital],
        [40_00, paypal, refunds],
        [7_00, practice, capital],
        [3_00, providerFees, card],
        [110_00, receivables, card],
      ] as const
    ).map(([cents, from, to]) => moveMoney(money(cents, 'EURO'), from, to));
    await post(tx, { reference: 'X', step: 'post', kind: 'test', transfers });
    throw new Error('Undone', { cause: await positionHistory(tx) });
  });
  await expect(undone).rejects.toMatchObject({
    cause: [{ cash: 34_00, members: 40_00, house: -6_00, shortfall: 6_00 }],
  });
});

test('a dividend or an adjustment is refused until the house has the money', async ({ market }) => {
  const { office, euros, fund, adjust } = deskOf(market);
  const { member } = await soldOut(market);
  const pay = (...more) =>
    office.json('dividends', 'pay', 'P1', '--year', '2025', '--amount', '300', ...more);
  for (const run of [
    pay,
    () => pay('--dry-run'),
    () => adjust(member, 300),
    () => adjust(member, 300, '--dry-run'),
  ])
    await expect(run()).rejects.toThrow(/raise the shortfall.*€300\.00.*€50\.00 is missing.*house fund/);
  expect([await member.wallet(), await office.log()]).toEqual([750_00, []]);

  await fund(50, 'OWN-1');
  await pay();
  expect(await euros()).toMatchObject({ cash: 1050, owed_to_members: 1050, house: 0, shortfall: 0 });
  await expect(adjust(member, 0.01)).rejects.toThrow('€0.01 is missing');
});

test('a dividend needs money in each holder’s currency', async ({ market }) => {
  market.clock.set(Date.now());
  await soldOut(market, 'USD');
  const { office, fund } = deskOf(market);
  await fund(5000, 'OWN-1');
  await expect(office.json('dividends', 'pay', 'P1', '--year', '2025', '--amount', '300')).rejects.toThrow(
    '$62.50 is missing',
  );
});

test('of several commands at once, only those that the money covers go through', async ({ market }) => {
  await fundHouse(market, 250_00);
  const members = await Promise.all([1, 2, 3, 4, 5].map(() => market.addMember()));
  const outcomes = await Promise.allSettled(
    members.map(({ id }) =>
      transact(market.context, (outer) =>
        withoutNewShortfall(outer, (tx) => adjustWallet(tx, id, money(100_00, 'EURO'), 'Goodwill')),
      ),
    ),
  );
  expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(2);
  expect(await deskOf(market).euros()).toMatchObject({ house: 50, shortfall: 0 });
});

test('a reversal is recorded even if it leaves a shortfall, which blocks only what would raise it', async ({
  market,
}) => {
  const { office, euros, fund, adjust } = deskOf(market);
  const [{ id }, member] = [await market.addPainting(), await market.addMember({ cents: 0 })];
  const { transfer_reference } = await member.call('funding.details');
  const credit = (reference) =>
    office.json(
      'deposits',
      'credit',
      transfer_reference,
      '--amount',
      '100',
      '--currency',
      'EURO',
      '--bank-reference',
      reference,
    );
  await credit('TX1');
  await member.buy(id, 4);
  await fund(30, 'OWN-1');
  await adjust(await market.addMember({ cents: 0 }), 130);

  await office.json('deposits', 'reverse', 'TX1', '--reason', 'Never arrived');
  await office.json('house', 'reverse', 'own-1', '--reason', 'Never arrived');
  expect(await euros()).toMatchObject({ cash: 0, owed_to_members: 130, house: -130, shortfall: 130 });
  await credit('TX2');
  await credit('TX3');
  await adjust(member, -10);
  expect(await euros()).toMatchObject({ shortfall: 20 });
});

test('a bank reference is the house’s or a member’s, once', async ({ market }) => {
  const { office, euros, fund } = deskOf(market);
  const { transfer_reference } = await (await market.addMember({ cents: 0 })).call('funding.details');
  const credit = (reference) =>
    office.json(
      'deposits',
      'credit',
      transfer_reference,
      '--amount',
      '1',
      '--currency',
      'EURO',
      '--bank-reference',
      reference,
    );
  const first = await fund('1 000,50', 'own 1');
  expect(await fund(1000.5, 'OWN1')).toMatchObject({ repeated: true, reference_id: first.reference_id });
  await expect(fund(5, 'OWN1')).rejects.toThrow('already recorded as €1,000.50');
  await expect(credit('OWN1')).rejects.toThrow('already recorded as €1,000.50');
  await credit('TX1');
  await expect(fund(1, 'TX1')).rejects.toThrow('not the house’s money');
  await expect(fund(0, 'OWN2')).rejects.toThrow('above zero');
  await expect(fund(20_000, 'OWN2')).rejects.toThrow('--yes');

  const reverse = () => office.json('house', 'reverse', 'OWN1', '--reason', 'Mistyped');
  await reverse();
  await expect(reverse()).rejects.toThrow('already reversed');
  await fund(5, 'OWN1');
  expect(await office.json('house', 'funds')).toMatchObject({
    total: 2,
    funds: [{ reversal: null }, { reason: 'Mistyped' }],
  });
  expect(await euros()).toMatchObject({ cash: 6, house: 5 });
});

test('the audit fails on a shortfall, and passes once it is funded as it says', async ({ market }) => {
  const { audit, fund } = deskOf(market);
  await payFromNothing(market, (await soldOut(market)).id, 400_00);
  expect(await audit()).toEqual({
    code: 1,
    text: expect.stringMatching(/Shortfall: €150\.00.*house fund --amount 150\.00 --currency EURO.*FAILED/s),
  });
  await fund('150.00', 'OWN-1');
  expect(await audit()).toEqual({ code: 0, text: expect.stringMatching(/^Audit passed/) });
});

test('a shortfall that the other currency covers is reported, and fails no audit', async ({ market }) => {
  await soldOut(market, 'USD');
  await move(market, 'share', 200_00, platform.capital, available(consignorOwner('C1')));
  expect(await market.audit()).toMatchObject({
    ok: true,
    shortfalls: [{ curr: 'EURO', value: 200, covered: true }],
  });
});

test('a practice market that had a shortfall has none at any date, and is kept funded', async ({
  market,
}) => {
  const { context } = market;
  const { id, member } = await soldOut(market);
  await payFromNothing(market, id, 2_500_000_00);
  const shortDays = async () => (await positionHistory(context)).filter(({ shortfall }) => shortfall > 0);
  await fundPracticeHouse(context);
  expect(await shortDays()).toHaveLength(1);

  await context.db.updateTable('marketplace').set({ play_money: 1 }).execute();
  market.clock.set(market.clock.now() + DAY_MS);
  await fundPracticeHouse(context);
  expect(await shortDays()).toEqual([]);
  await transact(context, (tx) => adjustWallet(tx, member.id, money(5_000_000_00, 'EURO'), 'Play'));
  await market.runJobs();
  expect(await shortDays()).toEqual([]);
});
