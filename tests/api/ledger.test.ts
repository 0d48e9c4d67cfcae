import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { available, held, platform } from '#server/ledger/accounts.ts';
import { moveMoney, pay, post } from '#server/ledger/ledger.ts';
import { audit } from '#server/office/audit.ts';
import { transact } from '#server/platform/context.ts';
import { sealRegister } from '#server/register/rounds.ts';
import { money } from '#shared/money/money.ts';
import { startMarket } from '#tests/support/market.ts';
import { addWithdrawer } from '#tests/support/withdrawals.ts';
import { offerFor } from '../support/offers.ts';
import { onResale } from '../support/resale.ts';

const euros = (cents) => money(cents, 'EURO');

test('the database itself refuses an overdraft, a second close and any change to the past', async () => {
  await using market = await startMarket();
  const { id } = await market.addMember({ cents: 100 });
  const move = (step, amount, from, to) =>
    transact(market.context, (tx) =>
      post(tx, { reference: 'TEST', step, kind: 'test', transfers: [moveMoney(amount, from, to)] }),
    );

  await expect(move('post', euros(101), available(id), platform.bank)).rejects.toThrow(
    /available_not_negative/,
  );
  await expect(move('post', money(1, 'USD'), available(id), platform.bank)).rejects.toThrow(
    /available_not_negative/,
  );
  await expect(move('post', euros(1), held(id), available(id))).rejects.toThrow(/held_not_negative/);
  await expect(move('post', euros(-1), available(id), platform.bank)).rejects.toThrow(/positive/);
  await move('hold', euros(60), available(id), held(id));
  await move('close', euros(30), held(id), available(id));
  await expect(move('close', euros(30), held(id), platform.bank)).rejects.toThrow(/unique/i);
  for (const statement of [
    'update ledger_transfers set amount = 1',
    'delete from ledger_transfers',
    'update ledger_entries set at = 0',
    'delete from activity',
  ]) {
    await expect(sql.raw(statement).execute(market.context.db)).rejects.toThrow(/append-only/);
  }
  expect(() => pay(euros(10), held(id), [[euros(9), platform.fees]])).toThrow(/do not add up/);
});

