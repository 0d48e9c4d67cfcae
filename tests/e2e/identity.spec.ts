import { expect } from '@playwright/test';
import { buyPath } from '#renderer/lib/paths.ts';
import { PASSWORD } from '../support/api.ts';
import { startCheckedMarket, transferIn } from '../support/checked-market.ts';
import { expectAccessible, expectTidy, goTo } from '../support/screens.ts';
import { startStripe } from '../support/stripe.ts';
import { test } from '../support/terminal.ts';
import { addWithdrawer } from '../support/withdrawals.ts';

test('a member is told near the threshold, and verified by Stripe in their browser', async ({ launch }) => {
  await using stripe = await startStripe();
  await using market = await startCheckedMarket({ practice: false, env: stripe.env });
  const member = await market.addMember();
  await transferIn(market, member, 8000);
  const terminal = await launch({ server: market.url });
  const { page, app } = terminal;
  await app.evaluate(({ shell }) => {
    shell.openExternal = async (url) => void Reflect.set(globalThis, 'opened', url);
  });
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
  await goTo(page, '/user/today');
  await expect(page.getByText('You are close to €10,000 paid in or withdrawn')).toBeVisible();
  await expectAccessible(page);
  await terminal.screenshot('identity-today-en');

  await page.getByRole('button', { name: 'Verify my identity' }).click();
  await expect(page.getByText('Finish the check in your browser.')).toBeVisible();
  expect(await app.evaluate(() => Reflect.get(globalThis, 'opened'))).toMatch(
    /^https:\/\/verify\.stripe\.com\//,
  );
  stripe.identity.verify();
  await stripe.webhook(market, 'identity.verification_session.verified');
  await expect(page.getByText('You are close to')).toBeHidden({ timeout: 10_000 });
  await goTo(page, '/user/profile');
  await expect(page.getByRole('region', { name: 'Identity' })).toContainText('Your identity is verified.');
  expect(terminal.errors).toEqual([]);
});

test('in practice, the forms ask for a check, which is simulated', async ({ launch }) => {
  await using market = await startCheckedMarket();
  const { id } = await market.addPainting();
  const member = await addWithdrawer(market, { language: 'fr' });
  await transferIn(market, member, 12_000);
  const terminal = await launch({ server: market.url, language: 'fr' });
  const { page } = terminal;
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: PASSWORD });
  const notice = page.getByText('Vérifiez votre identité pour acheter ou retirer');
  await goTo(page, buyPath(id, 'EURO'));
  await expect(notice).toBeVisible();
  await notice.scrollIntoViewIfNeeded();
  await expectTidy(page);
  await terminal.screenshot('identity-buy-fr');
  await page.getByRole('button', { name: 'Vérifier mon identité' }).click();
  await terminal.screenshot('identity-simulation-fr');
  await page.getByRole('button', { name: 'La refuser comme périmée' }).click();
  await expect(page.getByText('Le document est périmé.')).toBeVisible();
  await goTo(page, '/user/profile');
  await expect(notice).toBeVisible();
  await terminal.screenshot('identity-profile-fr');

  await goTo(page, '/user/withdraw');
  await page.getByRole('button', { name: 'Demander un retrait' }).first().click();
  await expect(page.getByRole('dialog').getByText('Le document est périmé.')).toBeVisible();
  await terminal.screenshot('identity-withdraw-fr');
  await page.getByRole('button', { name: 'Recommencer' }).click();
  await page.getByRole('button', { name: 'Accepter ma pièce' }).click();
  await expect(notice).toBeHidden();
  expect(await member.call('identity.status')).toMatchObject({ verified: true });
  expect(terminal.errors).toEqual([]);
});
