import type { Database } from 'better-sqlite3';
import type { CostMethod } from '#shared/books/lots.ts';
import { buildPortfolio, valueHistories, type Movement } from '#shared/books/portfolio.ts';
import type { Portfolio, ValueHistory } from '#shared/ipc/books.ts';
import type { Currency } from '#shared/money/money.ts';
import { KINDS, paintingLabels } from './criteria.ts';
import { Columns } from './history/columns.ts';
import { readLatestRate, readMonthlyPrices } from './prices.ts';

/** From the columns, which is quick enough that no result need be kept, and so none can be out of date. */
function* readMovements(database: Database, only?: string): Generator<Movement> {
  const incomplete = new Set(
    database
      .prepare<[], number>(
        `SELECT seq FROM activity INDEXED BY activity_incomplete
         WHERE status <> 'COMPLETED' AND painting_id IS NOT NULL`,
      )
      .pluck()
      .all(),
  );
  const columns = Columns.of(database);
  const { kinds, paintings } = columns;
  const [times, parts, amounts] = [columns.numbers('t'), columns.numbers('parts'), columns.numbers('amount')];
  for (let row = 0; row < columns.length; row += 1) {
    const paintingId = paintings.ids[paintings.of[row] ?? 0];
    const kind = KINDS[kinds[row] ?? 0];
    if (!paintingId || !kind || paintingId !== (only ?? paintingId) || incomplete.has(row + 1)) continue;
    const cents = Math.abs(amounts[row] ?? 0);
    yield { t: times[row] ?? 0, kind, paintingId, parts: parts[row] ?? 0, cents };
  }
}

export function portfolio(database: Database, currency: Currency, method?: CostMethod): Portfolio {
  const rate = readLatestRate(database);
  return buildPortfolio(readMovements(database), paintingLabels(database), currency, rate, method);
}

export function values(database: Database, currency: Currency, only?: string): ValueHistory[] {
  const paintings = readMonthlyPrices(database, only);
  return valueHistories(readMovements(database, only), paintings, currency, readLatestRate(database));
}
