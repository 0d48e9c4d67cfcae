import { sql } from 'kysely';
import { platform, PLATFORM } from '#server/ledger/accounts.ts';
import { postings, type Check } from '#server/ledger/check.ts';
import { moneyState } from './money.ts';

const isDecidedFor = sql`voted_parts * quorum_denominator >= eligible_parts * quorum_numerator
  and accepted_parts * majority_denominator >= voted_parts * majority_numerator`;

export const offerChecks: readonly Check[] = [
  {
    name: {
      en: 'Offers equal the money that is kept for them',
      fr: 'Les offres égalent l’argent conservé pour elles',
    },
    recorded: sql`select currency as subject, amount from offers where ${moneyState} in ('held', 'owed')`,
    expected: sql`
      select asset as subject, amount from ${postings} where owner = ${PLATFORM} and book = ${platform.offers.book}`,
  },
  {
    name: { en: 'Offers’ tallies equal their votes', fr: 'Le décompte des offres égale leurs votes' },
    recorded: sql`
      select reference || ' eligible' as subject, eligible_parts as amount from offers
      union all select reference || ' voted', voted_parts from offers
      union all select reference || ' accepted', accepted_parts from offers`,
    expected: sql`
      select offer || ' eligible' as subject, parts as amount from offer_voters join offers on reference = offer
      where member_id <> coalesce(buyer_id, '')
      union all select offer || ' voted', parts from offer_voters where accept is not null
      union all select offer || ' accepted', parts from offer_voters where accept = 1`,
  },
  {
    name: {
      en: 'Offers are accepted as their terms say',
      fr: 'Les offres sont acceptées selon leurs conditions',
    },
    recorded: sql`select reference as subject, 1 as amount from offers where state in ('ACCEPTED', 'SETTLED')`,
    expected: sql`
      select reference as subject, 1 as amount from offers
      where closed_at is not null and withdrawn_at is null and ${isDecidedFor}`,
  },
  {
    name: {
      en: 'A painting is halted while its offer stands',
      fr: 'Un tableau est suspendu tant que son offre est en cours',
    },
    recorded: sql`select reference as subject, 1 as amount from offers where state in ('OPEN', 'ACCEPTED')`,
    expected: sql`
      select offer as subject, 1 as amount from paintings where offer is not null and halt_reason is not null`,
  },
];
