import { expect } from '@playwright/test';
import { DAY_MS } from '#shared/time.ts';
import { PASSWORD } from '../support/api.ts';
import { startMarket } from '../support/market.ts';
import { onResale } from '../support/resale.ts';
import { expectAccessible, expectTidy, fact, goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';

test('a member starts on Today, which says what changed and what needs them, offline too', async ({
  launch,
}) => {
  await using market = await startMarket();
  const { id, members } = await onResale(market, ['EURO', 'EURO'], 20);
  market.clock.advance(DAY_MS);
  const [me, other] = await Promise.all(members.map((member) => market.signInAgain(member)));
  await me.bid(id, 1, 9);
  await other.bid(id, 1, 9.5);
  await me.sell(id, 5, 11);
  // With `notice`, the terminal has its own first preferences.
  const first = await launch({ server: market.url, notice: true });
  await first.bridge('run', 'preferences.update', { noticeAccepted: true });
  await first.bridge('api', 'session.signIn', { email: members[0].email, password: PASSWORD });
  await expect(first.page.getByRole('heading', { level: 1 })).toHaveText('Today');
  await expect(fact(first.page, 'Since your last visit')).toContainText('This is your first');
  await expect(first.page.getByRole('region', { name: 'Needs you' })).toContainText(
    'Your bid at €9.00 · outbid at €9.50',
  );

  // The visit is moved to the day before.
  const readDesks = async () => (await first.bridge('run', 'terminal.state')).value.preferences.desks;
  await expect
    .poll(async () => Object.values(await readDesks()))
    .toMatchObject([{ visits: { latest: { cents: 200_00 } } }]);
  await goTo(first.page, '/settings');
  const desks = await readDesks();
  for (const desk of Object.values(desks)) desk.visits.latest.at -= DAY_MS;
  await first.bridge('run', 'preferences.update', { desks });
  await other.buy(id, 5);
  await first.bridge('run', 'books.sync');
  await first.close();
  await market.pause();

  const terminal = await first.relaunch();
  const { page } = terminal;
  await expect(page.getByText(/^Offline: figures as of/)).toBeVisible();
  await expect(fact(page, 'Portfolio value')).toContainText('€165.00');
  for (const period of ['Since yesterday', 'Over 7 days', 'Since your last visit'])
    await expect(fact(page, period)).toContainText('+€20.00+10.00%');
  await expect(page.getByRole('region', { name: 'Largest moves' })).toContainText('€11.00 +10.00%');
  await expect(page.getByRole('region', { name: 'Fills and dividends' }).getByRole('listitem')).toHaveText([
    /€55\.00Parts sale/,
  ]);
  await expect(page.getByRole('region', { name: 'Needs you' })).toContainText('outbid at €9.50');
  await expectAccessible(page);
  await terminal.bridge('run', 'preferences.update', { language: 'fr' });
  await terminal.resize(900, 720);
  await expectTidy(page);
  await terminal.screenshot('today-offline-fr');
  expect([...first.errors, ...terminal.errors]).toEqual([]);
});
