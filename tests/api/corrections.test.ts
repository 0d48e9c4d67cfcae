import { sql } from 'kysely';
import { expect } from 'vitest';
import { platform } from '#server/ledger/accounts.ts';
import { collectDebts } from '#server/money/debts.ts';
import { reverseDeposit } from '#server/money/deposits/corrections.ts';
import { deposit } from '#server/money/deposits/deposit.ts';
import { pathOf } from '#server/office/cli/invocation.ts';
import { transact } from '#server/platform/context.ts';
import { leftOwing, reasonOf } from '#shared/books/transactions.ts';
import { MAX_CENTS, money } from '#shared/money/money.ts';
import { fundHouse } from '#tests/support/house.ts';
import { euros, test } from '#tests/support/market-test.ts';
import { lastMail, leafCommands, officeOf } from '#tests/support/office.ts';
import { onResale } from '#tests/support/resale.ts';
import { addWithdrawer } from '#tests/support/withdrawals.ts';

const REASON = 'Entered as {amount} <b>500,000</b>';

/** An operator's commands on one member's euro wallet. */
async function deskFor(market, member) {
  await fundHouse(market);
  const office = officeOf(market);
  const { transfer_reference } = await member.call('funding.details');
  const creditWords = ['deposits', 'credit', transfer_reference, '--bank-reference', 'TX 1'];
  return {
    office,
    creditWords,
    credit: (amount, ...more) =>
      office.json(...creditWords, '--amount', amount, '--currency', 'eur', ...more),
    reverse: (...more) => office.json('deposits', 'reverse', 'tx1', '--reason', REASON, ...more),
    adjust: (amount, ...more) =>
      office.json(
        'adjust',
        member.email,
        `--amount=${amount}`,
        '--currency',
        'EURO',
        '--reason',
        REASON,
        ...more,
      ),
    rows: async () => (await member.call('books.activity')).rows,
  };
}

test('a mistyped deposit is reversed with its reason, and its bank reference credited again', async ({
  market,
}) => {
  const member = await market.addMember({ cents: 0 });
  const { office, credit, reverse, rows } = await deskFor(market, member);
  const wrong = await credit('500000', '--yes');
  await expect(credit('5000')).rejects.toThrow('use "deposits reverse"');
  const reversal = await reverse('--yes');
  expect(reversal).toMatchObject({
    reverses: wrong.reference_id,
    amount: { value: -500_000 },
    owed: { value: 0 },
  });
  const mail = await lastMail(market, member);
  expect(mail).toContain(`deposit ${wrong.reference_id} of €500,000.00.\n\nReason: ${REASON}`);
  expect(mail).not.toContain('owe');
  await expect(reverse('--yes')).rejects.toThrow('already reversed');

  expect([(await credit('5000')).repeated, (await credit('5000')).repeated]).toEqual([false, true]);
  expect(await member.wallet()).toBe(5000_00);
  expect(await rows()).toMatchObject([
    { kind: 'DEPOSIT', seq: 1 },
    {
      kind: 'DEPOSIT_REVERSAL',
      lots: 'reverse',
      reverses: 1,
      note: REASON,
      signed_amount: euros(-500_000_00),
    },
    { kind: 'DEPOSIT', signed_amount: euros(5000_00) },
  ]);
  expect((await rows()).map((row) => [reasonOf(row), leftOwing(row)])).toEqual([
    [null, null],
    [REASON, null],
    [null, null],
  ]);
  expect((await office.json('deposits', 'list', member.email)).deposits).toMatchObject([
    { bank_reference: 'TX1', reversal: null },
    { bank_reference: 'TX1', reversal: reversal.reference_id, reason: REASON },
  ]);
});

