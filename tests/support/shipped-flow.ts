import { execFileSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { closeReceipt, opened, order, showPainting } from './buying.ts';
import { goTo } from './screens.ts';

/**
 * What every way of installing must manage, for a signed-in member. It reaches each native module, the payment page's
 * files, the workers, the fonts of the PDFs and the verifier.
 */
export async function buyAndExport(terminal) {
  const { page } = terminal;
  const { value } = await terminal.bridge('api', 'paintings.list', { type: 'primary' });
  const painting = value.data.paintings.find((each) => each.market === 2 && each.available_part >= 7);
  await showPainting(terminal, painting.id);
  const card = await opened(terminal, () => order(terminal, 7, 'Card'));
  const fonts = () => card.evaluate(() => [...document.fonts].map((font) => font.status));
  await expect.poll(fonts).toEqual(['loaded', 'loaded']);
  await card.getByRole('button', { name: /^Pay / }).click();
  await closeReceipt(page, 7);

  async function save(button, name) {
    const file = path.join(terminal.home, name);
    await terminal.answerSaveDialog(file);
    await page.getByRole('button', { name: button }).first().click();
    await expect(page.getByText(`saved to ${name}`)).toBeVisible({ timeout: 30_000 });
    return file;
  }
  const textOf = (pdf) => execFileSync('pdftotext', [pdf, '-'], { encoding: 'utf8' });

  await goTo(page, '/user/history');
  const newest = page.getByRole('table', { name: 'Purchases' }).locator('tbody tr').first();
  await expect(newest).toContainText(painting.title.en);
  const reference = await newest.getByRole('cell').first().innerText();
  const lines = readFileSync(await save('Download', 'purchases.csv'), 'utf8').split('\n');
  expect(lines.filter((line) => line.includes(reference))).toEqual([expect.stringContaining(',7,')]);
  const certificate = await save(`Save the certificate of ${reference}`, 'certificate.pdf');
  expect(textOf(certificate)).toContain(reference);
  expect(execFileSync('pdffonts', [certificate], { encoding: 'utf8' })).toContain('EBGaramond');
  await goTo(page, '/user/statement');
  expect(textOf(await save('Save as PDF', 'statement.pdf'))).toMatch(/statement/i);

  const verifier = path.join(terminal.home, 'verifier.html');
  await terminal.answerSaveDialog(verifier);
  expect(await terminal.bridge('run', 'evidence.saveVerifier')).toMatchObject({ ok: true });
  const installed = await terminal.app.evaluate(({ app }) => app.getAppPath());
  const shipped = readFileSync(path.join(installed, 'dist/server/verifier.html'));
  expect(readFileSync(verifier).equals(shipped), 'it saves the verifier that it shipped with').toBe(true);

  // The history and the export above were read from these books.
  const books = globSync('**/books.sqlite*', { cwd: terminal.home });
  expect(books.map((file) => path.basename(file))).toContain('books.sqlite');
  for (const file of books) {
    const content = readFileSync(path.join(terminal.home, file));
    expect([file, content.includes('SQLite format'), content.includes(reference)]).toEqual([
      file,
      false,
      false,
    ]);
  }
  expect(terminal.errors).toEqual([]);
}
