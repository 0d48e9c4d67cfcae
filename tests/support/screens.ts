import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';

/** The value beside a label, in a list of facts or a row of cards. */
export function fact(within: Page | Locator, label: string) {
  return within.locator(`.fact:has(> dt:text-is("${label}")) > dd`).filter({ visible: true });
}

/** Opens a page by its address, and waits until it, or the page that a guard sends it to, has replaced the last. */
export async function goTo(page: Page, address: string) {
  await page.evaluate((hash) => void (location.hash = hash), address);
  await page.waitForFunction(
    () => location.hash.split('?')[0] === `#${document.querySelector('main')?.dataset.path}`,
  );
}

/** Waits until nothing is loading and every painting has arrived. */
export async function expectLoaded(page: Page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('.state-loading, .line-chart-plot:not(:has(canvas))')).toHaveCount(0);
  await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
  await expect(page.locator('.painting-image-missing')).toHaveCount(0);
}

/** Nothing runs out of its box or needs scrolling sideways, and no raw value or key shows. */
export async function expectTidy(page: Page) {
  const overflowing = () =>
    page
      .locator('.header, .status-bar, main, .data-table-scroll, .facts-cards, .fact, .modal')
      .evaluateAll((boxes) =>
        boxes
          .filter((box) => box.scrollWidth > box.clientWidth + 1)
          .map((box) => box.className || box.tagName),
      );
  await expect.poll(overflowing).toEqual([]);
  expect(await page.locator('body').innerText()).not.toMatch(
    /NaN|undefined|\{\{|\[object|\b[a-z]+\.[a-z]+[A-Z]/,
  );
}

export async function expectAccessible(page: Page) {
  // Whatever is caught fading in or out lacks contrast, so nothing fades meanwhile.
  const stillness = await page.evaluateHandle(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('* { transition: none !important }');
    document.adoptedStyleSheets.push(sheet);
    return sheet;
  });
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa'])
    .analyze();
  await stillness.evaluate((sheet) => sheet.replaceSync(''));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
}

/** The code that the practice inbox shows inside the code dialog. */
export async function shownCode(dialog: Locator) {
  const message = dialog.getByRole('article').locator('p');
  await expect(message).toHaveText(/\b\d{6}\b/);
  return /\b\d{6}\b/.exec(await message.innerText())?.[0] ?? '';
}

/** Each piece of text that the window shows or gives to a screen reader, but for mail and toasts of an earlier time. */
export function phrasesOn(page: Page) {
  return page
    .locator('body *:not(.inbox-message *, .bp6-toast *)')
    .evaluateAll((elements) =>
      elements
        .flatMap((element) => [
          ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
          ...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
        ])
        .filter((phrase) => phrase.trim() !== ''),
    );
}

/** Clicks an entry of the rail, then one of its tabs. */
export async function openFromRail(page: Page, entry: string, tab?: string) {
  await page.locator('.rail').getByRole('link', { name: entry, exact: true }).click();
  if (tab) await page.locator('.section-tabs').getByRole('link', { name: tab, exact: true }).click();
}
