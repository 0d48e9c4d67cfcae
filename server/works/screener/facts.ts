import { sql, type RawBuilder } from 'kysely';
import { ISSUER } from '#server/ledger/accounts.ts';
import type { PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { onBook } from '#server/market/trading/book.ts';
import type { Context } from '#server/platform/context.ts';
import { dayOf } from '#shared/books/series.ts';
import type { Period } from '#shared/contract/screener.ts';
import { Market } from '#shared/parts.ts';
import { DAY_MS } from '#shared/time.ts';

const VOLUME_DAYS = 30;
const INCOME_DAYS = 365;

const stored = [
  'id',
  'number',
  'title_en',
  'title_fr',
  'year',
  'artist_id',
  'thumbnail',
  'market',
  'life',
  'halt_reason',
  'currency',
  'total_parts',
  'issue_price',
  'mark',
  'last_price',
  'trade_count',
  'created_at',
] as const;

/** The periods that start from a day's closing mark. */
export type DatedPeriod = Exclude<Period, 'issue'>;

/** What the database knows of a painting, in cents of its listing currency. Null where there is nothing. */
export type Facts = Pick<PaintingRecord, (typeof stored)[number]> &
  Record<`mark_${DatedPeriod}`, number | null> &
  Record<'bid' | 'ask' | 'listed' | 'unsold' | 'volume' | 'valuation' | 'income', number | null> &
  Record<'holders' | 'own_parts', number | null> & { artist: string; valued_on: string | null };

/** The day whose closing mark each period starts from. */
export function baseDays(now: number): Record<DatedPeriod, number> {
  const today = dayOf(now);
  return {
    day: today - 1,
    week: today - 7,
    month: today - 30,
    quarter: today - 90,
    ytd: dayOf(Date.UTC(new Date(now).getUTCFullYear(), 0, 0)),
    year: today - 365,
  };
}

function latestValuation(column: 'part_price' | 'day'): RawBuilder<unknown> {
  return sql`(select ${sql.ref(column)} from valuations where painting_id = p.id order by day desc limit 1)`;
}

/** In catalogue order. One statement, so that all are of one instant; each subquery seeks in an index by painting. */
export async function readFacts(
  context: Context,
  memberId: string,
  ids?: readonly string[],
): Promise<Facts[]> {
  const now = context.clock.now();
  const open = sql`from orders where painting_id = p.id and ${await onBook(context)}`;
  const earlierMarks = Object.entries(baseDays(now)).map(
    ([period, day]) => sql`(
      select price from closing_marks where painting_id = p.id and day <= ${day} order by day desc limit 1
    ) as ${sql.id(`mark_${period}`)}`,
  );
  const { rows } = await sql<Facts>`
    select ${sql.join(stored.map((column) => sql.ref(`p.${column}`)))}, artists.name as artist,
      ${sql.join(earlierMarks)},
      (select max(price) ${open} and side = 'BID') as bid,
      (select min(price) ${open} and side = 'ASK') as ask,
      (select sum(open_parts) ${open} and side = 'ASK') as listed,
      (select available from balances where owner = ${ISSUER} and asset = p.id) as unsold,
      (select available + held from balances where owner = ${memberId} and asset = p.id) as own_parts,
      (select sum(holders) from holder_counts where painting_id = p.id) as holders,
      ${latestValuation('part_price')} as valuation,
      ${latestValuation('day')} as valued_on,
      (
        select sum(price * parts) from trades
        where painting_id = p.id and at > ${now - VOLUME_DAYS * DAY_MS}
          and (trades.ask is not null or p.market <> ${Market.resale})
      ) as volume,
      (
        select sum(amount) from dividends
        where painting_id = p.id and at > ${now - INCOME_DAYS * DAY_MS}
          and not exists (select 1 from dividend_reversals where dividend = dividends.reference)
      ) as income
    from paintings as p join artists on artists.id = p.artist_id
    ${ids ? sql`where p.id in (${sql.join(ids)})` : sql``}
    order by p.number`.execute(context.db);
  return rows;
}
