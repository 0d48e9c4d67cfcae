import { once } from 'node:events';
import { expect } from '@playwright/test';
import { closeReceipt, LOOPBACK_ONLY, opened, openPainting, order } from '../support/buying.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, expectTidy, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';
import { addWithdrawer } from '../support/withdrawals.ts';

test('after a kill, an unfinished purchase is resumed or cancelled from the list of what is set aside', async ({
  launch,
}) => {
  await using market = await startMarket();
  const member = await addWithdrawer(market, { cents: 2000_00 });
  const painting = await market.addPainting();
  const resold = await market.addPainting({ title_en: 'Red Field', issue_price: 10_00, total_parts: 10 });
  await member.buy(resold.id, 10);
  await member.bid(resold.id, 5, 9);
  await member.withdraw(300);

  const killed = await launch({ server: market.url, args: LOOPBACK_ONLY });
  await openPainting(killed, member, painting.id);
  await order(killed, 4, 'Wallet');
  await killed.page.getByLabel('Verification code').waitFor();
  const code = await member.smsCode();
  const child = killed.app.process();
  child.kill('SIGKILL');
  await once(child, 'exit');
  // As if from another computer.
  await member.call('purchase.reserve', { painting_id: painting.id, total_part: 2, payment_method: 'card' });
  await member.call('purchase.reserve', {
    painting_id: painting.id,
    total_part: 3,
    payment_method: 'smart_amount',
  });

  const terminal = await killed.relaunch();
  const { page } = terminal;
  const row = (text) => page.getByRole('table', { name: 'Set aside' }).getByRole('row', { name: text });
  const press = (text, name) => row(text).getByRole('button', { name }).click();

  await test.step('the restart says what is held, and leads to the list', async () => {
    await expect(page.getByText('is not finished. €100.00 stays set aside')).toBeVisible();
    await terminal.screenshot('holds-notice');
    await page.getByRole('link', { name: 'Resume or cancel' }).click();
    await expect(row('Open bid')).toContainText('€45.00');
    await expect(row('Withdrawal')).toContainText('€300.00');
    await expect(page.getByRole('region', { name: 'In all' })).toContainText('€520.00');
    await expectTidy(page);
    await expectAccessible(page);
    await terminal.screenshot('holds-en');
    await terminal.bridge('run', 'preferences.update', { language: 'fr' });
    await expect(page.getByRole('heading', { name: 'En réserve' })).toBeVisible();
    await terminal.resize(900, 700);
    await expectTidy(page);
    await terminal.screenshot('holds-fr');
    await terminal.resize(1280, 800);
    await terminal.bridge('run', 'preferences.update', { language: 'en' });
  });

  await test.step('the wallet purchase is finished with its code', async () => {
    await press('4 parts', 'Resume');
    await page.getByLabel('Verification code').waitFor();
    await expect(page.getByText('is not finished')).toHaveCount(0);
    await page.getByLabel('Verification code').fill(code);
    await terminal.screenshot('holds-resumed');
    await page.getByRole('button', { name: 'Buy 4 parts for €100.00' }).click();
    await closeReceipt(page, 4);
  });

  await test.step('another is cancelled, and the card one is paid', async () => {
    await goTo(page, '/user/finance');
    await terminal.screenshot('holds-finance');
    await page.getByRole('main').getByRole('link', { name: '€420.00 set aside' }).click();
    await press('3 parts', 'Cancel');
    await expect(row('3 parts')).toHaveCount(0);
    const card = await opened(terminal, () => press('2 parts', 'Resume'));
    await card.getByRole('button', { name: 'Pay €50.00' }).click();
    await closeReceipt(page, 2);
  });
  expect((await member.call('account.profile')).wallet_held.cents).toBe(345_00);
  expect(terminal.errors).toEqual([]);
});