test('every check of the audit catches the damage that it is for', async () => {
  await using market = await startMarket();
  const [painting, member] = [await market.addPainting(), await market.addMember()];
  await member.buy(painting.id, 3);
  await member.reserve(painting.id, 2);
  const soldOut = await market.addPainting({ total_parts: 1 });
  await member.buy(soldOut.id, 1);
  await member.sell(soldOut.id, 1);
  await offerFor(market, soldOut.id);
  for (const amount of [10, 20]) await (await addWithdrawer(market)).withdraw(amount);
  await sealRegister(market.context);
  expect(await market.audit()).toMatchObject({ ok: true, differences: [] });

  const caught = new Set();
  for (const [damage, repair] of [
    ['update balances set available = available + 1', 'update balances set available = available - 1'],
    [
      'update paintings set total_parts = total_parts + 1',
      'update paintings set total_parts = total_parts - 1',
    ],
    ['update paintings set last_price = 1', 'update paintings set last_price = 2500'],
    ['update paintings set mark = 1', 'update paintings set mark = 2500'],
    ['update seal_changes set parts = parts + 1', 'update seal_changes set parts = parts - 1'],
    ['update register_logs set size = size - 1', 'update register_logs set size = size + 1'],
    ['update exit_terms set vote_days = vote_days + 1', 'update exit_terms set vote_days = vote_days - 1'],
    ['update members set owed = 1', 'update members set owed = 0'],
    [
      'update orders set filled_parts = 1, open_parts = 0',
      'update orders set filled_parts = 0, open_parts = 1',
    ],
    ['update candles set low = low - 1', 'update candles set low = low + 1'],
    [`update candles set close = 1 where span = 'month'`, 'update candles set close = 2500'],
    ['update holder_counts set holders = holders + 1', 'update holder_counts set holders = holders - 1'],
    [
      'update members set activity_count = activity_count + 1',
      'update members set activity_count = activity_count - 1',
    ],
    [`update members set currency = 'USD'`, `update members set currency = 'EURO'`],
    [
      `update purchases set state = 'COMPLETED' where parts = 2`,
      `update purchases set state = 'RESERVED' where parts = 2`,
    ],
    [
      `insert into dividends (reference, painting_id, year, amount, issuer_amount, currency, at) values ('D', '${painting.id}', 2025, 2, 1, 'EURO', 0)`,
    ],
    [`insert into dividend_reversals values ('R', 'D', 'Wrong', 0)`],
    [`insert into ledger_entries (reference, step, kind, at) values ('R', 'post', 'dividend-reversal', 0)`],
    [
      `insert into ledger_transfers select id, 0, 'EURO', 1, 'platform', '${platform.receivables.book}', 'platform', '${platform.dividends.book}' from ledger_entries where reference = 'R'`,
    ],
    [`update withdrawals set state = 'APPROVED'`, `update withdrawals set state = 'PENDING'`],
    [
      `insert into payments (purchase, provider, state, collected, collected_currency) select reference, 'test', case parts when 2 then 'PAID' else 'REFUNDING' end, 1, 'EUR' from purchases`,
    ],
    [
      `insert into part_movements (reference, member_id, painting_id, parts) select 'INH-X', min(id), '${painting.id}', 1 from members`,
    ],
    ['update payments set fees = 1'],
    ['update paintings set proceeds_held = 1', 'update paintings set proceeds_held = 0'],
    [`insert into house_funds values ('CAP-X', 'X', 1, 'EURO', 0, null, null)`],
    ['update offers set voted_parts = 1', 'update offers set voted_parts = 0'],
    [`update offers set state = 'ACCEPTED'`, `update offers set state = 'OPEN'`],
    ['update offers set amount = amount + 1', 'update offers set amount = amount - 1'],
    ['update paintings set halt_reason = null', `update paintings set halt_reason = 'Halted'`],
    [`insert into book_days values ('bank', 'EURO', 0, 1, 0)`],
    [
      `insert into payouts (reference, amount, currency, account_owner, iban, state, requested_at) values ('OUT-X', 1, 'EURO', 'X', 'X', 'APPROVED', 0)`,
    ],
    [`insert into consignors (id, name, folded_name, created_at) values ('C0001', 'X', 'x', 0)`],
    [
      `insert into consignor_lines (consignor_id, painting_id, kind, currency, parts, gross, commission, at) values ('C0001', '${painting.id}', 'sale', 'EURO', 1, 2, 1, 0)`,
    ],
    [
      `insert into bank_statements (currency, format, first_day, last_day, imported_at) values ('EURO', 'table', '', '', 0)`,
    ],
    [
      `insert into bank_lines (statement_id, entry, day, currency, amount, label, words) select id, 0, '', 'EURO', 1, '', '' from bank_statements`,
    ],
    [`insert into bank_matches select 'BNK-X', 'charge', id, 1, 1, 0 from bank_lines`],
    [
      `insert into gifts (reference, painting_id, parts, giver_id, giver_name, to_email, recipient_id, message, mark_value, state, offered_at, expires_at) select 'GFT-X', '${painting.id}', 1, '${member.id}', '', '', id, '', 1, 'ACCEPTED', 0, 0 from members where id <> '${member.id}' limit 1`,
    ],
    [
      `insert into settlements values ('SET-X', '${painting.id}', 'lost', null, null, null, 5, 'EURO', null, 0, 0, 0)`,
    ],
    [`insert into settlement_costs (settlement, label_en, label_fr, amount) values ('SET-X', 'X', 'X', 1)`],
    ['insert into chargebacks select reference, 1, 0 from purchases'],
    [
      `insert into payout_batches (reference, currency, format, transfers, total, content, created_at) values ('B', 'EURO', 'csv', 1, 1, '', 0)`,
    ],
    [`insert into bank_returns select reference, 'Closed', null, 0 from withdrawals where amount = 1000`],
    [`insert into bank_returns select reference, 'Closed', 'DEP-Y', 0 from withdrawals where amount = 2000`],
    [`update withdrawals set state = 'APPROVED' where amount = 2000`],
    [`insert into bank_credits values ('X', 'DEP-X', '${member.id}', 1, 1)`],
    [`insert into bank_credits values ('X', 'DEP-Z', '${member.id}', 1, 2)`],
    [`insert into corrections values ('REV-X', '${member.id}', -2, 'DEP-X', 'Mistyped', 0)`],
    [`insert into ledger_entries (reference, step, kind, at) values ('X', 'post', 'test', 0)`],
    [
      `insert into trades (painting_id, seq, at, price, parts, buyer_id, purchase, seller_fee) select '${painting.id}', 2, 0, 1, 1, '${member.id}', min(reference), 0 from purchases`,
    ],
  ]) {
    await sql.raw(damage).execute(market.context.db);
    const report = await audit(market.context);
    expect(report.ok, damage).toBe(false);
    for (const { check } of report.differences) caught.add(check);
    if (repair) await sql.raw(repair).execute(market.context.db);
  }
  expect(caught.size).toBe((await market.audit()).checks);
});

test.each([
  `insert into ledger_transfers values (999, 0, 'EURO', 1, 'platform', 'bank', 'platform', 'fees')`,
  `insert into activity (member_id, seq, at, kind, status, reference, quantity, fee, total, parts_change, wallet_change)
   values ('nobody', 1, 0, 'DEPOSIT', 'COMPLETED', 'X', 0, 0, 0, 0, 0)`,
  `insert into trades values ('nothing', 1, 0, 1, 1, 'nobody', null, 'X', null, 0)`,
  `insert into operations (member_id, key, created_at) values ('nobody', 'key', 0)`,
])('the database refuses a row that refers to nothing: %s', async (damage) => {
  await using market = await startMarket();
  await expect(sql.raw(damage).execute(market.context.db)).rejects.toThrow(/foreign key/i);
});

test('each activity row names the entry that it describes', async () => {
  await using market = await startMarket();
  const {
    id,
    members: [seller, buyer],
  } = await onResale(market, ['EURO', 'USD']);
  const ask = await seller.sell(id, 2, 10);
  const purchase = await buyer.buy(id, 2);
  const { rows } = await sql`
    select activity.kind, activity.reference, entry.reference as entry
    from activity left join ledger_entries as entry on id = entry_id order by entry_id, activity.kind`.execute(
    market.context.db,
  );
  expect(rows.slice(-2)).toEqual([
    { kind: 'PURCHASE', reference: purchase.reference_id, entry: purchase.reference_id },
    { kind: 'SALE', reference: ask.reference_id, entry: purchase.reference_id },
  ]);
  expect(rows.slice(0, -2).map((row) => row.entry)).toEqual(rows.slice(0, -2).map((row) => row.reference));
});
