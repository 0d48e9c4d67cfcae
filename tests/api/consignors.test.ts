import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import { closeSale } from '#server/market/trading/interventions.ts';
import { auditSnapshot } from '#server/office/audit.ts';
import { transact } from '#server/platform/context.ts';
import { payDividend } from '#server/works/dividends/dividends.ts';
import { symbolOf } from '#shared/parts.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { fundHouse } from '#tests/support/house.ts';
import { test } from '#tests/support/market-test.ts';
import { officeOf } from '#tests/support/office.ts';
import { disputeInPractice, payInPractice } from '#tests/support/payment-page.ts';
import { addStaff } from '#tests/support/staff.ts';
import { addWithdrawer, IBAN } from '#tests/support/withdrawals.ts';

const OTHER_IBAN = 'NL91ABNA0417164300';

/** A consignor, and a painting of 100 parts at 10.00 that is not theirs yet. */
async function gallery(market) {
  const { json, text } = officeOf(market);
  const painting = await market.addPainting({ issue_price: 10_00, total_parts: 100 });
  const symbol = symbolOf(painting.number);
  await json('consignors', 'add', '  Succession   Été ', '--iban', IBAN.toLowerCase());
  return {
    json,
    text,
    painting,
    symbol,
    member: await market.addMember(),
    path: (name) => join(market.database.args[1], name),
    assign: (rate, to = 'succession ete') => json('consignors', 'assign', symbol, to, '--commission', rate),
    owed: async (code = 'C1') => (await json('consignors', 'show', code)).owed[0]?.value ?? 0,
    pay: async (...options) => (await json('consignors', 'pay', 'C1', ...options)).reference_id,
    accounts: async () => (await json('accounts')).currencies.find(({ curr }) => curr === 'EURO'),
  };
}

test('the issuer’s sales and dividends are the consignor’s, less the commission on sales', async ({
  market,
}) => {
  const { painting, member, assign, owed, accounts, json, symbol } = await gallery(market);
  await assign('12,5 %');
  await member.buy(painting.id, 8);
  expect([await owed(), (await accounts()).owed_to_consignors]).toEqual([70, 70]);

  await transact(market.context, (tx) => closeSale(tx, painting.id));
  const other = await market.addMember();
  await other.buy(painting.id, 4);
  await member.sell(painting.id, 2, 9);
  await other.buy(painting.id, 2);
  expect(await owed()).toBe(105);

  await fundHouse(market);
  const { reference } = await transact(market.context, (tx) =>
    payDividend(tx, { paintingId: painting.id, year: 2025, cents: 50_00 }),
  );
  expect((await json('consignors', 'show', 'C0001')).paintings).toMatchObject([
    { symbol, parts_sold: 12, earned: { value: 164 }, commission: { value: 15 }, net: { value: 149 } },
  ]);
  await json('dividends', 'reverse', reference, '--reason', 'Wrong year');
  expect(await owed()).toBe(105);
});

test('a painting is given its consignor after it has sold, and mistaken terms are corrected', async ({
  market,
}) => {
  const { painting, member, assign, owed, pay, json, symbol } = await gallery(market);
  await fundHouse(market);
  await member.buy(painting.id, 10);
  await disputeInPractice(market, await payInPractice(market, member, painting, 5));
  await transact(market.context, (tx) =>
    payDividend(tx, { paintingId: painting.id, year: 2025, cents: 10_00 }),
  );
  expect(await assign('20')).toMatchObject({ parts_sold: 10, earned: { value: 109 }, net: { value: 89 } });
  await assign('10');
  expect(await owed()).toBe(99);

  await json('consignors', 'add', 'Other');
  const payout = await pay('--amount', '40');
  await expect(assign('10', 'Other')).rejects.toThrow('€40.00 of what it earned has been paid');
  await json('withdrawals', 'reject', payout, '--reason', 'Wrong consignor');
  await assign('0', 'Other');
  expect([await owed(), await owed('C2')]).toEqual([0, 109]);
  await expect(json('consignors', 'pay', 'C2')).rejects.toThrow('has no IBAN');
  await json('consignors', 'unassign', symbol);
  await member.buy(painting.id, 1);
  expect(await owed('C2')).toBe(0);
});

