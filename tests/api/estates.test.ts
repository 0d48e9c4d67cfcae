import { execFileSync } from 'node:child_process';
import { expect } from 'vitest';
import { setMark } from '#server/market/catalogue/marks.ts';
import { findPainting } from '#server/market/catalogue/paintings.ts';
import { adjustWallet } from '#server/money/deposits/corrections.ts';
import { transact } from '#server/platform/context.ts';
import { Fold, movementOf } from '#shared/books/fold.ts';
import { readCode } from '#shared/certificates/statement.ts';
import { readHeirs, shareParts } from '#shared/estates/shares.ts';
import { money } from '#shared/money/money.ts';
import { DAY_MS } from '#shared/time.ts';
import { give } from '../support/gifts.ts';
import { fundHouse } from '../support/house.ts';
import { test } from '../support/market-test.ts';
import { lastMail, officeOf } from '../support/office.ts';
import { addStaff } from '../support/staff.ts';
import { addWithdrawer } from '../support/withdrawals.ts';

const DIED = '2026-03-10';

/** Ada holds all 10 parts of a painting, bought at 25.00, and 750.00. */
async function setUp(market) {
  await market.setRate(1.2);
  const painting = await market.addPainting({ total_parts: 10 });
  const ada = await market.addMember({ first_name: 'Ada', last_name: 'Łoś' });
  const [ben, cy] = [await market.addMember(), await market.addMember({ currency: 'USD' })];
  await ada.buy(painting.id, 10);
  const { json } = officeOf(market);
  const die = async (member = ada) => {
    await json('estates', 'open', member.email, '--date', DIED);
    market.clock.advance(DAY_MS);
  };
  const write = (work) => transact(market.context, work);
  const adjust = (cents) => write((tx) => adjustWallet(tx, ada.id, money(cents, 'EURO'), 'Late'));
  const mark = (cents) => write(async (tx) => setMark(tx, await findPainting(tx, painting.id), cents));
  const share = (...heirs) =>
    json('estates', 'share', ada.email, ...heirs.flatMap((heir) => ['--heir', heir]));
  const state = async () => (await json('estates', 'list')).estates[0].state;
  return { painting, ada, ben, cy, json, die, adjust, mark, share, state };
}

const balancesOf = async ({ context }, { id }) =>
  Object.fromEntries(
    (await context.db.selectFrom('balances').selectAll().where('owner', '=', id).execute())
      .filter(({ available, held }) => available + held > 0)
      .map(({ asset, available, held }) => [asset, available + held]),
  );

test('shares are fractions or percentages that make the whole, and odd parts go round', () => {
  const weights = (...lines) => readHeirs(lines).map(({ weight }) => weight);
  expect(weights('a@x 1/2', 'b@x=12,5 %', 'c@x: 3 / 8')).toEqual([500, 125, 375]);
  expect(weights('a@x', 'b@x')).toEqual([1, 1]);
  expect(() => weights('a@x 33%', 'b@x 33%', 'c@x 33%')).toThrow('add up to 99/100');
  expect(() => weights('a@x 1/0')).toThrow('for a share');
  expect(() => weights('a@x 1/2', 'A@x 1/2')).toThrow('twice');
  const singles = Array.from({ length: 10 }, () => ({ parts: 1, price: 100 }));
  expect(
    shareParts(singles, [{ weight: 3 }, { weight: 2 }]).filter(({ heir }) => heir.weight === 2),
  ).toHaveLength(4);
});

test('changing beneficiaries needs the password, and is announced', async ({ market }) => {
  const { ada, json } = await setUp(market);
  const beneficiaries = [{ name: 'Ben <b>', contact: '', wish: 'Half' }];
  const set = (password) => ada.send('inheritance.setBeneficiaries', { beneficiaries, password });
  expect((await set('Not-the-password-1')).code).toBe('wrong_password');
  expect(await ada.call('inheritance.beneficiaries')).toEqual({ beneficiaries: [] });
  await set(ada.password);
  expect(await lastMail(market, ada)).toContain('a wish, not a will');
  expect(await json('estates', 'show', ada.email)).toMatchObject({ beneficiaries, estate: null, heirs: [] });
});

test('a death shuts the account and frees its parts, and only undoing it reopens the account', async ({
  market,
}) => {
  const { painting, ada, ben, json } = await setUp(market);
  await ada.sell(painting.id, 2, 25);
  await give(market, ada, painting, 3, ben.email);
  await expect(json('estates', 'open', ada.email, '--date', '2999-01-01')).rejects.toThrow('future');
  await expect(json('estates', 'open', ada.email, '--date', '1999-01-01')).rejects.toThrow('before');
  await json('estates', 'open', ada.email, '--date', DIED);
  expect((await ada.send('books.portfolio')).code).toBe('account_deactivated');
  expect(await market.context.db.selectFrom('balances').selectAll().where('held', '>', 0).execute()).toEqual(
    [],
  );
  for (const lift of ['enable', 'unfreeze'])
    await expect(json('member', lift, ada.email)).rejects.toThrow('death');
  await json('estates', 'undo', ada.email);
  expect((await json('member', 'show', ada.email)).member).toMatchObject({
    disabled: false,
    frozen_reason: null,
  });
  expect((await ada.send('books.portfolio')).code).toBeDefined();
  expect(await lastMail(market, ada)).toContain('by mistake');
});

