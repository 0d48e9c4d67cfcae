import { sql } from 'kysely';
import { platform, PLATFORM } from '#server/ledger/accounts.ts';
import { postings, type Check } from '#server/ledger/check.ts';
import { payable } from '#server/money/consignors/consignors.ts';
import { issuerEarnings } from './consign.ts';

export const consignmentChecks: readonly Check[] = [
  {
    name: {
      en: 'Consignors were credited with what their paintings earned',
      fr: 'Les déposants ont été crédités des recettes de leurs tableaux',
    },
    recorded: sql`
      select consignor_id || ' ' || painting_id as subject, gross as amount from consignor_lines
      where painting_id is not null`,
    expected: sql`
      select consignor_id || ' ' || painting_id as subject, gross as amount
      from ${issuerEarnings} join consignments using (painting_id)`,
  },
  {
    name: {
      en: 'Consignors’ statements add up to what they are owed',
      fr: 'Les relevés des déposants donnent ce qui leur est dû',
    },
    recorded: sql`select consignor_id || ' ' || currency as subject, gross - commission as amount from consignor_lines`,
    expected: sql`select consignor_id || ' ' || currency as subject, amount from ${payable}`,
  },
  {
    name: {
      en: 'The house received the commissions on consignors’ statements',
      fr: 'La maison a reçu les commissions portées sur les relevés des déposants',
    },
    recorded: sql`select currency as subject, commission as amount from consignor_lines`,
    expected: sql`
      select asset as subject, amount from ${postings} where owner = ${PLATFORM} and book = ${platform.commissions.book}`,
  },
];
