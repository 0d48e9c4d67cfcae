import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from '../support/back-office.ts';
import { projectRoot } from '../support/folders.ts';
import { fundHouse } from '../support/house.ts';
import { startMarket } from '../support/market.ts';

const picture = join(projectRoot, 'docs/examples/example.png');
const rows = [
  'title,artist,width_cm,height_cm,price,image',
  'Low Tide,Ann Lee,20,10,5,example.png',
  'Dusk,Ann Lee,wide,10,5,',
  'Dawn,Ann Lee,10,10,5,dawn.jpg',
];
const spreadsheet = { name: 'works.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) };

test('a painting goes from a spreadsheet to its first dividend', async ({ openOffice }) => {
  await using market = await startMarket({ now: Date.now() });
  await fundHouse(market);
  const office = await openOffice(market, 'operations');
  const { page, dialog } = office;
  const button = (name) => page.getByRole('button', { name, exact: true });
  await office.goTo('/paintings');

  await button('Import a spreadsheet').click();
  await office.fill({ Spreadsheet: spreadsheet, 'Pictures and documents': [picture] });
  await button('Review').click();
  await expect(dialog.getByRole('row').nth(1)).toHaveText(/3\s*width_cm\s*"wide" is not a number/);
  await expect(button('Confirm')).toBeDisabled();
  await office.look('paintings-dry-run');
  await button('Back').click();
  await office.fill({ 'Skip bad rows': true });
  await office.look('paintings-import');
  expect(await office.finish()).toContain('Paintings: 1 added');

  await office.run('Add a painting', { Title: 'Dusk', Artist: 'Bo Ray', Height: '10', Width: '10' });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dusk');
  await office.goTo('/paintings');
  await office.run('Halt the market', { Reason: 'Stocktaking' });
  await expect(button('Resume the market')).toBeVisible();
  await office.look('paintings');
  await office.run('Resume the market');

  await page.getByRole('link', { name: 'Low Tide' }).click();
  expect(
    await office.run('Edit the painting', { 'French title': 'Marée basse', Medium: 'Oil on canvas' }),
  ).toContain('P0001 changes its French title');
  await office.run('Open the sale');
  const { id } = await market.context.db
    .selectFrom('paintings')
    .select('id')
    .where('number', '=', 1)
    .executeTakeFirstOrThrow();
  const member = await market.addMember();
  await member.buy(id, 18);
  await office.run('Record a valuation', { Value: '10 800' });
  await office.run('Pay a dividend', { Year: '2025', Amount: '1800' });
  expect(await member.wallet()).toBe(928_00);
  await office.run('Halt trading', { Reason: 'Checking the attribution' });
  await expect(button('Resume trading')).toBeVisible();
  await page.setViewportSize({ width: 1280, height: 1200 });
  await office.look('painting');

  await office.run('Reverse the 2025 dividend', { Reason: 'Mistyped' });
  expect(await member.wallet()).toBe(910_00);
  await office.run('Resume trading');
  expect(await office.run('Close the sale')).toContain('The issuer lists 1,782 parts');
});
