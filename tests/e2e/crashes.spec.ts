import { once } from 'node:events';
import { expect } from '@playwright/test';
import { startProxy } from '../electron/support/proxy.ts';
import { offerFor } from '../support/ballot.ts';
import { order, showPainting } from '../support/buying.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { goTo } from '../support/screens.ts';
import { startServerProcess } from '../support/server-process.ts';
import { test } from '../support/terminal.ts';
import { IBAN } from '../support/withdrawals.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });

async function typeCode(page, member) {
  await page.getByLabel('Verification code').waitFor();
  await page.getByLabel('Verification code').fill(await member.smsCode());
}

/** Each goes up to its last click, which is a double one. `count` is how often it has happened. */
const flows = {
  purchase: {
    path: '/paintings/purchase/confirm',
    async send(terminal, { member, onSale }) {
      await showPainting(terminal, onSale.id);
      await order(terminal, 2, 'Wallet');
      await typeCode(terminal.page, member);
      await button(terminal.page.getByRole('dialog'), 'Buy 2 parts for €50.00').dblclick();
    },
    count: async (member) => (await member.call('books.purchases')).total - 1,
    success: 'Bought 2 parts',
  },
  sale: {
    path: '/paintings/sale',
    async send({ page }) {
      await goTo(page, '/user/parts');
      await button(page.getByRole('row', { name: 'Blue Harbour' }), 'Sell').click();
      await page.getByLabel('Parts', { exact: true }).fill('2');
      await button(page, 'Review the sale of 2 parts').click();
      await button(page, 'Sell 2 parts').dblclick();
    },
    count: async (member) => (await member.call('order.list')).total,
    success: 'Listed 2 parts',
  },
  withdrawal: {
    path: '/member/withdrawal',
    async send({ page }, { member }) {
      await goTo(page, '/user/withdraw');
      await button(page, 'Request withdrawal').click();
      await page.getByLabel('Amount', { exact: true }).fill('20');
      await page.keyboard.press('Enter');
      await typeCode(page, member);
      await button(page, 'Withdraw €20.00').dblclick();
    },
    count: async (member) => (await member.call('withdrawal.list', { kind: 'PENDING' })).total,
    success: 'Request in progress',
  },
  vote: {
    path: '/member/votes',
    async send({ page }, { market, member, held }) {
      if ((await member.call('offers.list')).offers.length === 0) await offerFor(market, held.id);
      await goTo(page, '/user/offers');
      await button(page, 'Accept the offer…').click();
      await button(page, 'Accept with 10 parts').dblclick();
    },
    count: async (member) => (await member.call('offers.list')).offers[0].voted_part / 10,
    success: 'You voted to accept',
  },
};

/** A server in its own process, behind a proxy that picks the moment. The test reads the same database through `market`. */
async function stage(launch, stack: AsyncDisposableStack) {
  const market = stack.use(await startMarket({ now: Date.now() }));
  await market.context.db.updateTable('marketplace').set({ play_money: 1 }).execute();
  const held = await onResale(market, ['EURO']);
  const [member] = held.members;
  await member.call('profile.setBank', { account_owner: 'Test Member', iban: IBAN });
  const onSale = await market.addPainting({ title_en: 'Red Field' });
  const serve = async () => stack.use(await startServerProcess(['--practice', ...market.database.args]));
  const server = await serve();
  const proxy = await startProxy(server.url);
  stack.defer(proxy.stop);
  const terminal = await launch({ server: proxy.url });
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: member.password });
  return { market, member, held, onSale, serve, server, proxy, terminal };
}

/** Before the server has heard it, then after it has committed: how often it has happened by then. */
const moments = [
  ['dropRequest', 0],
  ['dropReply', 1],
] as const;

for (const [name, flow] of Object.entries(flows)) {
  test(`a ${name} happens once or not at all when the terminal is killed, and the window says which`, async ({
    launch,
  }) => {
    test.slow();
    await using stack = new AsyncDisposableStack();
    const scene = await stage(launch, stack);
    let { terminal } = scene;
    for (const [fault, times] of moments) {
      const child = terminal.app.process();
      const killed = scene.proxy.interrupt(flow.path, fault, () =>
        Promise.all([once(child, 'exit'), child.kill('SIGKILL')]),
      );
      // The window may die before it has acknowledged the second click.
      await Promise.all([
        killed,
        flow.send(terminal, scene).catch((error) => expect(error.message).toMatch(/closed|crashed/)),
      ]);
      const sent = scene.proxy.requestsTo(flow.path).length;
      terminal = await terminal.relaunch();
      const notice = terminal.page.getByText(new RegExp(`Your ${name}.* was interrupted`));
      await expect(notice).toContainText(times ? 'it did go through, once' : 'did not go through');
      await terminal.screenshot(`crash-terminal-${name}-${times}`);
      expect(scene.proxy.requestsTo(flow.path)).toHaveLength(sent);
      expect(await flow.count(scene.member)).toBe(times);
    }
    expect((await scene.market.audit()).differences).toEqual([]);
  });

  test(`a ${name} happens once when the server is killed before its reply, and the window says so`, async ({
    launch,
  }) => {
    test.slow();
    await using stack = new AsyncDisposableStack();
    const scene = await stage(launch, stack);
    const { terminal, proxy } = scene;
    await Promise.all([
      proxy.interrupt(flow.path, 'dropReply', () => scene.server.stop('SIGKILL')),
      flow.send(terminal, scene),
    ]);
    await expect(terminal.page.getByText(/outcome is not known yet|finding out whether/).first()).toBeVisible(
      { timeout: 30_000 },
    );
    await terminal.screenshot(`crash-server-${name}`);
    proxy.pointAt((await scene.serve()).url);
    await expect(terminal.page.getByText(flow.success).first()).toBeVisible({ timeout: 30_000 });
    expect(await flow.count(scene.member)).toBe(1);
    expect((await scene.market.audit()).differences).toEqual([]);
  });
}