test('an estate is valued at the date of death, and shared whole under four eyes', async ({ market }) => {
  const { painting, ada, ben, cy, json, die, mark, state } = await setUp(market);
  await fundHouse(market);
  await mark(30_00);
  await die();
  await market.setRate(1.5);
  await mark(40_00);
  const [first, second] = [await addStaff(market, 'operations'), await addStaff(market, 'operations')];
  const { email } = ada;
  const { file, result } = await first.answer('estates value', { email, file: 'v.pdf', language: 'fr' });
  expect(result).toMatchObject({ cash: { value: 750 }, total: { value: 1050 } });
  const printed = execFileSync('pdftotext', ['-', '-'], { input: Buffer.from(file.base64, 'base64') });
  expect(String(printed)).toMatch(/Ada Łoś[^]*10 mars 2026[^]*1\s?050,00/);

  const heir = [`${ben.email} 2/3`, `${cy.email} 1/3`];
  const { proposal } = await first.answer('estates share', { email, heir });
  expect(await state()).toBe('open');
  await second.answer('approvals approve', { proposal });
  expect(await balancesOf(market, ada)).toEqual({});
  expect(await balancesOf(market, ben)).toEqual({ EURO: 1500_00, [painting.id]: 7 });
  expect(await balancesOf(market, cy)).toEqual({ USD: 1375_00, [painting.id]: 3 });
  expect(await lastMail(market, cy)).toMatch(/3 parts[^]*108\.00[^]*375\.00/);
  expect(await state()).toBe('shared');
  expect((await market.audit()).differences).toEqual([]);
  await expect(json('estates', 'undo', email)).rejects.toThrow('has been shared');

  const again = await market.signInAgain(cy);
  const fold = new Fold('fifo');
  const bookings = (await again.call('books.activity', { after: 0 })).rows.map((row) =>
    fold.book(movementOf(row)),
  );
  expect(bookings.at(-2)).toMatchObject({ effect: 'received', cents: 108_00, gain: 0 });
  const [inherited] = (await again.call('inheritance.received')).inherited;
  const { code } = await again.call('certificate.issue', inherited);
  expect(JSON.stringify(readCode(code))).toContain(inherited.reference_id);
});

test('a debt, a vote or a pending withdrawal stops a sharing', async ({ market }) => {
  const { painting, ada, ben, json, die, adjust, share } = await setUp(market);
  const withdrawer = await addWithdrawer(market);
  await withdrawer.withdraw(10);
  await json('estates', 'open', withdrawer.email, '--date', DIED);
  await die();
  await expect(json('estates', 'share', withdrawer.email, '--heir', ben.email)).rejects.toThrow('is pending');
  await expect(share(ada.email)).rejects.toThrow('cannot inherit');
  await expect(share()).rejects.toThrow('Name the heirs');
  await adjust(-800_00);
  await expect(share(ben.email)).rejects.toThrow('50.00');
  await adjust(60_00);
  const set = (changes) => market.context.db.updateTable('paintings').set(changes).execute();
  await set({ life: 'sold' });
  await expect(share(ben.email)).rejects.toThrow('being paid');
  await set({ life: 'active', offer: 'OFR-X' });
  await expect(share(ben.email)).rejects.toThrow('An offer');
  await set({ offer: null });
  await share(ben.email);
  expect(await balancesOf(market, ben)).toEqual({ EURO: 1010_00, [painting.id]: 10 });
});

test('what arrives after a sharing waits for staff, and an erased heir leaves the log', async ({
  market,
}) => {
  const { ada, ben, json, die, adjust, share, state } = await setUp(market);
  const dee = await market.addMember({ cents: 1 });
  await die();
  await share(`${ben.email} 99.9999%`, `${dee.email}=0.0001%`);
  await expect(share()).rejects.toThrow('Nothing is left');
  await adjust(5_00);
  expect(await state()).toBe('reopened');
  await share();
  expect((await balancesOf(market, ben)).EURO).toBe(1755_00);
  await adjust(-1_00);
  expect(await state()).toBe('owing');
  await adjust(1_00);
  await market.runJobs();
  await transact(market.context, (tx) => adjustWallet(tx, dee.id, money(-1, 'EURO'), 'Empty'));
  await json('member', 'disable', dee.email);
  for (const member of [dee, ada]) {
    await json('member', 'erase', member.email);
    expect(JSON.stringify(await json('log'))).not.toContain(member.email);
  }
  expect((await market.audit()).differences).toEqual([]);
});
