import { isValidIBAN } from 'ibantools';
import { expect } from 'vitest';
import { creditTransfer } from '#server/money/deposits/bank-transfers.ts';
import { deriveTransferReference, readTransferReference } from '#server/money/deposits/transfer-reference.ts';
import { transact } from '#server/platform/context.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { hundredthsOf } from '#shared/office/fields.ts';
import { dollars, euros, test } from '#tests/support/market-test.ts';
import { startMarket } from '#tests/support/market.ts';
import { runServerCommand } from '#tests/support/server-process.ts';
import { IBAN } from '#tests/support/withdrawals.ts';

test('a transfer reference with one wrong character, or two swapped, is refused', () => {
  for (let round = 0; round < 20; round++) {
    const reference = deriveTransferReference(`member ${round}`);
    expect(readTransferReference(reference.toLowerCase().replaceAll('-', ' '))).toBe(reference);
    const plain = reference.replaceAll('-', '').split('');
    const slips = plain.flatMap((original, at) => [
      ...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('').map((wrong) => plain.with(at, wrong)),
      ...plain.map((other, to) => plain.with(at, other).with(to, original)),
    ]);
    const accepted = slips.map((slip) => slip.join('')).filter((slip) => readTransferReference(slip));
    expect(new Set(accepted)).toEqual(new Set([plain.join('')]));
  }
});

test('an operator’s amounts are read in either style, and never guessed', () => {
  expect(['1 234,50', '1,234.50', '7'].map((typed) => hundredthsOf(typed))).toEqual([1234_50, 1234_50, 7_00]);
  expect(() => hundredthsOf('1,234')).toThrow('ambiguous');
  for (const typed of ['-1', '0.001', 'ten', '', '1000000000.01'])
    expect(() => hundredthsOf(typed)).toThrow('two decimals');
});

test('a bank reference is credited once; a practice account cannot be paid', async ({ market }) => {
  const [member, other] = [await market.addMember({ cents: 0 }), await market.addMember({ cents: 0 })];
  const [mine, again, theirs] = await Promise.all(
    [member, member, other].map((each) => each.call('funding.details')),
  );
  expect(again).toEqual(mine);
  expect([mine.sample, isValidIBAN(mine.iban)]).toEqual([true, false]);
  const credit = (changes = {}) =>
    transact(market.context, (tx) =>
      creditTransfer(tx, {
        transferReference: mine.transfer_reference,
        bankReference: 'TX 1',
        amount: euros(50_00),
        ...changes,
      }),
    );
  const both = await Promise.all([credit(), credit({ bankReference: 'tx1' })]);
  expect(both.filter(({ repeated }) => repeated)).toHaveLength(1);
  await expect(credit({ amount: euros(51_00) })).rejects.toThrow('already credited, as €50.00');
  await expect(credit({ bankReference: 'TX3', amount: dollars(50_00) })).rejects.toThrow('is in EUR');
  await Promise.allSettled(
    [mine, theirs].map((to) => credit({ bankReference: 'TX2', transferReference: to.transfer_reference })),
  );
  expect((await member.wallet()) + (await other.wallet())).toBe(100_00);
});

test('a hosted marketplace offers funding once its operator has set an account', async () => {
  await using market = await startMarket({ practice: false });
  const run = (...args) => runServerCommand([...args, ...market.database.args], market.database.env);
  const member = await market.addMember({ cents: 0 });
  await writeSettings(market.context, { bank_holder: 'Operator' });
  expect((await run('settings', 'set', 'bank-iban', `${IBAN}1`)).stderr).toContain('IBAN is not valid');
  expect(await member.call('funding.details')).toBeNull();
  await run('settings', 'set', 'bank-iban', IBAN.toLowerCase());
  expect((await run('settings', 'set', 'sale-fee', '1,5 %')).stdout).toMatch(/sale-fee +1\.50%/);

  const details = await member.call('funding.details');
  expect(details).toMatchObject({ account_owner: 'Operator', iban: IBAN, sample: false });
  await run(
    'deposits',
    'credit',
    details.transfer_reference,
    '--amount',
    '1 234,50',
    '--currency',
    'eur',
    '--bank-reference',
    'A',
  );
  expect(await member.wallet()).toBe(1234_50);
});
