import { sql } from 'kysely';
import type { Check } from '#server/ledger/check.ts';
import { Market } from '#shared/parts.ts';
import { LEAST_WEIGHT, PARTS_PER_WEIGHT } from './marks.ts';

const share = sql.raw(`(total_parts + ${PARTS_PER_WEIGHT - 1}) / ${PARTS_PER_WEIGHT}`);
const [least, resale] = [sql.lit(LEAST_WEIGHT), sql.lit(Market.resale)];

export const priceChecks: readonly Check[] = [
  {
    name: {
      en: 'Last prices are those of the last trades',
      fr: 'Les derniers prix sont ceux des derniers échanges',
    },
    recorded: sql`select id || ' ' || trade_count as subject, last_price as amount from paintings where trade_count > 0`,
    expected: sql`
      select painting_id || ' ' || seq as subject, price as amount from trades
      where (painting_id, seq) in (select painting_id, max(seq) from trades group by painting_id)`,
  },
  {
    name: {
      en: 'Marks are the middle prices of the latest trades',
      fr: 'Les cours sont les prix médians des derniers échanges',
    },
    recorded: sql`select id as subject, mark as amount from paintings`,
    // The base price counts as the oldest trade, large enough to fill any weight.
    expected: sql`
      with weighed as (
        select id, base_price, mark_from, case when ${share} > ${least} then ${share} else ${least} end as weight
        from paintings where market = ${resale}
      ), ranked as (
        select id, weight, price, parts, sum(parts) over (partition by id order by seq desc) - parts as newer from (
          select id, weight, seq, price, parts from weighed join trades on painting_id = id and seq >= mark_from
          union all select id, weight, 0, base_price, weight from weighed
        ) as all_trades
      ), summed as (
        select id, weight, price, sum(case when newer + parts > weight then weight - newer else parts end)
          over (partition by id order by price) as upto
        from ranked where newer < weight
      )
      select id as subject, min(price) as amount from summed where 2 * upto >= weight group by id
      union all select id, issue_price from paintings where market <> ${resale}`,
  },
];
