import { expect, test } from 'vitest';
import { failure } from '#shared/failures/failure.ts';
import { wrongCode } from '#tests/support/api.ts';
import { euros } from '#tests/support/books.ts';
import { outcomeOf, valueOf, type Headless } from '../support/headless.ts';
import { signedIn } from '../support/scene.ts';

const RESERVE = '/paintings/purchase';
const CONFIRM = '/paintings/purchase/confirm';

/** From a wallet of 1,000.00, with parts at 100.00. */
async function expectBought(terminal: Headless, parts: number) {
  expect(terminal.state.now.member).toMatchObject({
    wallet_amount: euros(100_000 - parts * 10_000),
    wallet_held: euros(0),
  });
  expect(await valueOf(terminal.run('books.portfolio', {}))).toMatchObject({ quantity: parts });
  const history = await valueOf(terminal.run('books.history', { tab: 'PURCHASE', offset: 0, limit: 9 }));
  expect(history.total).toBe(parts > 0 ? 1 : 0);
}

test('a double click sends one request, and the books are up to date when it answers', async () => {
  const { terminal, proxy, reserve } = await signedIn();
  const confirmation = await reserve(5);
  const click = () => valueOf(terminal.api('purchase.confirm', confirmation, 'key'));
  const [first, second] = await Promise.all([click(), click()]);
  expect(second).toEqual(first);
  expect(proxy.requestsTo(CONFIRM)).toHaveLength(1);
  await expectBought(terminal, 5);
});

test.each([
  ['a lost reply', 'dropReply'],
  ['a lost request', 'dropRequest'],
  ['a server error', { status: 500, body: failure('internal') }],
] as const)('%s is retried under the same key, and buys once', async (_case, fault) => {
  const { terminal, proxy, reserve } = await signedIn();
  const confirmation = await reserve(5);
  proxy.fail(CONFIRM, fault, 1);
  expect(await outcomeOf(terminal.api('purchase.confirm', confirmation, 'key'))).toBe('ok');
  expect(proxy.requestsTo(CONFIRM).map(({ headers }) => headers['idempotency-key'])).toEqual(['key', 'key']);
  await expectBought(terminal, 5);
});

test('a wrong code is final, and leaves the key free for the right one', async () => {
  const { terminal, proxy, reserve } = await signedIn();
  const confirmation = await reserve(5);
  const code = wrongCode(confirmation.code);
  expect(await outcomeOf(terminal.api('purchase.confirm', { ...confirmation, code }, 'key'))).toBe(
    'code_wrong',
  );
  expect(await outcomeOf(terminal.api('purchase.confirm', confirmation, 'key'))).toBe('ok');
  expect(proxy.requestsTo(CONFIRM)).toHaveLength(2);
});

test('a refusal after a lost request voids the key, so that request can no longer succeed late', async () => {
  const { terminal, proxy, reserve } = await signedIn();
  const confirmation = await reserve(5);
  proxy.fail(CONFIRM, 'dropRequest', 1);
  const mistyped = { ...confirmation, code: wrongCode(confirmation.code) };
  expect(await outcomeOf(terminal.api('purchase.confirm', mistyped, 'key'))).toBe('code_wrong');
  expect(await outcomeOf(terminal.api('purchase.confirm', confirmation, 'key'))).toBe('key_voided');
});

test('when every reply is lost the outcome is unknown, until it is recovered', async () => {
  const { terminal, proxy, reserve } = await signedIn();
  const confirmation = await reserve(5);
  proxy.fail(CONFIRM, 'dropReply');
  expect(await outcomeOf(terminal.api('purchase.confirm', confirmation, 'key'))).toBe('outcome_unknown');
  expect(await valueOf(terminal.run('operation.recoverOutcome', { key: 'key' }))).toMatchObject({
    outcome: 'done',
    data: { reference_id: confirmation.reference_id, total_amount: euros(50_000) },
  });
  await expectBought(terminal, 5);
});

test.each([
  ['dropReply', 'done', 5],
  ['dropRequest', 'void', 0],
] as const)(
  'after %s and a restart nothing is resent, and a notice says %s',
  async (fault, outcome, quantity) => {
    const { terminal, proxy, reserve } = await signedIn();
    const confirmation = await reserve(5);
    proxy.fail(CONFIRM, fault);
    await terminal.api('purchase.confirm', confirmation, 'key');
    const sent = proxy.requestsTo(CONFIRM).length;
    proxy.heal();

    const next = await terminal.restart();
    await valueOf(next.run('books.sync', {}));
    const stillHeld = outcome === 'void' ? [{ kind: 'unfinished', held: euros(50_000) }] : [];
    expect(next.notices()).toMatchObject([
      { kind: 'operation', route: 'purchase.confirm', outcome },
      ...stillHeld,
    ]);
    expect(proxy.requestsTo(CONFIRM)).toHaveLength(sent);
    expect(next.state.now.member?.wallet_amount).toEqual(euros(50_000));
    expect(await valueOf(next.run('books.portfolio', {}))).toMatchObject({ quantity });

    const third = await next.restart();
    await valueOf(third.run('books.sync', {}));
    expect(third.notices()).toMatchObject(stillHeld);
  },
);

test('a reservation whose reply was lost is cancelled at the next start, without a notice', async () => {
  const { terminal, proxy, order } = await signedIn();
  proxy.fail(RESERVE, 'dropReply');
  expect(await outcomeOf(terminal.api('purchase.reserve', order(5), 'key'))).toBe('outcome_unknown');
  await valueOf(terminal.run('books.sync', {}));
  expect(terminal.state.now.member?.wallet_held).toEqual(euros(50_000));

  const next = await terminal.restart();
  await valueOf(next.run('books.sync', {}));
  expect(next.notices()).toEqual([]);
  await expectBought(next, 0);
});

test('a command that never left is plainly offline', async () => {
  const { terminal, proxy, order } = await signedIn();
  await proxy.stop();
  await terminal.run('terminal.reconnect', {});
  expect(await outcomeOf(terminal.api('purchase.reserve', order(5), 'key'))).toBe('offline');
});

test('a sync that fails does not fail the command', async () => {
  const { terminal, proxy, reserve } = await signedIn();
  const confirmation = await reserve(5);
  proxy.fail('/member/activity', { status: 500, body: failure('internal') });
  expect(await outcomeOf(terminal.api('purchase.confirm', confirmation, 'key'))).toBe('ok');
});
