import { expect } from '@playwright/test';
import { offerFor } from '../support/ballot.ts';
import { showPainting } from '../support/buying.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { expectAccessible, expectTidy, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('a holder is told of an offer, votes once, and sees the tally only when the vote closes', async ({
  launch,
}) => {
  await using market = await startMarket();
  const { id, members } = await onResale(market, ['USD', 'EURO', 'EURO']);
  const [me, second, third] = members;
  await second.sell(id, 2, 11);
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  await terminal.bridge('api', 'session.signIn', { email: me.email, password: me.password });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const fact = (label) =>
    page.locator('.fact', { has: page.getByText(label, { exact: true }) }).locator('dd');
  const alerts = async () =>
    (await terminal.bridge('run', 'alerts.list', {})).value.alerts.map(({ news }) => news.kind);
  const terms = /Exit terms: .* At least 50% of the parts must vote, and at least 2\/3 of those must accept/;

  await test.step('the exit terms come before a bid and a purchase', async () => {
    const ticket = page.getByRole('group', { name: 'Order ticket' });
    await ticket.getByLabel('Parts', { exact: true }).fill('1');
    await ticket.getByLabel('Limit price').fill('9');
    await ticket.getByRole('button', { name: /^Review/ }).click();
    await expect(page.getByRole('dialog')).toContainText(terms);
    await button('Back').last().click();
    await showPainting(terminal, id);
    await page.getByRole('button', { name: /^Buy/ }).first().click();
    await expect(page.getByRole('dialog')).toContainText(terms);
    await terminal.screenshot('votes-buy');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('region', { name: 'Exit terms' })).toContainText(
      'fixed when the sale opened',
    );
  });

  await test.step('it arrives on the open page, as an alert, in Portfolio and on Today', async () => {
    await offerFor(market, id);
    await expect(fact('You would receive')).toHaveText('€300.00');
    await expect(page.getByText('Trading is halted: an offer was made for the whole work')).toBeVisible();
    await terminal.screenshot('votes-painting');
    await expect.poll(alerts).toEqual(['offerOpened']);
    await goTo(page, '/user/portfolio');
    await expect(page.getByRole('link', { name: '1 vote to cast' })).toBeVisible();
    await terminal.screenshot('votes-portfolio');
    await goTo(page, '/user/today');
    await page
      .getByRole('region', { name: 'Needs you' })
      .getByRole('link', { name: 'Review and vote' })
      .click();
  });

  const { offer_id } = (await me.call('offers.list')).offers[0];
  await test.step('the figures add up, and the turnout moves without the tally', async () => {
    await expect(fact('Transport')).toHaveText(/^[-−]€45.00$/);
    await expect(fact('Artist’s resale right')).toHaveText(/^[-−]€40.00$/);
    await expect(fact('For the holders')).toContainText('€900.00');
    await expect(fact('You would receive')).toHaveText('€300.00$375.00 at today’s rate');
    await expect(fact('Your cost')).toContainText('$125.00+$250.00');
    await expect(fact('Value at the mark')).toContainText('€100.00+€200.00');
    await second.call('offers.vote', { offer_id, accept: false });
    await expect(fact('Turnout')).toHaveText('33.3%10 parts · 50% needed');
    await expect(fact('Refused')).toHaveCount(0);
    await expectTidy(page);
    await expectAccessible(page);
    await terminal.screenshot('votes-open');
  });

  await test.step('a vote is confirmed, in either language, and is then final', async () => {
    await terminal.bridge('run', 'preferences.update', { language: 'fr' });
    await terminal.resize(900, 700);
    await button('Refuser l’offre…').click();
    await expect(page.getByRole('dialog')).toContainText('Votre vote est définitif');
    await terminal.screenshot('votes-confirm-fr');
    await page.getByRole('dialog').getByRole('button', { name: 'Retour' }).click();
    await expectTidy(page);
    await terminal.screenshot('votes-open-fr');
    await terminal.bridge('run', 'preferences.update', { language: 'en' });
    await button('Accept the offer…').click();
    await button('Accept with 10 parts').dblclick();
    await expect(page.getByText(/^You voted to accept/)).toBeVisible();
    await expect(button('Refuse the offer…')).toHaveCount(0);
    await third.call('offers.vote', { offer_id, accept: true });
    await expect(fact('Accepted')).toHaveText('66.6%20 parts · 2/3 reached');
    await expect(fact('You will receive')).toContainText('€300.00');
    await expect.poll(alerts).toEqual(['offerAccepted', 'offerOpened']);
    await terminal.screenshot('votes-closed');
  });
  expect(terminal.errors).toEqual([]);
});
