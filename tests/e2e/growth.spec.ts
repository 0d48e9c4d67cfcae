import { expect } from '@playwright/test';
import { startProxy } from '../electron/support/proxy.ts';
import { PASSWORD } from '../support/api.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { expectAccessible, expectTidy, fact, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

const BOOK_PAGES = ['portfolio', 'finance', 'history', 'returns', 'statement'];

test('a later marketplace: what is new is marked, the rest works, and stale figures say so', async ({
  launch,
}) => {
  test.slow();
  await using market = await startMarket();
  const { id, members } = await onResale(market, ['EURO', 'EURO'], 20);
  const [member, other] = members;
  const frozen = await member.call('order.sell', { painting_id: id, total_part: 2, price: 11 });
  await member.call('order.sell', { painting_id: id, total_part: 3, price: 10.5 });
  const soldWhole = await market.addPainting({ title_en: 'Red Field', title_fr: 'Champ rouge' });
  const onSale = await market.addPainting({ title_en: 'Green Hill', title_fr: 'Colline verte' });

  await using proxy = await startProxy(market.url);
  const later = (key, value) => {
    if (key === 'payment_methods') return [...value, 'sepa'];
    if (key === 'social_providers') return [...value, 'apple'];
    if (key === 'missing') return [...value, 'tax_number'];
    if (value?.reference_id === frozen.reference_id && value.state) return { ...value, state: 'FROZEN' };
    if (value?.id === soldWhole.id) return { ...value, market: 4 };
    if (value?.kind === 'PURCHASE') return { ...value, payment_method: 'sepa' };
    if (value?.kind === 'SALE') return { ...value, kind: 'BUYOUT', label: { en: 'Buyout', fr: 'Rachat' } };
    if (value?.kind === 'DEPOSIT') return { ...value, status: 'CLEARED' };
    return value;
  };
  proxy.rewrite(later);
  const terminal = await launch({ server: proxy.url });
  const { page } = terminal;
  const row = (text) => page.getByRole('row').filter({ hasText: text });
  const statusBar = page.locator('.status-bar');

  /** Finds each text in its language, and leaves the window in English. */
  async function expectShown(name, where, texts) {
    for (const language of ['fr', 'en']) {
      await terminal.bridge('run', 'preferences.update', { language });
      await expect(where).toContainText(texts[language]);
      await expectTidy(page);
      await terminal.screenshot(`growth-${name}-${language}`);
    }
  }

  await test.step('a social provider', async () => {
    await expect(statusBar).toContainText('Online');
    await goTo(page, '/login');
    await expectShown('social', page.locator('.social-buttons'), {
      en: 'apple (needs a newer Cimaise)',
      fr: 'apple (exige un Cimaise plus récent)',
    });
    await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
  });

  await test.step('an order state', async () => {
    await goTo(page, '/user/portfolio');
    await expect(fact(page, 'Wallet')).toHaveText('€1,000.00');
    await expect(row('€10.50').getByRole('button', { name: 'Cancel' })).toBeEnabled();
    await row(frozen.reference_id).scrollIntoViewIfNeeded();
    await expectShown('order', row(frozen.reference_id), {
      en: 'Unknown state: FROZEN',
      fr: 'État inconnu : FROZEN',
    });
    await expect(row(frozen.reference_id).getByRole('button')).toHaveCount(0);
  });

  await test.step('an event, in a batch whose other events count', async () => {
    await expect(statusBar).toContainText('Live prices');
    const heard = await page.evaluateHandle(() => {
      const types: string[] = [];
      Reflect.get(globalThis, 'cimaise').on('live', (batch) => types.push(...batch.map(({ type }) => type)));
      return types;
    });
    proxy.sendEvents([{ type: 'halt', painting_id: id }, { type: 'orders' }]);
    await expect.poll(() => heard.jsonValue()).toEqual(['orders']);
    await other.buy(id, 1);
    await expect(fact(page, 'Wallet')).toHaveText('€1,010.50');
    await expect(statusBar).toContainText('Live prices');
  });

  await test.step('a kind of row, booked by the effects that it states', async () => {
    await expect(fact(page, 'Parts owned')).toHaveText(/^19in/);
    await expect(fact(page, 'Portfolio value')).toContainText('€190.00');
    await expect(row('Blue Harbour').first()).toContainText('€190.00');
    await goTo(page, '/user/finance');
    await expectShown('kind', row(/Buyout|Rachat/), { en: '+€10.50', fr: '+10,50' });
    await expect(row('Deposit')).toContainText('Unknown: CLEARED');
    await expect(row('Deposit')).toContainText('+€1,200.00');
    await goTo(page, '/user/returns');
    await expect(
      page
        .locator('.fact')
        .filter({ hasText: /^Realised/ })
        .first(),
    ).toContainText('+€0.50');
  });

  await test.step('a sale state', async () => {
    await goTo(page, '/user/market');
    await expect(row('Green Hill')).toContainText('900');
    await expect(row('Green Hill')).not.toContainText('Unknown');
    await expectShown('sale', row(/Red Field|Champ rouge/), {
      en: 'Unknown sale state',
      fr: 'État de vente inconnu',
    });
    await row('Red Field').getByText('Red Field').click();
    await expect(page.getByText('Buy now').locator('..')).toHaveAttribute('aria-disabled', 'true');
  });

  await test.step('a missing item of the profile, and a payment method', async () => {
    await goTo(page, '/user/market');
    await row('Green Hill').getByText('Green Hill').click();
    await page.getByText('Buy now').click();
    await expect(page).toHaveURL(new RegExp(onSale.id));
    await expectShown('profile', page.getByRole('dialog'), {
      en: 'has no field for: tax_number',
      fr: 'ne sait pas saisir : tax_number',
    });
    await page.keyboard.press('Escape');
    await expect(page.getByRole('radio', { name: 'sepa' })).toBeDisabled();
    await expect(page.getByRole('radio', { name: 'Wallet' })).toBeEnabled();
    await expectShown('method', page.locator('.buy-methods'), {
      en: 'needs a newer Cimaise',
      fr: 'exige un Cimaise plus récent',
    });
    await goTo(page, '/user/finance');
    await expectShown('finance', row('sepa'), { en: 'Unknown: sepa', fr: 'Inconnu : sepa' });
  });

  await test.step('a sync that fails is said on each page of the books, until one works', async () => {
    proxy.fail('/member/activity', { status: 500, body: {} });
    await other.buy(id, 1);
    await expect(statusBar).toContainText('Sync failing');
    // The register's check needs a sync too, and has a banner of its own.
    const banner = page.locator('main .banner').filter({ hasNotText: /regist(?:er|re)/ });
    for (const name of BOOK_PAGES) {
      await goTo(page, `/user/${name}`);
      await expect(banner.filter({ hasText: 'could not be brought up to date' })).toBeVisible();
    }
    await goTo(page, '/user/portfolio');
    await terminal.resize(900, 700);
    await expectShown('stale', banner, { en: 'These figures are from', fr: 'Ces chiffres datent du' });
    await expectAccessible(page);
    proxy.heal();
    await banner.getByRole('button', { name: 'Try again' }).click();
    await expect(banner).toHaveCount(0);
    await expect(statusBar).toContainText('Last sync');
  });

  await test.step('a terminal that is too old shows no figure', async () => {
    proxy.rewrite((key, value) => (key === 'oldest_terminal' ? '99.0.0' : later(key, value)));
    await terminal.bridge('run', 'terminal.reconnect');
    await expectShown('too-old', page.locator('main'), {
      en: 'needs Cimaise 99.0.0 or later',
      fr: 'exige Cimaise 99.0.0',
    });
    await expect(page.locator('.frame-body')).not.toContainText('€');
    await expectAccessible(page);
    await page.getByRole('button', { name: /Check for updates/i }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
  });
  expect(terminal.errors).toEqual([]);
});
