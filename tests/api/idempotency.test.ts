import { expect } from 'vitest';
import { wrongCode } from '#tests/support/api.ts';
import { tally, test } from '#tests/support/market-test.ts';
import { onResale } from '#tests/support/resale.ts';

const key = (value) => ({ 'idempotency-key': value });

async function buyer(market) {
  const [painting, member] = [await market.addPainting({ issue_price: 100_00 }), await market.addMember()];
  return { member, order: { painting_id: painting.id, total_part: 5, payment_method: 'smart_amount' } };
}

test('a repeated command, even a simultaneous one, gives the first result and happens once', async ({
  market,
}) => {
  const { member, order } = await buyer(market);
  const eightTimes = (send) => Promise.all(Array.from({ length: 8 }, send));
  const reserved = await eightTimes(() => member.send('purchase.reserve', order, key('reserve')));
  expect(new Set(reserved.map((answer) => JSON.stringify(answer))).size).toBe(1);
  expect(await market.call('practice.inbox', { to: member.phone })).toHaveLength(1);

  const confirmation = { reference_id: reserved[0].data.reference_id, code: await member.smsCode() };
  expect(
    tally(await eightTimes(() => member.send('purchase.confirm', confirmation, key('confirm')))),
  ).toEqual({ ok: 8 });
  await market.pause();
  await market.resume();
  expect((await member.call('purchase.confirm', confirmation, key('confirm'))).state).toBe('COMPLETED');
  expect(await member.wallet()).toBe(500_00);
  expect((await member.call('books.purchases')).purchaseHistory).toMatchObject([{ quantity: 5 }]);
});

test('a key is refused for another request, and belongs to one member', async ({ market }) => {
  const { member, order } = await buyer(market);
  const mine = await member.call('purchase.reserve', order, key('k'));
  expect(await member.send('purchase.reserve', { ...order, total_part: 4 }, key('k'))).toMatchObject({
    status: 409,
    code: 'key_reused',
  });
  expect((await member.send('purchase.cancel', mine, key('k'))).code).toBe('key_reused');
  const theirs = await (await market.addMember()).call('purchase.reserve', order, key('k'));
  expect(theirs.reference_id).not.toBe(mine.reference_id);
});

test('a failure uses up no key', async ({ market }) => {
  const { member, order } = await buyer(market);
  expect((await member.send('purchase.reserve', { ...order, total_part: 11 }, key('a'))).code).toBe(
    'insufficient_funds',
  );
  const { reference_id } = await member.call('purchase.reserve', order, key('a'));
  const code = await member.smsCode();
  expect(
    (await member.send('purchase.confirm', { reference_id, code: wrongCode(code) }, key('b'))).code,
  ).toBe('code_wrong');
  expect((await member.send('purchase.confirm', { reference_id, code }, key('b'))).status).toBe(200);
});

test('settling returns what a key did, or voids it for good', async ({ market }) => {
  const { member, order } = await buyer(market);
  const { data } = await member.send('purchase.reserve', order, key('sent/1'));
  expect(await member.call('operation.settle', { key: 'sent/1' })).toEqual({
    outcome: 'done',
    route: 'purchase.reserve',
    result: data,
  });
  expect(await member.call('operation.settle', { key: 'late' })).toEqual({ outcome: 'void' });
  expect((await member.send('purchase.reserve', order, key('late'))).code).toBe('key_voided');
  expect(await member.call('operation.settle', { key: 'late' })).toEqual({ outcome: 'void' });
  expect(await member.wallet()).toBe(500_00);
});

test('settling that races its command always tells the truth', async ({ market }) => {
  const { member, order } = await buyer(market);
  for (const round of ['1', '2', '3', '4', '5']) {
    const [command, settled] = await Promise.all([
      member.send('purchase.reserve', { ...order, total_part: 1 }, key(round)),
      member.call('operation.settle', { key: round }),
    ]);
    expect([command.code, settled.outcome]).toEqual(
      command.status === 200 ? [undefined, 'done'] : ['key_voided', 'void'],
    );
  }
});

test('a sale, which takes its locks early, answers for the sign-in, then the input, then the key', async ({
  market,
}) => {
  const { id, members, book } = await onResale(market, ['EURO', 'EURO']);
  const [seller, buyer] = members;
  await buyer.bid(id, 4, 12);
  const sale = { painting_id: id, total_part: 10, price: 12 };
  const answers = await Promise.all([1, 2, 3, 4].map(() => seller.call('order.sell', sale, key('sale'))));
  expect(answers).toEqual(Array(4).fill({ ...answers[0], filled_part: 4, open_part: 6 }));
  const unknown = { ...sale, painting_id: 'f'.repeat(24) };
  const invalid = { ...sale, total_part: -1 };
  const codes = async (name) => {
    const answered = [];
    for (const each of [sale, unknown, invalid])
      answered.push((await seller.send('order.sell', each, key(name))).code);
    return answered;
  };
  expect(await codes('sale')).toEqual([undefined, 'key_reused', 'invalid_input']);
  expect(await codes('other')).toEqual(['parts_not_held', 'painting_unknown', 'invalid_input']);

  await market.call('session.signOut', { refresh_token: seller.session.refresh_token });
  for (const name of ['sale', 'other']) expect(await codes(name)).toEqual(Array(3).fill('token_unknown'));
  expect(await book()).toEqual([[12_00, 6]]);
});

test('a sale by a member whose sign-in has ended does nothing, and uses up no key', async ({ market }) => {
  const { id, members, book } = await onResale(market, ['EURO']);
  const [seller] = members;
  const sale = { painting_id: id, total_part: 1, price: 12 };
  await market.call('session.signOut', { refresh_token: seller.session.refresh_token });
  for (const headers of [key('sale'), {}])
    expect((await seller.send('order.sell', sale, headers)).code).toBe('token_unknown');
  expect(await book()).toEqual([]);
  await (await market.signInAgain(seller)).call('order.sell', { ...sale, price: 13 }, key('sale'));
  expect(await book()).toEqual([[13_00, 1]]);
});