test('a chargeback after the payout is recovered from the consignor’s next earnings', async ({ market }) => {
  const { painting, member, assign, owed, pay, json, path, accounts } = await gallery(market);
  await assign('10');
  const second = await market.addPainting({ issue_price: 10_00, total_parts: 100 });
  await json('consignors', 'assign', second.id, 'C1', '--commission', '0');
  const purchase = await payInPractice(market, member, painting, 10);
  await json('withdrawals', 'approve', await pay('--amount', '60'));
  const waiting = await pay('--amount', '5');
  await disputeInPractice(market, purchase);
  expect([await owed(), (await accounts()).owed_to_consignors]).toEqual([-65, 5]);
  await expect(pay()).rejects.toThrow('is owed €0.00');
  await expect(json('withdrawals', 'approve', waiting)).rejects.toThrow('owes €65.00');
  expect((await json('payouts', 'create', path('a.csv'))).left_out).toEqual([
    { reference: waiting, cause: expect.stringContaining('taken back') },
  ]);

  await json('withdrawals', 'reject', waiting, '--reason', 'Charged back');
  await member.buy(painting.id, 2);
  await member.buy(second.id, 5);
  expect(await owed()).toBe(8);
  await expect(pay('--amount', '8.01')).rejects.toThrow('is owed €8.00');
  expect((await json('consignors', 'pay', 'C1')).amount.value).toBe(8);
});

test('a consignor, the house and a member are paid in one batch, and what comes back is owed again', async ({
  market,
}) => {
  const { painting, member, assign, owed, pay, json, path, accounts } = await gallery(market);
  await assign('20');
  await member.buy(painting.id, 10);
  const { _id: withdrawal } = await (await addWithdrawer(market)).withdraw(10);
  const payHouse = (amount) =>
    json(
      'payouts',
      'house',
      '--amount',
      amount,
      '--currency',
      'EURO',
      '--account-owner',
      'Gallery',
      '--iban',
      OTHER_IBAN,
    );
  const house = (await payHouse('15')).reference_id;
  await expect(payHouse('5.01')).rejects.toThrow('€0.01 is missing');
  const payout = await pay();
  await json('consignors', 'edit', 'C1', '--iban', OTHER_IBAN);

  const { reference } = await json('payouts', 'create', path('a.csv'));
  const lines = parse(readFileSync(path('a.csv')), { columns: true });
  expect(lines).toHaveLength(3);
  for (const line of [
    { reference: withdrawal, amount: '10.00' },
    { reference: house, account_owner: 'Gallery', iban: OTHER_IBAN, amount: '15.00' },
    { reference: payout, account_owner: 'Succession Été', iban: IBAN, amount: '80.00' },
  ])
    expect(lines).toContainEqual(expect.objectContaining(line));
  await expect(json('withdrawals', 'reject', payout, '--reason', 'No')).rejects.toThrow('is in the batch');

  const { cash } = await accounts();
  await json('withdrawals', 'return', house, '--reason', 'Account closed');
  await json('payouts', 'confirm', reference);
  expect(await accounts()).toMatchObject({ cash: cash - 90, owed_to_consignors: 0, house: 20, shortfall: 0 });
  const sendBack = () => json('withdrawals', 'return', payout, '--reason', 'Account closed');
  await sendBack();
  await expect(sendBack()).rejects.toThrow('already returned');
  expect(await owed()).toBe(80);
  expect((await json('payouts', 'list')).batches).toMatchObject([
    { state: 'closed', transfers: 3, returned: 2 },
  ]);
  expect((await json('withdrawals', 'list', '--state', 'all', '--search', 'nl91 abna')).total).toBe(1);
  expect(await json('withdrawals', 'list', '--state', 'all', '--search', 'succession')).toMatchObject({
    total: 1,
    withdrawals: [{ reference_id: payout, consignor: 'C0001', returned: 'Account closed' }],
  });
});

