import path from 'node:path';
import { test as base, chromium, expect, type Browser, type Page } from '@playwright/test';
import { findProgram } from '../../scripts/lib/processes.mjs';
import { projectRoot } from './folders.ts';
import { expectAccessible, expectTidy } from './screens.ts';
import { addStaff } from './staff.ts';

/** These keep Chromium from calling its makers. */
const QUIET = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function launchChromium(): Promise<Browser> {
  const executablePath = findProgram('chromium');
  return chromium.launch({ args: QUIET, ...(executablePath ? { executablePath } : { channel: 'chrome' }) });
}

function officeIn(page: Page, url: string) {
  const dialog = page.getByRole('dialog');
  const settled = () =>
    expect(page.locator('.state-loading, .line-chart-plot:not(:has(canvas))')).toHaveCount(0);

  /** Also behind a dialog. */
  async function speak(language: 'en' | 'fr') {
    await page.locator(`.header-switch [lang=${language}]`).dispatchEvent('click');
    await expect(page.locator('html')).toHaveAttribute('lang', language);
  }

  /** By the start of each label. A file is a path, or Playwright's `{ name, mimeType, buffer }`. */
  async function fill(values) {
    for (const [label, value] of Object.entries<never>(values)) {
      const start = new RegExp(`^${label.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&')}`);
      const control = dialog.getByLabel(start).first();
      const type = await control.evaluate((element: HTMLInputElement) => element.type);
      if (type === 'select-one') await control.selectOption(value);
      else if (type === 'checkbox') await control.setChecked(value, { force: true });
      else if (type === 'file') await control.setInputFiles(value);
      else await control.fill(value);
      // This closes a picker's suggestions.
      await control.blur();
    }
  }

  /** Takes the open dialog to its end, and gives what it says there. A refusal fails the test. */
  async function finish() {
    const [submit, refusal] = [
      dialog.locator('button[type=submit]:enabled'),
      dialog.locator('.fault, .command-dialog > .banner-danger'),
    ];
    const ended = dialog.locator('.command-answer:not([data-status="dry run"])');
    for (;;) {
      await expect(submit.or(ended).first()).toBeVisible();
      if (await ended.isVisible()) break;
      const pressed = await submit.elementHandle();
      await submit.click();
      await expect
        .poll(
          async () =>
            (await refusal.count()) > 0 || !(await pressed?.evaluate((button) => button.isConnected)),
        )
        .toBe(true);
      expect(await refusal.allInnerTexts()).toEqual([]);
    }
    const said = await dialog.innerText();
    await dialog.getByRole('button', { name: /^(Close|Fermer)$/ }).click();
    return said;
  }

  return {
    page,
    dialog,
    speak,
    fill,
    finish,
    async goTo(address: string) {
      await page.goto(`${url}/office${address}`);
      await expect(page.locator('main :is(h1, .state-title)').first()).toBeVisible();
      await settled();
    },
    /** Clicks a command's button, given by its name or as a locator, and carries the command out. */
    async run(button, values = {}) {
      const named = typeof button === 'string';
      await (named ? page.getByRole('button', { name: button, exact: true }) : button).click();
      await fill(values);
      return finish();
    },
    /** Checks what is on show and takes its picture, in each language. It ends in English. */
    async look(name: string) {
      for (const language of ['fr', 'en'] as const) {
        await speak(language);
        await settled();
        const file = path.join(projectRoot, 'test-results/screenshots', `office-${name}-${language}.png`);
        await page.screenshot({ path: file, animations: 'disabled' });
        await expectTidy(page);
      }
      await expectAccessible(page);
    },
  };
}

type OpenOffice = (market, role?: string | null, name?: string) => Promise<ReturnType<typeof officeIn>>;

/**
 * Playwright's `test` with `openOffice`, which opens a market's back office in Chromium as a new colleague of that
 * role, or with null as a stranger. A script's error, or a breach of the content security policy, fails the test.
 */
export const test = base.extend<{ openOffice: OpenOffice }>({
  openOffice: async ({}, use) => {
    const browser = await launchChromium();
    const errors: string[] = [];
    await use(async (market, role = 'administrator', name?) => {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 800 },
        locale: 'en-GB',
        timezoneId: 'Europe/Paris',
        colorScheme: 'dark',
      });
      if (role !== null) {
        const { jar } = await addStaff(market, role, name);
        await context.addCookies([
          { name: 'cimaise_office', value: jar.token, url: `${market.url}/office/` },
        ]);
      }
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => {
        // A refusal is an answer, and a market closes before its browser does.
        const isRefusal =
          message.text().startsWith('Failed to load') && message.location().url.includes('/api/');
        if (message.type() === 'error' && !isRefusal) errors.push(message.text());
      });
      return officeIn(page, market.url);
    });
    await browser.close();
    expect(errors).toEqual([]);
  },
});
