import type { Database } from 'better-sqlite3';
import { computeChanges } from '#shared/analytics/changes.ts';
import { Fold } from '#shared/books/fold.ts';
import type { CostMethod } from '#shared/books/lots.ts';
import { buildPortfolio, positionsIn } from '#shared/books/portfolio.ts';
import { dayOf } from '#shared/books/series.ts';
import type { Overview } from '#shared/ipc/books.ts';
import type { Currency } from '#shared/money/money.ts';
import { readLatestRate, readPaintings, readPricedDay, readRates } from './prices.ts';
import { readFlows } from './returns.ts';

/** From one pass over the rows. It is as of the last sync, whose day stands for today. */
export function overview(database: Database, currency: Currency, method: CostMethod = 'average'): Overview {
  const prices = {
    paintings: readPaintings(database),
    rates: readRates(database),
    latestRate: readLatestRate(database),
    today: readPricedDay(database) ?? dayOf(Date.now()),
  };
  const fold = new Fold(method);
  const changes = computeChanges(readFlows(database), prices, currency, fold);
  const labels = prices.paintings.map(({ closes: _closes, ...label }) => label);
  return { ...buildPortfolio(positionsIn(fold), labels, currency, prices.latestRate), changes };
}
