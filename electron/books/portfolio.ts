import type { Database } from 'better-sqlite3';
import type { CostMethod } from '#shared/books/lots.ts';
import {
  buildPortfolio,
  positionsOf,
  valueHistories,
  type Movement,
  type Positions,
} from '#shared/books/portfolio.ts';
import type { Portfolio, ValueHistory } from '#shared/ipc/books.ts';
import type { Currency } from '#shared/money/money.ts';
import { KINDS, paintingLabels } from './criteria.ts';
import { lastSeq } from './history/blocks.ts';
import { Columns } from './history/columns.ts';
import { readLatestRate, readMonthlyPrices } from './prices.ts';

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

/** Rows never change, so what was kept holds good for as long as none is added. */
function keptPositions(database: Database, method: CostMethod): Positions | undefined {
  const kept = database
    .prepare<[string, number], string>('SELECT positions FROM kept_positions WHERE method = ? AND seq = ?')
    .pluck()
    .get(method, lastSeq(database));
  return kept === undefined ? undefined : (JSON.parse(kept) as Positions);
}

/** Spares the next launch its pass over the rows. */
export function keepPositions(database: Database, method: CostMethod): void {
  if (keptPositions(database, method)) return;
  database
    .prepare('REPLACE INTO kept_positions (method, seq, positions) VALUES (?, ?, ?)')
    .run(method, lastSeq(database), JSON.stringify(positionsOf(readMovements(database), method)));
}

export function portfolio(database: Database, currency: Currency, method: CostMethod = 'average'): Portfolio {
  const positions = keptPositions(database, method) ?? positionsOf(readMovements(database), method);
  return buildPortfolio(positions, paintingLabels(database), currency, readLatestRate(database));
}

export function values(database: Database, currency: Currency, only?: string): ValueHistory[] {
  const paintings = readMonthlyPrices(database, only);
  return valueHistories(readMovements(database, only), paintings, currency, readLatestRate(database));
}
