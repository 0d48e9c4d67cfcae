import type { Database } from 'better-sqlite3';
import type { Movement } from '#shared/books/fold.ts';
import type { CostMethod } from '#shared/books/lots.ts';
import { buildPortfolio, costOfSale, positionsOf, valueHistories } from '#shared/books/portfolio.ts';
import type { Portfolio, ValueHistory } from '#shared/ipc/books.ts';
import type { Currency } from '#shared/money/money.ts';
import { readLatestRate, readMonthlyPrices } from './prices.ts';
import { readFlows } from './returns.ts';
import { paintingLabels } from './rows.ts';

export function portfolio(database: Database, currency: Currency, method: CostMethod = 'average'): Portfolio {
  const positions = positionsOf(readFlows(database), method);
  return buildPortfolio(positions, paintingLabels(database), currency, readLatestRate(database));
}

export function saleCost(
  database: Database,
  method: CostMethod,
  painting: string,
  parts: number,
): number | null {
  return costOfSale(readFlows(database), method, painting, parts);
}

export function values(database: Database, currency: Currency, only?: string): ValueHistory[] {
  const paintings = readMonthlyPrices(database, only);
  const movements = database.prepare<[object], Pick<Movement, 't' | 'painting_id' | 'parts_change'>>(
    `SELECT t, painting_id, parts_change FROM activity
     WHERE parts_change <> 0 ${only === undefined ? '' : 'AND painting_id = @only'} ORDER BY seq`,
  );
  return valueHistories(movements.iterate({ only }), paintings, currency, readLatestRate(database));
}
