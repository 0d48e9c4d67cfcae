import { sql } from 'kysely';
import { platform, PLATFORM } from '#server/ledger/accounts.ts';
import { postings, type Check } from '#server/ledger/check.ts';
import { payable } from '#server/money/consignors/consignors.ts';
import { issuerEarnings } from './consign.ts';

export const consignmentChecks: readonly Check[] = [
  {
    name: 'Consignors were credited with what their paintings earned',
    recorded: sql`
      select consignor_id || ' ' || painting_id as subject, gross as amount from consignor_lines
      where painting_id is not null`,
    expected: sql`
      select consignor_id || ' ' || painting_id as subject, gross as amount
      from ${issuerEarnings} join consignments using (painting_id)`,
  },
  {
    name: 'Consignors’ statements add up to what they are owed',
    recorded: sql`select consignor_id || ' ' || currency as subject, gross - commission as amount from consignor_lines`,
    expected: sql`select consignor_id || ' ' || currency as subject, amount from ${payable}`,
  },
  {
    name: 'The house received the commissions on consignors’ statements',
    recorded: sql`select currency as subject, commission as amount from consignor_lines`,
    expected: sql`
      select asset as subject, amount from ${postings} where owner = ${PLATFORM} and book = ${platform.commissions.book}`,
  },
];
