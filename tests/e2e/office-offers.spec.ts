import { expect } from '@playwright/test';
import { test } from '../support/back-office.ts';
import { startMarket } from '../support/market.ts';
import { heldBy } from '../support/offers.ts';
import { IBAN } from '../support/withdrawals.ts';

test('an offer is opened from its painting, refused by its holders, and paid back', async ({
  openOffice,
}) => {
  await using market = await startMarket({ now: Date.now() });
  const { holders } = await heldBy(market, [60, 40]);
  await market.addPainting({ market: 1 });
  const office = await openOffice(market, 'operations');
  const { page } = office;

  await office.goTo('/paintings/P0002');
  expect(await office.run('Set the exit terms', { Majority: '3/4' })).toContain('at least 75%');

  await office.goTo('/paintings/P0001');
  await page.getByRole('button', { name: 'Open an offer' }).click();
  await office.fill({
    Price: '3000',
    Buyer: 'Sample Foundation',
    'Bank reference': 'B-1',
    'Costs (optional)': 'Transport=85\nExpert=120',
  });
  await office.look('offer-form');
  expect(await office.finish()).toContain('That leaves €2,795.00');
  await expect(page.getByRole('button', { name: 'Resume' })).toHaveCount(0);
  await office.look('offer-painting');

  const [{ offer_id }] = (await holders[0].call('offers.list')).offers;
  await holders[0].call('offers.vote', { offer_id, accept: true });
  await office.goTo('/offers');
  await office.look('offers');
  await page.getByRole('link', { name: offer_id }).click();
  await expect(page.getByText('Nobody sees the tally')).toBeVisible();
  await expect(page.getByText('Against')).toHaveCount(0);

  await holders[1].call('offers.vote', { offer_id, accept: false });
  await page.reload();
  await expect(page.getByText('Against')).toBeVisible();
  await office.look('offer');
  expect(await office.run('Pay the buyer back', { IBAN })).toContain('next batch');
  await expect(page.getByText('On its way back')).toBeVisible();
});
