import { expect } from '@playwright/test';
import { halt, resumeMarket } from '#server/market/trading/halting.ts';
import { transact } from '#server/platform/context.ts';
import { showPainting } from '../support/buying.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { expectAccessible, expectTidy, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('the ticket shows the band, and a halt shows its reason wherever one could trade', async ({
  launch,
}) => {
  await using market = await startMarket();
  const { id, members, book } = await onResale(market, ['EURO', 'EURO']);
  const [me, other] = members;
  await other.sell(id, 3, 12);
  await me.buy(id, 1);
  await me.sell(id, 2, 13);
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  await terminal.bridge('api', 'session.signIn', { email: me.email, password: me.password });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const ticket = page.getByRole('group', { name: 'Order ticket' });
  const stop = (painting, reason) => transact(market.context, (tx) => halt(tx, painting, reason));

  await test.step('one odd part is the last trade but not the mark, and the band comes before its refusal', async () => {
    await expect(page.locator('.strip-mark')).toHaveText('Mark€10.00');
    await expect(page.locator('.strip-last')).toHaveText('Last trade€12.00');
    await expect(ticket).toContainText('Band €7.50 to €12.50');
    await ticket.getByLabel('Parts', { exact: true }).fill('2');
    await ticket.getByLabel('Limit price').fill('12.51');
    await expect(ticket.getByRole('alert')).toContainText('cannot be above €12.50');
  });

  await test.step('a halt of the market comes and goes, and the order is still there', async () => {
    await stop(undefined, 'Maintenance until noon');
    await expect(ticket).toContainText('All trading is haltedMaintenance until noon');
    await expect(button('Change')).toBeDisabled();
    await transact(market.context, resumeMarket);
    await expect(ticket.getByLabel('Limit price')).toHaveValue('12.51');
  });

  await test.step('a painting is halted under an open drawer', async () => {
    const reason = 'Trading is halted: Attribution <in> doubt';
    await goTo(page, '/user/portfolio');
    await button('Sell').click();
    await expect(page.getByRole('dialog')).toContainText('Band €7.50 to €12.50');
    await stop(id, 'Attribution <in> doubt');
    await expect(page.getByRole('dialog')).toContainText(reason);
    await expect(button('Review sale')).toBeDisabled();
    await button('Close').click();
    await expect(page.getByRole('table', { name: 'My works' })).toContainText(reason);
    await expect(button('Sell')).toBeDisabled();
    await expectTidy(page);
    await expectAccessible(page);
    await button('Cancel').click();
    await button('Cancel the sale of 2 parts').click();
    await button('Close').click();
    expect(await book()).toEqual([[12_00, 2]]);

    for (const address of ['/secondary-market', `/buy?painting_id=${id}`]) {
      await goTo(page, address);
      await expect(page.getByRole('main')).toContainText(reason);
    }
    await expect(button('Buy parts')).toBeDisabled();
    await showPainting(terminal, id);
    await expect(page.getByRole('main')).toContainText(reason);
    await expect(button('Buy now')).toBeDisabled();
  });
  expect(terminal.errors).toEqual([]);
});
