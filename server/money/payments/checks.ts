import { sql } from 'kysely';
import { platform, PLATFORM } from '#server/ledger/accounts.ts';
import { postings, type Check } from '#server/ledger/check.ts';

/** The payments that passed through the ledger, which knows only our currencies. */
const booked = sql`(
  select payment_method, payments.state, collected, taken_back, fees,
    case collected_currency when 'EUR' then 'EURO' else 'USD' end as asset
  from payments join purchases on reference = purchase
  where collected_currency in ('EUR', 'USD')
) as booked`;

export const paymentChecks: readonly Check[] = [
  {
    name: {
      en: 'Providers hold what was paid, less what went back, their fees and their transfers to the bank',
      fr: 'Les prestataires détiennent ce qui a été payé, moins les reprises, leurs frais et leurs virements à la banque',
    },
    recorded: sql`
      select payment_method || ' ' || currency as subject, total as amount from purchases
      where state = 'COMPLETED' and payment_method <> 'smart_amount'
      union all select payment_method || ' ' || asset, collected from ${booked} where state <> 'PAID'
      union all select payment_method || ' ' || asset, -taken_back - fees from ${booked}
      union all select kind || ' ' || currency, -bank_matches.amount from bank_matches join bank_lines on id = line_id
      where kind in ('card', 'paypal')`,
    expected: sql`
      select book || ' ' || asset as subject, -amount as amount from ${postings}
      where owner = ${PLATFORM} and book in (${platform.card.book}, ${platform.paypal.book})`,
  },
  {
    name: {
      en: 'Refunds under way equal what is owed to payers',
      fr: 'Les remboursements en cours égalent ce qui est dû aux payeurs',
    },
    recorded: sql`select asset as subject, collected - taken_back as amount from ${booked} where state = 'REFUNDING'`,
    expected: sql`
      select asset as subject, amount from ${postings} where owner = ${PLATFORM} and book = ${platform.refunds.book}`,
  },
  {
    name: { en: 'The house bore the providers’ fees', fr: 'La maison a supporté les frais des prestataires' },
    recorded: sql`select asset as subject, fees as amount from ${booked}`,
    expected: sql`
      select asset as subject, -amount as amount from ${postings}
      where owner = ${PLATFORM} and book = ${platform.providerFees.book}`,
  },
  {
    name: {
      en: 'Parts taken back were credited at what they cost',
      fr: 'Les parts reprises ont été créditées à leur coût',
    },
    // Their share of the total, with half a cent rounded up.
    recorded: sql`
      select currency as subject, (2 * total * chargebacks.parts + purchases.parts) / (2 * purchases.parts) as amount
      from chargebacks join purchases on reference = purchase`,
    expected: sql`
      select asset as subject, -amount as amount from ${postings}
      where owner = ${PLATFORM} and book = ${platform.buybacks.book}`,
  },
  {
    name: {
      en: 'Payments collected equal their completed purchases',
      fr: 'Les paiements encaissés égalent leurs achats aboutis',
    },
    recorded: sql`select purchase as subject, collected as amount from payments where state = 'PAID'`,
    expected: sql`
      select reference as subject, total as amount from purchases join payments on purchase = reference
      where purchases.state = 'COMPLETED'`,
  },
];
