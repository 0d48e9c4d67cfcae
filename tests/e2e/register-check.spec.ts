import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { openLog } from '#server/register/log.ts';
import { sealRegister } from '#server/register/rounds.ts';
import { contradiction, pairFile } from '#shared/register/contradiction.ts';
import { DAY_MS } from '#shared/time.ts';
import { startProxy } from '../electron/support/proxy.ts';
import { dishonestOperator, otherKey, publishDeed } from '../support/dishonest-operator.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, expectTidy, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('the window says how the register stands, and what a dishonest operator did', async ({ launch }) => {
  await using market = await startMarket({ now: Date.now() - 2 * DAY_MS });
  await using proxy = await startProxy(market.url);
  const operator = await dishonestOperator(market);
  const member = await market.addMember();
  const works = [];
  for (const title of ['Harbour', 'Orchard', 'Nocturne', 'Window']) {
    works.push(await market.addPainting({ title_en: title, title_fr: title }));
    await publishDeed(market, works.at(-1));
    await member.buy(works.at(-1).id, 5);
  }
  const [harbour, orchard, nocturne, window] = works;
  await sealRegister(market.context);
  await member.buy(harbour.id, 2);
  market.clock.advance(2 * DAY_MS);

  let terminal = await launch({ server: proxy.url });
  const main = () => terminal.page.getByRole('main');
  const press = (name) => main().getByRole('button', { name, exact: true }).first().click();
  async function look(name) {
    for (const language of ['fr', 'en']) {
      await terminal.bridge('run', 'preferences.update', { language });
      await expect(terminal.page.locator('html')).toHaveAttribute('lang', language);
      await expectTidy(terminal.page);
      await terminal.screenshot(`register-${name}-${language}`);
    }
  }
  let saved = 0;
  /** The latest finding says `words`, and the file saved from it proves `kind`. */
  async function expectFinding(words, kind) {
    await expect(main().getByRole('alert').first()).toContainText(words);
    const name = `pieces-${(saved += 1)}.txt`;
    await terminal.answerSaveDialog(test.info().outputPath(name));
    await press('Save the two signed pieces');
    await expect(terminal.page.getByText(`Saved to ${name}`)).toBeVisible();
    expect(contradiction(pairFile.parse(readFileSync(test.info().outputPath(name), 'utf8')))?.kind).toBe(
      kind,
    );
  }
  async function expectCaught(deed, words, kind) {
    const undo = await deed;
    await press('Check now');
    await expectFinding(words, kind);
    return undo;
  }

  await terminal.bridge('api', 'session.signIn', { email: member.email, password: member.password });
  await goTo(terminal.page, '/user/today');
  await expect(main()).toContainText(
    'Register checked today: 4 works add up. 2 of your parts await the next seal. The seal of 1 work is overdue.',
  );
  await look('today');
  await main().getByRole('link', { name: 'Register checked today' }).click();
  await expect(main().getByRole('row', { name: 'Harbour' })).toContainText('Seal overdue');
  await look('page');
  await expectAccessible(terminal.page);
  await sealRegister(market.context);
  await press('Check now');
  await expect(main()).toContainText('Register checked today: 4 works add up, and your parts are in it.');

  await expectCaught(
    operator.oversell(harbour, 180),
    '“Harbour” has 900 parts, but its holders add up to 1,080',
    'wrong_total',
  );
  await expectCaught(
    operator.takeParts(member, orchard, 5),
    'Your line is missing from the register of “Orchard”',
    'wrong_line',
  );
  await expectCaught(
    operator.takeParts(member, nocturne, 2),
    '“Nocturne” says 3, where your parts should number 5',
    'wrong_line',
  );
  await expectCaught(
    operator.swapDeed(window),
    'The title deed of “Window” has been swapped',
    'record_swapped',
  );
  await expectCaught(
    operator.swapTerms(window),
    'The exit terms of “Window” have been swapped',
    'record_swapped',
  );
  await (
    await expectCaught(operator.cutLog(), 'The register has been cut short', 'log_cut')
  )();
  const putBack = await expectCaught(
    operator.changeFirstEntry(),
    'The register’s past has been changed',
    'two_histories',
  );

  // Another member is shown that other past.
  const theirs = test.info().outputPath('theirs.txt');
  writeFileSync(theirs, (await openLog(market.context)).checkpoint);
  await putBack();
  await terminal.app.evaluate(({ dialog }, file) => {
    dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [file] });
  }, theirs);
  await press('Open another member’s');
  await expectFinding('You and another member have been shown different histories', 'two_histories');

  proxy.rewrite(await otherKey(market));
  await expectCaught(null, 'The register is now signed with another key', 'other_key');
  proxy.rewrite(undefined);

  await market.context.db.updateTable('marketplace').set({ epoch: 'restored' }).execute();
  terminal = await terminal.relaunch();
  await expect(terminal.page.locator('.rail')).toBeVisible();
  await goTo(terminal.page, '/user/portfolio');
  await expect(main().getByRole('alert')).toContainText('another key');
  await look('portfolio');
  await main().getByRole('link', { name: 'See the register' }).click();
  await expect(main()).toContainText(
    'restored from a backup, and its new register says so. Your parts and cash are unchanged.',
  );
  await expect(main().getByRole('button', { name: 'Save the two signed pieces' })).toHaveCount(9);
  await look('findings');
  expect(terminal.errors).toEqual([]);
});
