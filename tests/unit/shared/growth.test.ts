import { expect, test } from 'vitest';
import { z } from 'zod';
import { walletEffect } from '#shared/books/transactions.ts';
import { liveBatch, receivedBatch } from '#shared/contract/events.ts';
import { labelIn, tolerant } from '#shared/contract/growth.ts';
import { order } from '#shared/contract/orders.ts';
import { routes } from '#shared/contract/routes.ts';
import { newsOf } from '#shared/ipc/payments.ts';
import { tooOld } from '#shared/ipc/too-old.ts';

/** The names of the fields that take only listed values. */
function closedSets(schema, found = new Set()) {
  const visit = (node, name) => {
    if (node?.enum) found.add(name);
    for (const [key, child] of Object.entries(typeof node === 'object' ? (node ?? {}) : {})) {
      if (key === 'properties') Object.entries(child).forEach(([field, each]) => visit(each, field));
      else visit(child, name);
    }
  };
  visit(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }), '');
  return found;
}

test('the terminal reads every set in an answer as open, but for those that it cannot do without knowing', () => {
  const found = closedSets(tolerant(liveBatch));
  for (const route of Object.values(routes)) closedSets(tolerant(route.data), found);
  const money = ['curr', 'currency'];
  const flags = ['iev', 'ipe', 'must_change_password'];
  const askedFor = ['interval', 'type'];
  expect(found).toEqual(new Set([...money, ...flags, ...askedFor]));
});

test('the server’s side of a growing set stays strict, and lists its values', () => {
  const { state } = order.shape;
  expect(tolerant(order).shape.state.parse('FROZEN')).toBe('FROZEN');
  expect(state.safeEncode('FROZEN' as never).success).toBe(false);
  expect(z.toJSONSchema(state).enum).toEqual(['OPEN', 'FILLED', 'CANCELLED', 'EXPIRED']);
  const purchase = { painting_id: 'a'.repeat(24), total_part: 1 };
  const accepts = (payment_method) =>
    routes['purchase.quote'].input.safeParse({ ...purchase, payment_method }).success;
  expect([accepts('card'), accepts('sepa')]).toEqual([true, false]);
});

test('a new type of event is left out of its batch, and a known one that cannot be read is a gap', () => {
  const batch = [{ type: 'halt', reason: 'News' }, { type: 'orders' }, { type: 'trade' }];
  expect(receivedBatch.parse(batch)).toEqual([{ type: 'orders' }, { type: 'reset' }]);
});

test('a withdrawal in a new state has left the wallet, and a purchase by card never does', () => {
  const row = { status: 'BATCHED', signed_amount: { cents: -500 }, wallet_change: { cents: 0 } };
  const effect = (payment_method) => walletEffect({ ...row, payment_method } as never).cents;
  expect([effect(null), effect('card')]).toEqual([-500, 0]);
});

test('a value without a label is marked, whatever its name', () => {
  expect(labelIn({}, 'constructor')).toEqual({
    en: 'Unknown: constructor',
    fr: 'Inconnu\u00a0: constructor',
  });
});

test.each([
  ['UNDER_REVIEW', 'CLOSED'],
  ['RESERVED', 'DISPUTED'],
])('a purchase that is %s with a payment that is %s has not ended', (state, payment) => {
  const news = newsOf({ state, payment: { state: payment, reason: null } } as never);
  expect(news).toMatchObject({ ended: false, standing: 'pending' });
});

test.each([
  ['0.9.0', '0.10.0', true],
  ['0.10.0', '0.9.0', false],
  ['1.2.0', '1.2.0', false],
  ['1.2.0-beta.1', '1.2.0', false],
  ['1.2.0', undefined, false],
])('terminal %s, when the oldest served is %s, is too old: %s', (version, oldest_terminal, old) => {
  expect(tooOld({ version, marketplace: { oldest_terminal } } as never) !== undefined).toBe(old);
});
