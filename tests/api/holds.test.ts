import { expect } from 'vitest';
import { MINUTE_MS } from '#shared/time.ts';
import { euros, test } from '#tests/support/market-test.ts';
import { addWithdrawer } from '#tests/support/withdrawals.ts';

function reserve(member, painting_id, payment_method) {
  return member.call('purchase.reserve', { painting_id, total_part: 2, payment_method });
}

test('reservations, bids and withdrawals add up to the money held, in the wallet’s currency', async ({
  market,
}) => {
  await market.setRate(1.25);
  const member = await addWithdrawer(market, { currency: 'USD', cents: 5000_00 });
  const resold = await market.addPainting({ issue_price: 10_00, total_parts: 10 });
  const onSale = await market.addPainting({ issue_price: 20_00, title_en: 'Red Field' });
  await member.buy(resold.id, 10);
  expect(await member.call('wallet.holds')).toEqual({ reservations: [], bids: [], withdrawals: [] });

  await member.sell(resold.id, 1, 12);
  const bid = await member.bid(resold.id, 5, 9);
  await member.withdraw(300);
  await reserve(member, onSale.id, 'smart_amount');
  market.clock.advance(1);
  await reserve(member, onSale.id, 'card');
  const { reference_id } = await reserve(member, onSale.id, 'smart_amount');
  await member.call('purchase.cancel', { reference_id });

  const holds = await member.call('wallet.holds');
  expect(holds).toMatchObject({
    reservations: [
      { painting_title: { en: 'Red Field' }, total_part: 2, held: { cents: 50_00, currency: 'USD' } },
      { payment_method: 'card', held: { cents: 0 } },
    ],
    bids: [{ reference_id: bid.reference_id, total_part: 5, price: euros(9_00), held: bid.held }],
    withdrawals: [{ account: 'DE•• •••• 3000', held: { cents: 300_00 } }],
  });
  const listed = [...holds.reservations, ...holds.bids, ...holds.withdrawals];
  expect(listed.reduce((cents, { held }) => cents + held.cents, 0)).toBe(
    (await member.call('account.profile')).wallet_held.cents,
  );
});

test('a wallet purchase resumes at once with its code, and later with a new one', async ({ market }) => {
  const member = await market.addMember();
  const reserved = await reserve(member, (await market.addPainting()).id, 'smart_amount');
  const { reference_id } = reserved;
  expect(await member.call('purchase.resume', { reference_id })).toEqual(reserved);

  market.clock.advance(6 * MINUTE_MS);
  const { code, expires_at } = await member.call('purchase.resume', { reference_id });
  expect([code.code_expires_at > market.clock.now(), expires_at]).toEqual([true, reserved.expires_at]);
  await member.call('purchase.confirm', { reference_id, code: await member.smsCode() });
  expect((await member.call('purchase.detail', { reference_id })).state).toBe('COMPLETED');
  expect((await member.send('purchase.resume', { reference_id })).code).toBe('already_purchased');
});

test('a card purchase resumes with no code, until its reservation ends', async ({ market }) => {
  const member = await market.addMember();
  const { reference_id } = await reserve(member, (await market.addPainting()).id, 'card');
  expect(await member.call('purchase.resume', { reference_id })).toMatchObject({
    state: 'RESERVED',
    code: null,
  });
  market.clock.advance(10 * MINUTE_MS);
  expect((await member.send('purchase.resume', { reference_id })).code).toBe('reservation_expired');
});
