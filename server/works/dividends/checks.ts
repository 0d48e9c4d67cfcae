import { sql } from 'kysely';
import { platform, PLATFORM } from '#server/ledger/accounts.ts';
import { postings, type Check } from '#server/ledger/check.ts';

export const dividendChecks: readonly Check[] = [
  {
    name: 'Each dividend’s shares add up to it',
    recorded: sql`select reference as subject, amount from dividends`,
    expected: sql`
      select dividend as subject, amount from dividend_shares
      union all select reference, issuer_amount from dividends`,
  },
  {
    name: 'Dividends reached their holders and the issuer',
    recorded: sql`
      select dividend || ' ' || member_id as subject, paid as amount from dividend_shares
      union all select reference || ' ' || ${platform.issuerDividends.book}, issuer_amount from dividends
      union all select reference || ' ' || ${platform.dividends.book}, -amount from dividends`,
    expected: sql`
      select reference || ' ' || case when owner = ${PLATFORM} then book else owner end as subject, amount
      from ${postings} join ledger_entries on id = entry_id
      where kind = 'dividend' and book <> ${platform.exchange.book}`,
  },
];
