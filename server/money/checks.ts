import { sql } from 'kysely';
import { CONSIGNOR_PREFIX, ISSUER } from '#server/ledger/accounts.ts';
import { postings, type Check } from '#server/ledger/check.ts';
import { Market } from '#shared/parts.ts';

export const holdChecks: readonly Check[] = [
  {
    name: {
      en: 'What is held belongs to something under way',
      fr: 'Ce qui est bloqué correspond à une opération en cours',
    },
    recorded: sql`
      select ${ISSUER} || ' ' || painting_id as subject, parts as amount from purchases
      where state = 'RESERVED' and market = ${Market.primary}
      union all select member_id || ' ' || currency, total from purchases
      where state = 'RESERVED' and payment_method = 'smart_amount'
      union all select member_id || ' ' || currency, amount from withdrawals where state = 'PENDING'
      union all select ${CONSIGNOR_PREFIX} || consignor_id || ' ' || currency, amount from payouts
      where state = 'PENDING' and consignor_id is not null
      union all select coalesce(member_id, ${ISSUER}) || ' ' || painting_id, open_parts + pinned_parts from orders
      where side = 'ASK'
      union all select giver_id || ' ' || painting_id, parts from gifts where state = 'PENDING'
      union all select member_id || ' ' || currency, funds from orders join members on members.id = member_id
      where side = 'BID'`,
    expected: sql`select owner || ' ' || asset as subject, amount from ${postings} where book = 'held'`,
  },
];
