import type { Database } from 'better-sqlite3';
import { computeChanges, type Changes, type Snapshot } from '#shared/analytics/changes.ts';
import { dayOf } from '#shared/books/series.ts';
import type { Currency } from '#shared/money/money.ts';
import { readLatestRate, readPaintings, readPricedDay, readRates } from './prices.ts';
import { readFlows } from './returns.ts';

/** As of the last sync, whose day stands for today. */
export function changes(database: Database, currency: Currency, snapshot?: Snapshot): Changes {
  const prices = {
    paintings: readPaintings(database),
    rates: readRates(database),
    latestRate: readLatestRate(database),
    today: readPricedDay(database) ?? dayOf(Date.now()),
  };
  return computeChanges(readFlows(database), prices, currency, snapshot);
}
