import { expect } from '@playwright/test';
import { PASSWORD } from '../support/api.ts';
import { showPainting } from '../support/buying.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { fact, shownCode } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('a member spreads an amount over a ladder, sells what fills now, and buys for an amount', async ({
  launch,
}) => {
  await using market = await startMarket();
  const { id, members, book } = await onResale(market, ['EURO', 'EURO'], 20);
  const [member, other] = members;
  const primary = await market.addPainting();
  await member.buy(primary.id, 8);
  const terminal = await launch({ server: market.url });
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
  const { page } = terminal;
  await page.evaluate(`location.hash = '/user/workspace?painting=${id}'`);
  const ticket = page.getByRole('group', { name: 'Order ticket' });
  const dialog = (name) => page.getByRole('dialog', { name });
  const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

  await ticket.getByText('Ladder', { exact: true }).click();
  await ticket.getByLabel('As far as').fill('9');
  await ticket.getByLabel('Or an amount').fill('100,50 €');
  await page.keyboard.press('Enter');
  const rungs = dialog('Review your ladder').locator('.review-levels > span');
  await expect(rungs).toHaveCount(5);
  await expect(rungs.last()).toBeInViewport({ ratio: 0.95 });
  await press(dialog('Review your ladder'), 'Back');
  await ticket.getByLabel('Number of orders').fill('3');
  await page.keyboard.press('Enter');
  await expect(fact(dialog('Review your ladder'), 'Weight in your portfolio')).toHaveText('50.0% → 60.0%');
  await terminal.screenshot('size-ladder-review');
  await press(dialog('Review your ladder'), 'Buy 10 parts for up to €95.50');
  await page.keyboard.type(`${await shownCode(page.getByRole('dialog').filter({ hasText: 'ending in' }))}\n`);
  await expect(fact(dialog('Bid placed for 10 parts'), 'Still held')).toHaveText('€95.50');
  await terminal.screenshot('size-ladder-receipt');
  await press(dialog('Bid placed for 10 parts'), 'Close');
  expect(await book('bids')).toEqual([
    [10_00, 4],
    [9_50, 3],
    [9_00, 3],
  ]);

  await other.bid(id, 3, 12);
  await ticket.getByRole('radio', { name: 'Sell' }).click();
  await ticket.getByText('Fill now or cancel the rest').click();
  await ticket.getByLabel('Parts', { exact: true }).fill('5');
  await ticket.getByLabel('Limit price').fill('11');
  await expect(fact(ticket, 'Will be cancelled')).toHaveText('2 parts');
  await terminal.screenshot('size-fill-now');
  await page.keyboard.press('Enter');
  await expect(fact(dialog('Review your sale'), 'Expected gain')).toHaveText(/^\+€6\.00.*€30\.00$/);
  await terminal.screenshot('size-sale-review');
  await press(dialog('Review your sale'), 'Sell 5 parts');
  await expect(fact(dialog('Sold 3 of 5 parts'), 'Cancelled')).toHaveText('2 parts');
  await press(dialog('Sold 3 of 5 parts'), 'Close');
  expect(await book()).toEqual([]);

  await showPainting(terminal, primary.id);
  await page.getByRole('link', { name: 'Buy now' }).click();
  await page.getByLabel('Or an amount').fill('260');
  await expect(fact(page, 'Total')).toHaveText('€250.00');
  await terminal.screenshot('size-buy');

  await test.step('a ladder’s average price covers what fills now too', async () => {
    await other.sell(id, 1, 11);
    await page.evaluate(`location.hash = '/user/workspace?painting=${id}'`);
    await ticket.getByText('Ladder', { exact: true }).click();
    await ticket.getByLabel('Number of orders').fill('3');
    await ticket.getByLabel('As far as').fill('10');
    await ticket.getByLabel('Parts', { exact: true }).fill('3');
    await ticket.getByLabel('Limit price').fill('11');
    await expect(fact(ticket, 'Fills now')).toHaveText('1 part × €11.00');
    await expect(fact(ticket, 'Average price')).toHaveText('€10.50');
  });
  expect(await market.audit()).toMatchObject({ ok: true });
  expect(terminal.errors).toEqual([]);
});
