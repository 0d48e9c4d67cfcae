import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from '../support/back-office.ts';
import { projectRoot } from '../support/folders.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, expectTidy, goTo } from '../support/screens.ts';
import { addStaff, upload } from '../support/staff.ts';
import { closeTerminals, launchTerminal } from '../support/terminal.ts';

const example = (name) => readFileSync(join(projectRoot, 'docs/examples', name));

test.afterEach(closeTerminals);

test('staff correct a dossier, and a holder reads it with its history and warnings', async ({
  openOffice,
}) => {
  await using market = await startMarket({ now: Date.now() });
  const { id } = await market.addPainting();
  const member = await market.addMember();
  await member.buy(id, 36);
  const staff = await addStaff(market, 'operations');
  const rows = String(example('dossier.csv')).replaceAll('EX-1', 'P0001').replace('2029-01-14', '2025-01-14');
  await staff.run('import', {
    file: upload('dossier.csv', rows),
    files: [upload('example.pdf', example('example.pdf'))],
  });
  const appraisal = {
    appraiser: 'Cabinet Spécimen',
    method: 'Comparable sales',
    methodFr: 'Ventes comparables',
  };
  await staff.run('valuations record', {
    painting: 'P0001',
    date: '2024-06-30',
    partPrice: '24',
    ...appraisal,
  });

  const office = await openOffice(market, 'operations');
  await office.goTo('/');
  await office.page.getByRole('link', { name: 'Lapsed insurances and old valuations' }).click();
  await expect(office.page.getByRole('button', { name: 'Renew the insurance' })).toBeVisible();
  await office.look('dossiers-due');
  await office.page.getByRole('link', { name: 'Blue Harbour' }).click();
  await office.page.getByRole('button', { name: 'Correct entry 2' }).click();
  await office.fill({ City: 'Turin', Reason: 'A letter was found.' });
  await office.look('dossier-correct');
  expect(await office.finish()).toContain('Collection Sam Specimen, Turin, 1987');
  await office.page.getByText('Corrected', { exact: true }).scrollIntoViewIfNeeded();
  await office.look('dossier');

  const terminal = await launchTerminal({ server: market.url });
  const { page } = terminal;
  await terminal.resize(1280, 1000);
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: member.password });
  await goTo(page, `/secondary-market/details/${id}`);
  const chapter = (name) => page.getByRole('region', { name, exact: true });
  await expect(page.getByText(/The insurance ended on .*2025.* is over a year old/)).toBeVisible();
  await expect(chapter('Insurance')).toContainText('Lapsed');
  await expect(chapter('Ownership')).toContainText(/issuer\s*96\.0%\s*Holder no\. 1\s*4\.0%/);
  await page.getByText('Corrected or withdrawn (1)').click();
  await expect(chapter('Provenance')).toContainText(/Turin.*Milan.*A letter was found/);
  await expectAccessible(page);
  for (const [language, first, last] of [
    ['en', 'Provenance', 'Ownership'],
    ['fr', 'Expositions', 'Répartition des parts'],
  ]) {
    await terminal.bridge('run', 'preferences.update', { language });
    await chapter(first).scrollIntoViewIfNeeded();
    await expectTidy(page);
    await terminal.screenshot(`dossier-${language}`);
    await chapter(last).scrollIntoViewIfNeeded();
    await terminal.screenshot(`dossier-end-${language}`);
  }
});
