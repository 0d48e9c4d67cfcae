import { sql, type RawBuilder } from 'kysely';
import type { Check } from '#server/ledger/check.ts';
import { EPOCH_SINCE_MONDAY_MS, intervals, WEEK_MS, type Interval } from '#shared/candles/periods.ts';
import { DAY_MS, HOUR_MS } from '#shared/time.ts';

const FIGURES = ['open', 'high', 'low', 'close', 'parts'];

const startOfTrade: Readonly<Record<Interval, RawBuilder<number>>> = {
  hour: sql`at - at % ${sql.lit(HOUR_MS)}`,
  day: sql`at - at % ${sql.lit(DAY_MS)}`,
  week: sql`at - (at + ${sql.lit(EPOCH_SINCE_MONDAY_MS)}) % ${sql.lit(WEEK_MS)}`,
  // The two engines share no arithmetic for months, so the candles say where theirs begin.
  month: sql`coalesce((
    select max(start) from candles where painting_id = trades.painting_id and span = 'month' and start <= at
  ), 0)`,
};

function figuresOf(candles: RawBuilder<unknown>): RawBuilder<unknown> {
  const each = FIGURES.map(
    (figure) => sql`
      select painting_id || ' ' || span || ' ' || start || ${sql.lit(` ${figure}`)} as subject,
        ${sql.ref(figure)} as amount
      from figures`,
  );
  return sql`with figures as (${candles}) ${sql.join(each, sql` union all `)}`;
}

const periods = intervals.map(
  (span) => sql`
    select painting_id, ${sql.lit(span)} as span, ${startOfTrade[span]} as start, min(seq) as first_seq,
      max(seq) as last_seq, max(price) as high, min(price) as low, sum(parts) as parts
    from trades group by 1, 3`,
);

function priceOf(column: string): RawBuilder<number> {
  return sql`(select price from trades where painting_id = periods.painting_id and seq = ${sql.ref(column)})`;
}

export const candleChecks: readonly Check[] = [
  {
    name: { en: 'Candles are those of their trades', fr: 'Les chandeliers sont ceux de leurs échanges' },
    recorded: figuresOf(sql`select * from candles`),
    expected: figuresOf(sql`
      select periods.*, ${priceOf('first_seq')} as "open", ${priceOf('last_seq')} as "close"
      from (${sql.join(periods, sql` union all `)}) as periods`),
  },
];
