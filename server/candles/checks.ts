import { sql, type RawBuilder } from 'kysely';
import { HOUR_MS } from '#shared/time.ts';
import type { Check } from '../audit/check.ts';

const FIGURES = ['first_seq', 'last_seq', 'high', 'low', 'parts'];

function figuresOf(hours: RawBuilder<unknown>): RawBuilder<unknown> {
  const each = FIGURES.map(
    (figure) => sql`
      select painting_id || ' ' || hour_start || ${sql.lit(` ${figure}`)} as subject, ${sql.ref(figure)} as amount
      from hours`,
  );
  return sql`with hours as (${hours}) ${sql.join(each, sql` union all `)}`;
}

export const candleChecks: readonly Check[] = [
  {
    name: 'Hourly candles are those of their trades',
    recorded: figuresOf(sql`select * from hourly_candles`),
    expected: figuresOf(sql`
      select painting_id, at - at % ${sql.lit(HOUR_MS)} as hour_start, min(seq) as first_seq, max(seq) as last_seq,
        max(price) as high, min(price) as low, sum(parts) as parts
      from trades group by 1, 2`),
  },
];
