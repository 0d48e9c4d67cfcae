import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { transact } from '#server/platform/context.ts';
import { storeFile } from '#server/platform/files/files.ts';
import { sealRegister } from '#server/register/rounds.ts';
import { publishEntry } from '#server/works/dossier/entries.ts';
import { blankEntry } from '#server/works/dossier/rules.ts';
import { unpack } from '#shared/evidence/zip.ts';
import { fingerprint } from '#shared/register/note.ts';
import { PASSWORD } from '../support/api.ts';
import { launchChromium } from '../support/back-office.ts';
import { purchaseWithPicture } from '../support/certificates.ts';
import { sampleEvidence, tampered } from '../support/evidence.ts';
import { projectRoot } from '../support/folders.ts';
import { startMarket } from '../support/market.ts';
import { expectAccessible, expectTidy, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

const PASSPHRASE = 'for my notary';

test('evidence is saved with the marketplace gone, and verified in the terminal and in a browser from disk', async ({
  launch,
}) => {
  test.slow();
  await using market = await startMarket({ now: Date.now() });
  const { work, buyer, reference_id } = await purchaseWithPicture(market);
  const content = readFileSync(path.join(projectRoot, 'docs/examples/example.pdf'));
  const document = await storeFile(market.context, { extension: 'pdf', content });
  const deed = { ...blankEntry({ kind: 'title_deed', date: '2020', who: 'Ann Lee' }), document };
  await transact(market.context, (tx) => publishEntry(tx, work.id, deed));
  await sealRegister(market.context);
  const expected = fingerprint((await market.call('marketplace.info')).register_key);
  const served = await (await fetch(`${market.url}/register/verifier.html`)).text();

  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  const at = (name) => path.join(terminal.home, name);
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  const shown = (text, where = page) => expect(where.getByText(text).first()).toBeVisible();
  const speak = (language) => terminal.bridge('run', 'preferences.update', { language });
  async function verify(name) {
    await terminal.app.evaluate(({ dialog }, file) => {
      dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [file] });
    }, at(name));
    await page.getByRole('button', { name: /Choose an archive|Choisir une archive/ }).click();
  }
  await terminal.bridge('api', 'session.signIn', { email: buyer.email, password: PASSWORD });
  await terminal.bridge('run', 'register.check', {});
  await terminal.answerSaveDialog(at('first.zip'));
  // The dossier and the certificate arrive in the background.
  await expect
    .poll(async () => JSON.stringify(await terminal.bridge('run', 'evidence.save', {})))
    .toContain('"leftOut":0,"upToDate":true');
  await market.pause();

  await test.step('offline, it is saved with and without a passphrase', async () => {
    await goTo(page, '/user/register');
    await terminal.answerSaveDialog(at('locked.zip.age'));
    await click('Save my evidence');
    await shown('It is personal');
    await page.getByText('Protect it with a passphrase').click();
    for (const field of await page.getByRole('dialog').locator('input[type=password]').all())
      await field.fill(PASSPHRASE);
    await terminal.screenshot('evidence-save-en');
    await click('Save the archive');
    await expect(page.getByText('Evidence saved to locked.zip.age')).toBeVisible({ timeout: 30_000 });
    await speak('fr');
    await terminal.answerSaveDialog(at('mine.zip'));
    await click('Enregistrer mes preuves');
    await terminal.screenshot('evidence-save-fr');
    await click('Enregistrer l’archive');
    await shown('Preuves enregistrées dans mine.zip');
    expect(readFileSync(at('locked.zip.age')).includes(buyer.email)).toBe(false);
  });

  const archive = readFileSync(at('mine.zip'));
  const files = unpack(archive);
  const deedName = [...files.keys()].find((name) => name.includes('/logged/title_deed')) ?? '';
  expect(content.equals(files.get(deedName) ?? Buffer.alloc(0))).toBe(true);
  expect(files.has(`certificates/${reference_id}.pdf`)).toBe(true);
  expect(String(Buffer.from(files.get('verifier.html') ?? []))).toBe(served);
  writeFileSync(at('statement.pdf'), files.get('statement-en.pdf') ?? '');
  expect(execFileSync('pdftotext', [at('statement.pdf'), '-'], { encoding: 'utf8' })).toContain(expected);
  writeFileSync(at('forged.zip'), tampered(archive, { [deedName]: '%PDF-1.7 mine' }, { careful: true }));
  const markup = '<img src=x onerror=alert(1)>';
  writeFileSync(at('foreign.zip'), sampleEvidence({ name: markup }).archive);

  await test.step('the terminal verifies it', async () => {
    await goTo(page, '/verify-certificate');
    await verify('mine.zip');
    await shown('C’est bien la clé que ce terminal connaît');
    await expectTidy(page);
    await page.locator('.evidence-verdict').evaluate((verdict) => verdict.scrollIntoView());
    await terminal.screenshot('evidence-verified-fr');
    await speak('en');
    await verify('forged.zip');
    await shown(`“${deedName}” does not agree`);
    await verify('foreign.zip');
    await shown('This is not the key that this terminal knows');
    await shown(markup);
    await expectAccessible(page);
    await terminal.screenshot('evidence-foreign-en');
    await verify('locked.zip.age');
    await page.getByLabel('Passphrase').fill(PASSPHRASE);
    await click('Open the archive');
    await expect(page.getByText(expected).first()).toBeVisible({ timeout: 30_000 });
    await terminal.answerSaveDialog(at('verifier.html'));
    await click('Save the verifier');
    await shown('Verifier saved to verifier.html');
  });

  await test.step('so does a browser, from disk and with no network', async () => {
    await using browser = await launchChromium();
    const tab = await (await browser.newContext({ offline: true, locale: 'en-GB' })).newPage();
    const seen: string[] = [];
    tab.on('request', (request) => seen.push(request.url()));
    tab.on('pageerror', (error) => seen.push(error.message));
    const choose = (name) => tab.locator('input[type=file]').setInputFiles(at(name));
    const picture = (name) =>
      tab.screenshot({
        path: path.join(projectRoot, `test-results/screenshots/verifier-${name}.png`),
        fullPage: true,
      });
    const address = pathToFileURL(at('verifier.html')).href;
    await tab.goto(address);
    await choose('foreign.zip');
    await shown(markup, tab);
    await choose('forged.zip');
    await shown(`“${deedName}” does not agree`, tab);
    await picture('refused-en');
    await choose('locked.zip.age');
    await tab.getByLabel('Passphrase').fill(PASSPHRASE);
    await tab.keyboard.press('Enter');
    await expect(tab.getByText(expected).first()).toBeVisible({ timeout: 30_000 });
    await tab.getByRole('button', { name: 'Français' }).click();
    await shown('Les signatures sont valides', tab);
    await picture('intact-fr');
    expect(seen).toEqual([address]);
  });
  expect(terminal.errors).toEqual([]);
});
