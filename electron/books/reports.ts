import type { Database } from 'better-sqlite3';
import { buildPortfolio, type Movement } from '#shared/books/portfolio.ts';
import { ownTrades, type OwnTrades } from '#shared/candles/own-trades.ts';
import type { Interval } from '#shared/candles/periods.ts';
import type { Portfolio } from '#shared/ipc/books.ts';
import type { Preferences } from '#shared/ipc/state.ts';
import type { Currency } from '#shared/money/money.ts';
import type { Rate } from '#shared/money/rate.ts';
import { statementPage } from '../statement/page.ts';
import { readMonthlyPrices } from './prices.ts';
import { returns } from './returns.ts';
import { historyReader, type StoredRow } from './rows.ts';
import { MOVES_PARTS } from './selection.ts';

/** What the read-only workers do: work that reads every row. Each sees the books as they were when it began. */
export const reports = {
  statementPage,
  returns,

  portfolio(database: Database, currency: Currency, method?: Preferences['costMethod']): Portfolio {
    const paintings = readMonthlyPrices(database);
    const rate = database.prepare<[], Rate | null>('SELECT rate FROM feed').pluck().get() ?? null;
    const movements = database.prepare<[], Movement>(
      `SELECT t, kind, painting_id AS paintingId, parts_change AS parts, total_amount AS cents
       FROM activity WHERE painting_id IS NOT NULL AND status = 'COMPLETED' ORDER BY seq`,
    );
    return buildPortfolio(movements.iterate(), paintings, currency, rate, method);
  },

  ownTrades(database: Database, painting: string, interval: Interval): OwnTrades {
    const rows = database.prepare<[string], StoredRow>(
      `SELECT * FROM activity WHERE painting_id = ? AND ${MOVES_PARTS} ORDER BY seq`,
    );
    return ownTrades(rows.all(painting).map(historyReader(database)), interval);
  },

  /** For an export, whose worker opens the books itself. */
  file: (database: Database): string => database.name,
};
