import { expect } from '@playwright/test';
import { PASSWORD } from '../support/api.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { fact, shownCode } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('a member buys, sells, changes and cancels without a mouse', async ({ launch }) => {
  test.slow();
  await using market = await startMarket();
  const { id, members, book, partsOf } = await onResale(market, ['EURO', 'EURO'], 20);
  const [member, other] = members;
  await other.sell(id, 3, 10);
  await other.sell(id, 2, 10.5);
  await other.bid(id, 4, 9.8);
  const terminal = await launch({ server: market.url });
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
  const { page } = terminal;
  const { keyboard } = page;
  await page.evaluate(`location.hash = '/user/workspace?painting=${id}'`);
  const ticket = page.getByRole('group', { name: 'Order ticket' });
  const parts = ticket.getByLabel('Parts', { exact: true });
  const price = ticket.getByLabel('Limit price');
  const orders = page.getByRole('table', { name: 'Open orders' });
  const dialog = (name) => page.getByRole('dialog', { name });

  async function tabTo(control, key = 'Tab') {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 80; presses++) {
      if (await control.evaluate((element) => element.matches(':focus'))) return;
      await keyboard.press(key);
    }
    throw new Error('The keyboard does not reach this control');
  }
  async function press(name, within) {
    await tabTo(within.getByRole('button', { name, exact: true }));
    await keyboard.press('Enter');
  }
  async function typeOrder(shortcut, count, limit) {
    await keyboard.press('Escape');
    await keyboard.press(shortcut);
    await expect(parts).toBeFocused();
    await keyboard.type(count);
    await tabTo(price);
    await keyboard.type(limit);
  }
  async function enterCode() {
    const code = await shownCode(page.getByRole('dialog').filter({ hasText: 'ending in' }));
    await keyboard.type(`${code}\n`);
  }

  await test.step('a bid takes two prices, and the rest waits', async () => {
    await expect(price).toHaveValue('10.00');
    await typeOrder('b', '7', '10,5');
    await expect(fact(ticket, 'Average price')).toHaveText('€10.20');
    await expect(fact(ticket, 'Rests on the book')).toHaveText('2 parts × €10.50');
    await expect(fact(ticket, 'Expected cost')).toHaveText('€72.00');
    await expect(fact(ticket, 'At most, held now')).toHaveText('€73.50');
    await terminal.screenshot('ticket-quote');
    await keyboard.press('Enter');
    await press('Buy 7 parts for up to €73.50', dialog('Review your bid'));
    await enterCode();
    await expect(fact(dialog('Bought 5 of 7 parts'), 'Paid')).toHaveText('€51.00');
    await terminal.screenshot('ticket-receipt');
    await press('Close', dialog('Bought 5 of 7 parts'));
    await expect(parts).toBeFocused();
    await expect(orders.locator('tbody td')).toHaveText([/Blue/, 'Buy', '€10.50', '5', '2', '—', 'Cancel']);
    await terminal.screenshot('ticket-placed');
  });

  await test.step('the rest is lowered without a code, given an expiry, then cancelled', async () => {
    await tabTo(orders.getByRole('button', { name: 'Change' }), 'Shift+Tab');
    await keyboard.press('Enter');
    await expect(dialog('Change this order').getByLabel('Limit price')).toBeFocused();
    await keyboard.press('ControlOrMeta+a');
    await keyboard.type('9.60');
    await keyboard.press('Tab');
    await keyboard.type('In');
    await terminal.screenshot('ticket-change');
    await keyboard.press('Enter');
    await press('Buy 2 parts for up to €19.20', dialog('Review the new price'));
    await press('Close', dialog('Bid placed for 2 parts'));
    await expect(orders.locator('tbody td')).toHaveText([
      /Blue/,
      'Buy',
      '€9.60',
      '0',
      '2',
      /Mar 2026/,
      'Cancel',
    ]);
    await press('Cancel', orders);
    await press('Cancel the bid for 2 parts', dialog('Cancel this bid?'));
    await press('Close', dialog('Your bid is cancelled'));
    await expect(page.getByText('You have no order on the book.')).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(await book('bids')).toEqual([[9_80, 4]]);
  });

  await test.step('a sale below the best bid is reviewed, and reported, at the bid’s price', async () => {
    const review = dialog('Review your sale');
    await typeOrder('s', '4', '9');
    await keyboard.down('Enter');
    await expect(review.getByRole('button', { name: 'Back' })).toBeFocused();
    await keyboard.up('Enter');
    await expect(review).toContainText('Your price is -14.29% from the mark, €10.50.');
    await expect(fact(review, 'Expected proceeds')).toHaveText('€39.20');
    await expect(fact(review, 'At worst')).toHaveText('€36.00');
    await terminal.screenshot('ticket-review');
    await keyboard.press('Escape');
    await expect(parts).toBeFocused();
    await keyboard.press('Enter');
    await press('Sell 4 parts', review);
    await expect(fact(dialog('Sold 4 parts'), 'Received')).toHaveText('€39.20');
  });

  expect([await book(), await book('bids'), await partsOf(member)]).toEqual([[], [], 21]);
  expect([await member.wallet(), await other.wallet()]).toEqual([988_20, 1011_80]);
  expect(await market.audit()).toMatchObject({ ok: true });
  expect(terminal.errors).toEqual([]);
});
