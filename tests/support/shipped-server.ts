import { expect } from '@playwright/test';
import { launchChromium } from './back-office.ts';

/** What every way of installing the server must serve, as a practice market: its back office, and the verifier. */
export async function useShippedServer(url: string) {
  await using browser = await launchChromium();
  const page = await browser.newPage({ locale: 'en-GB' });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(`${url}/office`);
  await page.locator('.office-sample').first().click();
  await expect(page.getByRole('heading', { name: 'What is waiting' })).toBeVisible();

  // Its script draws the field that takes an archive.
  const verifier = await browser.newPage();
  verifier.on('pageerror', (error) => errors.push(error.message));
  await verifier.setContent(await (await fetch(`${url}/register/verifier.html`)).text());
  await expect(verifier.locator('input[type=file]')).toBeAttached();
  expect(errors).toEqual([]);
}
