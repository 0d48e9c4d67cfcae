import { expect } from '@playwright/test';
import { test } from '../support/back-office.ts';
import { give } from '../support/gifts.ts';
import { startMarket } from '../support/market.ts';

test('staff see gifts, and cancel one that waits', async ({ openOffice }) => {
  await using market = await startMarket({ now: Date.now() });
  const painting = await market.addPainting();
  const [giver, friend] = [await market.addMember(), await market.addMember()];
  await giver.buy(painting.id, 9);
  await friend.call(
    'gifts.accept',
    await give(market, giver, painting, 2, friend.email, { declared_value: 40 }),
  );
  const { reference_id } = await give(market, giver, painting, 3, 'newcomer@example.test');
  const office = await openOffice(market, 'operations');
  await office.goTo('/gifts');
  const row = office.page.getByRole('row', { name: /newcomer/ });
  await expect(row).toContainText('Waiting');
  await office.look('gifts');
  await office.run(`Cancel ${reference_id}`, {});
  await expect(row).toContainText('Cancelled');
});
