import { sql } from 'kysely';
import { postings, type Check } from './check.ts';

export const activityChecks: readonly Check[] = [
  {
    name: {
      en: 'Members’ histories add up to their wallets and holdings',
      fr: 'Les historiques des membres donnent leurs porte-monnaie et leurs positions',
    },
    recorded: sql`
      select member_id || ' ' || currency as subject, wallet_change as amount
      from activity join members on members.id = member_id
      union all select member_id || ' ' || painting_id, parts_change from activity where painting_id is not null`,
    expected: sql`select owner || ' ' || asset as subject, amount from ${postings} join members on members.id = owner`,
  },
  {
    name: { en: 'Members’ histories have no gap', fr: 'Les historiques des membres sont sans lacune' },
    recorded: sql`
      select id || ' rows' as subject, activity_count as amount from members
      union all select id || ' last row', activity_count from members`,
    expected: sql`
      select member_id || ' rows' as subject, count(*) as amount from activity group by member_id
      union all select member_id || ' last row', max(seq) from activity group by member_id`,
  },
];
