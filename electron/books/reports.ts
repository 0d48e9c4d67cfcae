import type { Database } from 'better-sqlite3';
import { ownTrades, type OwnTrades } from '#shared/candles/own-trades.ts';
import type { Interval } from '#shared/candles/periods.ts';
import { statementPage } from '../statement/page.ts';
import { fills } from './fills.ts';
import { artworks, history, historyTotals, kindsInTab } from './history.ts';
import { overview } from './overview.ts';
import { saleCost, values } from './portfolio.ts';
import { registerReports } from './register.ts';
import { returns } from './returns.ts';
import { historyReader, type StoredRow } from './rows.ts';
import { withdrawals } from './withdrawals.ts';

/** What the read-only workers do: work that may read every row. Each sees the books as they were when it began. */
export const reports = {
  history,
  fills,
  historyTotals,
  artworks,
  kindsInTab,
  withdrawals,
  overview,
  saleCost,
  values,
  statementPage,
  returns,
  ...registerReports,

  ownTrades(database: Database, painting: string, interval: Interval): OwnTrades {
    const rows = database
      .prepare<[string], StoredRow>('SELECT * FROM activity WHERE painting_id = ? ORDER BY seq')
      .all(painting)
      .map(historyReader(database));
    const listing = rows[0]?.painting?.reference_price.currency;
    return listing ? ownTrades(rows, interval, listing) : { periods: [], averageCost: null };
  },
};
