import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { launchChromium } from './back-office.ts';
import { projectRoot } from './folders.ts';

/** What every way of installing the server must serve, as a practice market: its back office, and the verifier. */
export async function useShippedServer(url: string) {
  await using browser = await launchChromium();
  const page = await browser.newPage({ locale: 'en-GB' });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(`${url}/office`);
  await page.locator('.office-sample').first().click();
  await expect(page.getByRole('heading', { name: 'What is waiting' })).toBeVisible();
  expect(errors).toEqual([]);

  expectVerifier(await (await fetch(`${url}/register/verifier.html`)).text());
}

/** It is the page that evidence.spec.ts verifies archives with. */
export function expectVerifier(page: string) {
  const built = readFileSync(path.join(projectRoot, 'dist/server/verifier.html'), 'utf8');
  expect(page === built, 'the verifier is the one that was built').toBe(true);
}
