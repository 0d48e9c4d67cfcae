import { expect, test } from 'vitest';
import { euros } from '#tests/support/books.ts';
import { IBAN } from '#tests/support/withdrawals.ts';
import { valueOf } from '../support/headless.ts';
import { signedIn } from '../support/scene.ts';

const commands = {
  purchase: {
    route: 'purchase.confirm',
    path: '/paintings/purchase/confirm',
    prepare: ({ reserve }) => reserve(5),
    async references({ member }) {
      expect(await member.call('books.portfolio')).toMatchObject({ quantity: 5 });
      return (await member.call('books.purchases')).purchaseHistory;
    },
  },
  sale: {
    route: 'order.sell',
    path: '/paintings/sale',
    async prepare({ market, member }) {
      const { id } = await market.addPainting({ total_parts: 5, issue_price: 100_00 });
      await member.buy(id, 5);
      return { painting_id: id, total_part: 2 };
    },
    references: async ({ member }) => (await member.call('order.list')).orders,
  },
  ladder: {
    route: 'order.ladder',
    path: '/paintings/ladder',
    async prepare({ market, member }) {
      const { id } = await market.addPainting({ total_parts: 5, issue_price: 100_00 });
      await member.buy(id, 5);
      return { painting_id: id, side: 'ASK', rungs: [100, 110].map((price) => ({ price, total_part: 1 })) };
    },
    references: async ({ member }) => (await member.call('order.list')).orders.toReversed(),
  },
  withdrawal: {
    route: 'withdrawal.confirm',
    path: '/member/withdrawal',
    async prepare({ member }) {
      const order = { payment_method: 'bank', account: IBAN, amount: 500 };
      await member.call('profile.setBank', { account_owner: 'Test Member', iban: IBAN });
      await member.call('withdrawal.request', order);
      await member.call('withdrawal.verify', { code: await member.smsCode() });
      return order;
    },
    references: async ({ member }) =>
      (await member.call('books.finance')).purchaseHistory.filter(({ kind }) => kind === 'WITHDRAWAL'),
  },
};

test.each(Object.entries(commands))(
  'a %s whose reply is dropped happens once, when it is retried and again after a restart',
  async (_name, { route, path, prepare, references }) => {
    const scene = await signedIn();
    const input = await prepare(scene);
    scene.proxy.fail(path, 'dropReply', 1);
    const { data } = await valueOf(scene.terminal.api(route, input, 'key'));
    const next = await scene.terminal.restart();
    expect((await valueOf(next.api(route, input, 'key'))).data).toEqual(data);

    expect(scene.proxy.requestsTo(path).length).toBeGreaterThan(1);
    const made = (data.orders ?? [data]).map(({ reference_id }) => ({ reference_id }));
    expect(await references(scene)).toMatchObject(made);
    expect(next.state.now.member.wallet_amount).toEqual(euros(500_00));
    expect((await scene.market.audit()).differences).toEqual([]);
  },
);
