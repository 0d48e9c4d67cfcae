import { sql } from 'kysely';
import { platform, PLATFORM } from '#server/ledger/accounts.ts';
import { isMoney, postings, type Check } from '#server/ledger/check.ts';
import { heldPayments } from '../primary/payments.ts';

export const tradingChecks: readonly Check[] = [
  {
    name: { en: 'Trades add up to members’ holdings', fr: 'Les échanges donnent les positions des membres' },
    recorded: sql`
      select buyer_id || ' ' || painting_id as subject, parts as amount from trades
      union all select seller_id || ' ' || painting_id, -parts from trades where seller_id is not null
      union all select member_id || ' ' || painting_id, -chargebacks.parts from chargebacks join purchases on reference = purchase
      union all select member_id || ' ' || painting_id, parts from part_movements`,
    expected: sql`
      select owner || ' ' || asset as subject, amount from ${postings} join members on members.id = owner
      where not ${isMoney}`,
  },
  {
    name: { en: 'Completed purchases equal their trades', fr: 'Les achats aboutis égalent leurs échanges' },
    recorded: sql`select reference as subject, amount from purchases where state = 'COMPLETED'`,
    expected: sql`select purchase as subject, price * parts as amount from trades`,
  },
  {
    name: {
      en: 'The issuer and the operator received what purchases paid',
      fr: 'L’émetteur et la maison ont reçu ce que les achats ont payé',
    },
    recorded: sql`
      select ${platform.proceeds.book} || ' ' || currency as subject, price * parts as amount
      from trades join paintings on id = painting_id where seller_id is null
      union all select ${platform.fees.book} || ' ' || currency, seller_fee from trades join paintings on id = painting_id
      union all select ${platform.fees.book} || ' ' || listing_currency, fee from purchases where state = 'COMPLETED'
      union all select ${platform.proceeds.book} || ' ' || paintings.currency, -amount from ${heldPayments}
      union all select ${platform.fees.book} || ' ' || paintings.currency, -fee from ${heldPayments}`,
    expected: sql`
      select book || ' ' || asset as subject, amount from ${postings}
      where owner = ${PLATFORM} and book in (${platform.proceeds.book}, ${platform.fees.book})`,
  },
  {
    name: {
      en: 'Orders agree with their reservations and trades',
      fr: 'Les ordres concordent avec leurs réservations et leurs échanges',
    },
    recorded: sql`
      select reference || ' reserved' as subject, pinned_parts as amount from orders
      union all select reference || ' filled', filled_parts from orders`,
    expected: sql`
      select ask || ' reserved' as subject, pins.parts as amount from pins join purchases on reference = purchase
      where state = 'RESERVED'
      union all select ask || ' filled', parts from trades where ask is not null
      union all select bid || ' filled', parts from purchases where bid is not null`,
  },
  {
    name: { en: 'Debts equal the receivables', fr: 'Les dettes égalent les créances' },
    recorded: sql`select currency as subject, owed as amount from members`,
    expected: sql`
      select asset as subject, -amount as amount from ${postings}
      where owner = ${PLATFORM} and book = ${platform.receivables.book}`,
  },
];
