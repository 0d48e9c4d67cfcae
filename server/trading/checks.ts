import { sql } from 'kysely';
import { isMoney, postings, type Check } from '../audit/check.ts';
import { ISSUER, platform, PLATFORM } from '../ledger/accounts.ts';

export const tradingChecks: readonly Check[] = [
  {
    name: 'What is held belongs to something under way',
    recorded: sql`
      select ${ISSUER} || ' ' || painting_id as subject, parts as amount from purchases where state = 'RESERVED'
      union all select member_id || ' ' || currency, total from purchases where state = 'RESERVED'`,
    expected: sql`select owner || ' ' || asset as subject, amount from ${postings} where book = 'held'`,
  },
  {
    name: 'Trades add up to members’ holdings',
    recorded: sql`
      select buyer_id || ' ' || painting_id as subject, parts as amount from trades
      union all select seller_id || ' ' || painting_id, -parts from trades where seller_id is not null`,
    expected: sql`
      select owner || ' ' || asset as subject, amount from ${postings} join members on members.id = owner
      where not ${isMoney}`,
  },
  {
    name: 'Completed purchases equal their trades',
    recorded: sql`select reference as subject, amount from purchases where state = 'COMPLETED'`,
    expected: sql`select purchase as subject, price * parts as amount from trades`,
  },
  {
    name: 'The issuer and the operator received what purchases paid',
    recorded: sql`
      select ${platform.proceeds.book} || ' ' || listing_currency as subject, amount from purchases where state = 'COMPLETED'
      union all select ${platform.fees.book} || ' ' || listing_currency, fee from purchases where state = 'COMPLETED'`,
    expected: sql`
      select book || ' ' || asset as subject, amount from ${postings}
      where owner = ${PLATFORM} and book in (${platform.proceeds.book}, ${platform.fees.book})`,
  },
  {
    name: 'Reference prices are those of the last trades',
    recorded: sql`select id || ' ' || trade_count as subject, reference_price as amount from paintings where trade_count > 0`,
    expected: sql`
      select painting_id || ' ' || seq as subject, price as amount from trades
      where (painting_id, seq) in (select painting_id, max(seq) from trades group by painting_id)`,
  },
  {
    name: 'Monthly prices are those of each month’s last trade',
    recorded: sql`select painting_id || ' ' || trade_seq as subject, price as amount from monthly_prices`,
    expected: sql`
      select trades.painting_id || ' ' || seq as subject, trades.price as amount
      from trades join monthly_prices on monthly_prices.painting_id = trades.painting_id and trade_seq = seq`,
  },
];