test('of two reversals at once, one takes the money', async ({ market }) => {
  const member = await market.addMember({ cents: 100_00 });
  await (await deskFor(market, member)).credit('40');
  const both = await Promise.allSettled(
    [1, 2].map(() => transact(market.context, (tx) => reverseDeposit(tx, 'TX1', 'Twice'))),
  );
  expect(both.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
  expect(await member.wallet()).toBe(100_00);
  await expect(market.context.db.deleteFrom('corrections').execute()).rejects.toThrow('append-only');
});

test('what the wallet cannot give back is owed, blocks payouts, and is repaid by what comes in', async ({
  market,
}) => {
  const member = await addWithdrawer(market, { cents: 0, language: 'fr' });
  const { office, credit, reverse, adjust, rows } = await deskFor(market, member);
  await credit('500');
  const { reference_id } = await member.withdraw(300);
  expect(await office.text('deposits', 'reverse', 'TX1', '--reason', 'Erreur', '--dry-run')).toContain(
    `Rejecting their pending ${reference_id}`,
  );
  expect(await reverse()).toMatchObject({ owed: { value: 300 } });
  expect(await lastMail(market, member)).toMatch(/vous devez 300,00\s€/);
  expect(leftOwing((await rows()).at(-1))).toEqual(euros(300_00));
  expect((await office.json('member', 'list')).members).toMatchObject([
    { wallet: { value: 0 }, owed: { value: 300 } },
  ]);
  expect((await member.send('withdrawal.request', member.order(1))).code).toBe('in_debt');
  await expect(office.json('withdrawals', 'approve', reference_id)).rejects.toThrow('owes €300.00');

  await adjust('+100');
  await credit('250');
  expect((await office.json('member', 'list')).members).toMatchObject([
    { wallet: { value: 50 }, owed: { value: 0 } },
  ]);
});

test('an adjustment adds or takes, and a debtor’s bids repay it', async ({ market }) => {
  const { id, members } = await onResale(market, ['EURO', 'EURO'], 20);
  const [member] = members;
  const { adjust, rows } = await deskFor(market, member);
  const before = await member.wallet();
  await adjust('12,50');
  expect(await lastMail(market, member)).toContain(`added €12.50 to your wallet.\n\nReason: ${REASON}`);
  expect((await rows()).at(-1)).toMatchObject({
    kind: 'ADJUSTMENT',
    note: REASON,
    signed_amount: euros(12_50),
  });
  await member.bid(id, 2, 10);
  expect(await adjust(String(-before / 100))).toMatchObject({ owed: { value: 7.5 } });
  await collectDebts(market.context);
  expect([await member.wallet(), (await member.call('order.list')).orders]).toEqual([12_50, []]);
});

test('a dry run changes nothing, and an amount above confirm-above needs --yes', async ({ market }) => {
  const member = await market.addMember({ cents: 0 });
  const { office, credit, reverse, adjust } = await deskFor(market, member);
  const state = async () => [
    await member.wallet(),
    await office.log(),
    await market.context.db.selectFrom('outbox').select('id').execute(),
  ];
  for (const run of [
    (...more) => credit('10000.01', ...more),
    reverse,
    (...more) => adjust('-10000.01', ...more),
  ]) {
    const before = await state();
    expect(await run('--dry-run', '--yes')).toMatchObject({
      dry_run: true,
      needs_yes: true,
      reference_id: null,
    });
    await expect(run()).rejects.toThrow(
      /above the confirm-above setting of €10,000\.00.*\nWould .*€10,000\.01/,
    );
    expect(await state()).toEqual(before);
    expect(await run('--yes')).toMatchObject({ dry_run: false, reference_id: expect.any(String) });
  }
  expect(await adjust('10000')).toMatchObject({ dry_run: false });
});

test('every command on wallets, withdrawals or dividends that moves money takes --dry-run and --yes', () => {
  const groups = ['adjust', 'deposits', 'dividends', 'payouts', 'withdrawals'];
  const without = leafCommands()
    .filter((command) => groups.includes(pathOf(command)[0]) && !command.opts().readsOnly)
    .filter(
      ({ options }) => options.filter(({ long }) => long === '--dry-run' || long === '--yes').length < 2,
    );
  expect(without.map((command) => pathOf(command).join(' '))).toEqual(['payouts export', 'payouts release']);
});

test('a missing or wrong currency, a bad amount and an empty reason are refused', async ({ market }) => {
  const member = await market.addMember({ cents: 0 });
  const { office, creditWords, credit, reverse, adjust, rows } = await deskFor(market, member);
  for (const [run, cause] of [
    [() => office.json(...creditWords, '--amount', '1000'), "'--currency <currency>' not specified"],
    [() => credit('1000', '--currency', 'USD'), 'is in EUR'],
    [() => adjust('5', '--currency', 'USD'), 'is in EUR'],
    [() => credit('9999999999999', '--yes'), 'from 0 to 1,000,000,000'],
    [() => adjust('-1000000000.01', '--yes'), 'from 0 to 1,000,000,000'],
    [() => credit('0'), 'above zero'],
    [() => adjust('-0'), 'must not be zero'],
    [() => adjust('--5'), 'is not a number'],
    [() => adjust('5', '--reason', ' '), 'Give the member a reason'],
    [reverse, 'No deposit has the bank reference TX1'],
  ] as const)
    await expect(run()).rejects.toThrow(cause);
  expect(await rows()).toEqual([]);
});

test('neither a wallet nor a debt can be brought to ten billion', async ({ market }) => {
  const rich = await deskFor(market, await market.addMember({ cents: 9_999_999_999_00 }));
  await expect(rich.credit('1')).rejects.toThrow('already holds €9,999,999,999.00');
  await expect(rich.adjust('1')).rejects.toThrow('credited up to €9,999,999,999.99');
  const { adjust } = await deskFor(market, await market.addMember({ cents: 0 }));
  for (let billions = 1; billions < 10; billions += 1) await adjust('-1000000000', '--yes');
  await expect(adjust('-1000000000', '--yes')).rejects.toThrow('already owes €9,000,000,000.00');
});

test('the ledger refuses a balance that it cannot count, and mends one that 0.1.0 stored', async ({
  market,
}) => {
  const member = await market.addMember({ cents: 1_00 });
  const { office, reverse } = await deskFor(market, member);
  const { db } = market.context;
  const huge = () =>
    transact(market.context, (tx) => deposit(tx, member.id, money(MAX_CENTS, 'EURO'), platform.bank));
  await expect(huge()).rejects.toMatchObject({ failure: { code: 'wallet_out_of_range' } });

  // The earlier euro is hidden from that check, which 0.1.0 did not make.
  await sql`update balances set available = available - 100`.execute(db);
  const credit = {
    bank_reference: 'TX1',
    attempt: 1,
    member_id: member.id,
    amount: MAX_CENTS,
    reference: await huge(),
  };
  await db.insertInto('bank_credits').values(credit).execute();
  await sql`update balances set available = available + 100`.execute(db);

  expect((await member.send('account.profile')).code).toBe('wallet_out_of_range');
  expect(await office.text('member', 'list')).toMatch(/10000000000000\.99 EUR.*Find the mistake/s);
  await reverse('--yes');
  expect(await member.wallet()).toBe(1_00);
});
