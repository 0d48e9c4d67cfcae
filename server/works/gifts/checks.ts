import { sql } from 'kysely';
import type { Check } from '#server/ledger/check.ts';
import { GIFT_PREFIX } from '#shared/gifts.ts';

export const giftChecks: readonly Check[] = [
  {
    name: {
      en: 'Accepted gifts equal the parts that they moved',
      fr: 'Les dons acceptés égalent les parts qu’ils ont transmises',
    },
    recorded: sql`
      select reference || ' ' || giver_id as subject, -parts as amount from gifts where state = 'ACCEPTED'
      union all select reference || ' ' || recipient_id, parts from gifts where state = 'ACCEPTED'`,
    expected: sql`
      select reference || ' ' || member_id as subject, parts as amount from part_movements
      where reference like ${`${GIFT_PREFIX}-%`}`,
  },
];
