import { expect } from '@playwright/test';
import { test } from '../support/back-office.ts';
import { startMarket } from '../support/market.ts';

const words = {
  'English subject': 'On loan',
  'English text': 'The painting is <b>away</b> until May.',
  'French subject': 'En prêt',
  'French text': 'Le tableau est prêté jusqu’en mai.',
};

test('staff send a notice to a work’s holders, another to everybody, and withdraw one', async ({
  openOffice,
}) => {
  await using market = await startMarket({ now: Date.now() });
  const painting = await market.addPainting();
  const member = await market.addMember();
  await member.buy(painting.id, 1);
  const office = await openOffice(market, 'operations');
  const { page, dialog } = office;
  await office.goTo('/paintings/P0001');
  expect(await office.run('Send a notice', words)).toContain(
    'the holders of P0001, “Blue Harbour” (1 member)',
  );

  await office.goTo('/notices');
  await page.getByRole('button', { name: 'Send a notice' }).click();
  await office.fill({ ...words, 'English subject': 'A mistake', 'To everybody': true });
  await office.look('notices-form');
  await dialog.getByRole('button', { name: 'Review' }).click();
  await expect(dialog).toContainText(words['English text']);
  await office.look('notices-review');
  await office.finish();
  await office.run('Withdraw “A mistake”');
  await expect(page.getByRole('row').nth(1)).toContainText('Withdrawn');
  await page.locator('summary', { hasText: 'On loan' }).click();
  await office.look('notices');
  expect((await member.call('notices.mine')).notices).toMatchObject([{ subject: { fr: 'En prêt' } }]);
});
