import { expect } from '@playwright/test';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { test } from '../support/back-office.ts';
import { startMarket } from '../support/market.ts';
import { fact } from '../support/screens.ts';

test('a stuck sale is given a minimum, then abandoned', async ({ openOffice }) => {
  await using market = await startMarket({ now: Date.now() });
  const painting = await market.addPainting();
  const member = await market.addMember();
  await member.buy(painting.id, 20);
  const office = await openOffice(market, 'operations');
  await office.goTo('/paintings/P0001');
  await office.run('Set the terms', { Deadline: utcDay(Date.now() + 9 * DAY_MS), Minimum: '60' });
  await expect(fact(office.page, 'Owed to buyers')).toContainText('€500.00');
  await office.look('sale-terms');
  await office.run('Abandon and refund', { Reason: 'The owner withdrew it' });
  await expect(fact(office.page, 'Refunded to buyers')).toContainText('€500.00');
  await office.look('sale-refunded');
  expect(await member.wallet()).toBe(1000_00);
});
