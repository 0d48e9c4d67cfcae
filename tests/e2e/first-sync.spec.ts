import { expect } from '@playwright/test';
import { startProxy } from '#tests/electron/support/proxy.ts';
import { addDeposits } from '#tests/support/feed.ts';
import { startMarket } from '#tests/support/market.ts';
import { expectAccessible, expectTidy, goTo } from '#tests/support/screens.ts';
import { test } from '#tests/support/terminal.ts';

test('a first sync shows how far it has come, on the page and in the status bar', async ({ launch }) => {
  await using stack = new AsyncDisposableStack();
  const market = stack.use(await startMarket({ now: Date.now() }));
  const proxy = await startProxy(market.url);
  stack.defer(proxy.stop);
  const member = await market.addMember();
  await addDeposits(market, member, 2999);
  const terminal = await launch({ server: proxy.url });
  const { page } = terminal;

  const looked = Promise.withResolvers();
  void proxy.interrupt('/member/activity?after=2000&limit=2000', 'delay', () => looked.promise);
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: member.password });
  await goTo(page, '/user/finance');
  await expect(page.getByText('Transactions: 2,000 of 3,000')).toHaveCount(2);
  await expectAccessible(page);
  await terminal.screenshot('first-sync');
  await terminal.bridge('run', 'preferences.update', { language: 'fr' });
  await terminal.resize(900, 700);
  await expect(page.getByText(/Opérations\s: 2\s000 sur 3\s000/)).toHaveCount(2);
  await expectTidy(page);
  await terminal.screenshot('first-sync-fr');

  looked.resolve(null);
  await expect(page.getByRole('row').nth(1)).toBeVisible();
  await expect(page.locator('.state-sync, .status-sync')).toHaveCount(0);
  expect(terminal.errors).toEqual([]);
});
