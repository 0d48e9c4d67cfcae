import { expect } from '@playwright/test';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { test } from '../support/back-office.ts';
import { startMarket } from '../support/market.ts';

test('staff record a death and share the estate', async ({ openOffice }) => {
  const died = Date.now() - DAY_MS;
  await using market = await startMarket({ now: died });
  const painting = await market.addPainting();
  const [ada, ben, cy] = [await market.addMember(), await market.addMember(), await market.addMember()];
  await ada.buy(painting.id, 9);
  const beneficiaries = [{ name: 'Ben Example', contact: ben.email, wish: 'Two thirds' }];
  await ada.call('inheritance.setBeneficiaries', { beneficiaries, password: ada.password });
  market.clock.advance(DAY_MS);
  const office = await openOffice(market, 'operations');
  await office.goTo(`/members/${encodeURIComponent(ada.email)}`);
  await office.run('Record a death', { 'Date of death': utcDay(died) });
  await office.page.getByRole('button', { name: 'Share the estate' }).scrollIntoViewIfNeeded();
  await office.look('estate');
  const said = await office.run('Share the estate', { Heirs: `${ben.email} 2/3\n${cy.email} 1/3` });
  expect(said).toContain('6 parts');
  await office.goTo('/estates');
  await expect(office.page.getByRole('row', { name: ada.email })).toContainText('Shared');
  await office.look('estates');
});
