import { randomUUID } from 'node:crypto';
import { expect } from '@playwright/test';
import { dayOf } from '#shared/books/series.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { startMarket } from '../support/market.ts';
import { goTo } from '../support/screens.ts';
import { test } from '../support/terminal.ts';
import { median, report } from './report.ts';

const PAINTINGS = 20_000;
const ROWS_PER_INSERT = 500;
const TARGET_MS = 150;
const WORDS = ['Été', 'Harbour', 'Study', 'Nocturne', 'Orchard', 'Rivière', 'Window'];

/** Copies of one work on resale, each with its own title, prices, valuation and holders, in no useful order. */
async function loadCatalogue(market) {
  const { db, clock } = market.context;
  const model = await market.addPainting();
  for (let first = 2; first <= PAINTINGS; first += ROWS_PER_INSERT) {
    const paintings = Array.from({ length: Math.min(ROWS_PER_INSERT, PAINTINGS + 1 - first) }, (_, index) => {
      const number = first + index;
      const title = `${WORDS[number % WORDS.length]} ${(number * 7919) % PAINTINGS}`;
      const mark = 10_00 + ((number * 104_729) % 9001);
      const own = { id: randomUUID(), number, title_en: title, title_fr: title, mark, last_price: mark + 5 };
      return { ...model, ...own, market: 3, trade_count: 1 };
    });
    const insert = (table, rowOf) =>
      db
        .insertInto(table)
        .values(paintings.map(({ id, number }) => ({ painting_id: id, ...rowOf((number * 613) % 997) })))
        .execute();
    await db.insertInto('paintings').values(paintings).execute();
    await insert('closing_marks', (drawn) => ({ day: dayOf(clock.now()) - 400, price: 20_00 + drawn }));
    await insert('valuations', (drawn) => ({
      day: utcDay(clock.now() - drawn * DAY_MS),
      part_price: 30_00 + drawn,
    }));
    await insert('holder_counts', (drawn) => ({ country: 'FR', holders: (drawn * 31) % 997 }));
  }
}

/** From a click, or a change of text, to the frame after the one in which the rows or their count have changed. */
function time(target, text?: string) {
  return target.evaluate(async (element, typed) => {
    const shown = () =>
      [...document.querySelectorAll('.screener-count, .screener-table .serif')]
        .map((each) => each.textContent)
        .join();
    const [before, began] = [shown(), performance.now()];
    if (typed === undefined) element.click();
    else {
      Reflect.set(HTMLInputElement.prototype, 'value', typed, element);
      element.dispatchEvent(new Event('input', { bubbles: true }));
    }
    do {
      if (performance.now() - began > 5000)
        throw new Error(`No row changed for ${typed ?? element.textContent}`);
      await new Promise(requestAnimationFrame);
    } while (shown() === before);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  }, text);
}

test('the screener at 20,000 paintings', async ({ launch }) => {
  await using market = await startMarket({ now: Date.now() });
  await loadCatalogue(market);
  const member = await market.addMember();
  const terminal = await launch({ server: market.url });
  const { page } = terminal;
  await terminal.resize(1280, 800);
  await terminal.bridge('api', 'session.signIn', { email: member.email, password: member.password });
  await goTo(page, '/user/profile');

  const began = performance.now();
  await goTo(page, '/user/market');
  await expect(page.locator('.screener-count')).toHaveText('20,000 of 20,000', { timeout: 30_000 });
  report('screener: first opening, 20,000 paintings', performance.now() - began, 'ms');

  const button = (name) => page.getByRole('button', { name, exact: true });
  const sorts = [];
  for (const column of ['Work', 'Mark', 'Change 30 days', 'Premium to valuation', 'Valuation age', 'Holders'])
    sorts.push(await time(button(column)), await time(button(column)));

  await button('Filters and columns').click();
  const filters = [];
  for (const [field, texts] of [
    [page.getByRole('searchbox'), ['ri', 'ri 2', 'ri 23', '']],
    [page.getByLabel('Mark, at least'), ['11', '50', '']],
    [page.getByLabel('Premium to valuation, at most'), ['150', '-10', '']],
  ]) {
    for (const text of texts) filters.push(await time(field, text));
  }
  for (const [name, times] of Object.entries({ sort: sorts, filter: filters })) {
    report(`  a ${name}, median`, median(times), 'ms', TARGET_MS);
    report('    the slowest', Math.max(...times), 'ms', TARGET_MS);
  }
});