test('a batch’s file exists only once a colleague has approved exactly what it holds', async ({ market }) => {
  const { painting, member, assign, pay, json } = await gallery(market);
  await assign('20');
  await member.buy(painting.id, 10);
  const [first, second] = [await pay('--amount', '30'), await pay('--amount', '20')];
  const [ada, ben] = [await addStaff(market, 'operations'), await addStaff(market, 'operations')];
  const propose = () => ada.answer('payouts create', { format: 'csv', upTo: first });
  const files = () => market.context.db.selectFrom('payout_batches').select('content').execute();
  const stale = await ada.answer('payouts create', { format: 'csv' });
  await json('withdrawals', 'reject', second, '--reason', 'Twice');
  await expect(ben.answer('approvals approve', { proposal: stale.proposal })).rejects.toThrow();

  const { status, proposal } = await propose();
  await expect(ada.answer('approvals approve', { proposal })).rejects.toThrow();
  expect([status, await files()]).toEqual(['proposed', []]);
  const later = await pay();
  await ben.answer('approvals approve', { proposal });
  const [{ reference: batch }] = (await ada.run('payouts list')).batches;
  const { file } = await ada.answer('payouts export', { batch, file: 'a.csv' });
  expect(parse(Buffer.from(file.base64, 'base64'), { columns: true })).toMatchObject([
    { reference: first, iban: IBAN },
  ]);

  for (const [name, input] of [
    ['consignors edit', { consignor: 'C1', iban: OTHER_IBAN }],
    ['consignors assign', { painting: painting.id, consignor: 'C1', commission: '0' }],
    ['withdrawals approve', { reference: later }],
    ['payouts return', { batch, reason: 'Refused' }],
  ] as const)
    expect([name, (await ada.answer(name, input)).status]).toEqual([name, 'proposed']);
});

test('a statement adds up over any period, on screen and as a file', async ({ market }) => {
  const { painting, member, assign, json, path, symbol } = await gallery(market);
  await assign('10');
  await json('consignors', 'edit', 'C1', '--name', '=Été');
  await member.buy(painting.id, 1);
  market.clock.advance(DAY_MS);
  const day = utcDay(market.clock.now());
  const buyer = await market.addMember();
  for (const parts of [2, 3]) await buyer.buy(painting.id, parts);
  expect(await json('consignors', 'statement', 'C1', '--from', day, '--to', day)).toMatchObject({
    totals: [
      { opening: { value: 9 }, earned: { value: 50 }, commission: { value: 5 }, closing: { value: 54 } },
    ],
    lines: [{ day, kind: 'sale', symbol, parts: 5, net: { value: 45 }, balance: { value: 54 } }],
  });
  await json('consignors', 'export', 'C1', path('s.csv'), '--from', day, '--language', 'fr');
  expect(parse(readFileSync(path('s.csv')), { columns: true, bom: true, delimiter: ';' })).toMatchObject([
    { Déposant: "'=Été", Opération: 'Dû au début', Solde: '9,00' },
    { Date: day, Parts: '5', Montant: '50,00', Commission: '5,00', Net: '45,00' },
    { Opération: 'Dû à la fin', Solde: '54,00' },
  ]);
});

test('bad details are refused by name', async ({ market }) => {
  const { json, assign } = await gallery(market);
  await expect(json('consignors', 'add', 'SUCCESSION ETE')).rejects.toThrow('C0001 is already named');
  await expect(json('consignors', 'edit', 'C1', '--iban', `${IBAN}0`)).rejects.toThrow('IBAN: is not valid');
  await expect(assign('100.01')).rejects.toThrow('from 0 to 100%');
  await expect(assign('10', 'C9')).rejects.toThrow('There is no consignor C9');
  await expect(assign('10', 'été')).rejects.toThrow(/Did you mean Succession .* \(C0001\)\?/);
  expect(await json('consignors', 'edit', 'C1', '--iban', '-')).toMatchObject({
    iban: null,
    before: { iban: IBAN },
  });
  const found = async (words) => (await json('consignors', 'list', '--search', words)).total;
  expect([await found('ÉTÉ'), await found('%')]).toEqual([1, 0]);
});

test('the audit finds a line or a payout that the ledger does not bear out', async ({ market }) => {
  const { painting, member, assign, pay } = await gallery(market);
  await assign('10');
  await member.buy(painting.id, 1);
  await pay();
  const tx = await market.context.db.startTransaction().execute();
  const { id: _id, ...sale } = await tx
    .selectFrom('consignor_lines')
    .selectAll()
    .orderBy('id')
    .executeTakeFirstOrThrow();
  await tx.insertInto('consignor_lines').values(sale).execute();
  await tx.updateTable('payouts').set({ state: 'APPROVED' }).execute();
  const { differences } = await auditSnapshot({ db: tx });
  await tx.rollback().execute();
  expect(differences.map(({ check }) => check)).toEqual(
    expect.arrayContaining([
      'What is held belongs to something under way',
      'Payouts equal what left for the bank, or waits for it',
      'Consignors were credited with what their paintings earned',
      'Consignors’ statements add up to what they are owed',
      'The house received the commissions on consignors’ statements',
    ]),
  );
});
