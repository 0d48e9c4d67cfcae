import type { Database } from 'better-sqlite3';
import type { Movement } from '#shared/books/fold.ts';
import type { CostMethod } from '#shared/books/lots.ts';
import { buildPortfolio, positionsOf, valueHistories } from '#shared/books/portfolio.ts';
import type { Portfolio, ValueHistory } from '#shared/ipc/books.ts';
import type { Currency } from '#shared/money/money.ts';
import { readLatestRate, readMonthlyPrices } from './prices.ts';
import { paintingLabels } from './rows.ts';

function readMovements(database: Database, only?: string): Iterable<Movement> {
  return database
    .prepare<[string | null], Movement>(
      `SELECT seq, t, painting_id, lots, reverses, parts_change, total_amount, signed_amount, wallet_change
       FROM activity WHERE +painting_id = coalesce(?, painting_id) ORDER BY seq`,
    )
    .iterate(only ?? null);
}

export function portfolio(database: Database, currency: Currency, method: CostMethod = 'average'): Portfolio {
  const positions = positionsOf(readMovements(database), method);
  return buildPortfolio(positions, paintingLabels(database), currency, readLatestRate(database));
}

export function values(database: Database, currency: Currency, only?: string): ValueHistory[] {
  const paintings = readMonthlyPrices(database, only);
  return valueHistories(readMovements(database, only), paintings, currency, readLatestRate(database));
}
