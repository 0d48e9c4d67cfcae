import { sql } from 'kysely';
import { platform, PLATFORM } from '#server/ledger/accounts.ts';
import { postings, type Check } from '#server/ledger/check.ts';

const refundsDue = sql`(
  select payment_method, collected, case collected_currency when 'EUR' then 'EURO' else 'USD' end as asset
  from payments join purchases on reference = purchase
  where payments.state = 'REFUNDING' and collected_currency in ('EUR', 'USD')
) as due`;

export const paymentChecks: readonly Check[] = [
  {
    name: 'Providers hold what purchases paid and refunds await, less chargebacks',
    recorded: sql`
      select payment_method || ' ' || currency as subject, total as amount from purchases
      where state = 'COMPLETED' and payment_method <> 'smart_amount'
      union all select payment_method || ' ' || asset, collected from ${refundsDue}
      union all select payment_method || ' ' || currency, -total from chargebacks join purchases on reference = purchase
      where reversed_at is null`,
    expected: sql`
      select book || ' ' || asset as subject, -amount as amount from ${postings}
      where owner = ${PLATFORM} and book in (${platform.card.book}, ${platform.paypal.book})`,
  },
  {
    name: 'Refunds under way equal what is owed to payers',
    recorded: sql`select asset as subject, collected as amount from ${refundsDue}`,
    expected: sql`
      select asset as subject, amount from ${postings} where owner = ${PLATFORM} and book = ${platform.refunds.book}`,
  },
  {
    name: 'Payments collected equal their completed purchases',
    recorded: sql`select purchase as subject, collected as amount from payments where state = 'PAID'`,
    expected: sql`
      select reference as subject, total as amount from purchases join payments on purchase = reference
      where purchases.state = 'COMPLETED'`,
  },
];
