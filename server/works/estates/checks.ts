import { sql } from 'kysely';
import type { Check } from '#server/ledger/check.ts';
import { INHERITANCE_PREFIX } from '#shared/estates/reference.ts';

export const estateChecks: readonly Check[] = [
  {
    name: {
      en: 'Inheritances equal the parts that they moved',
      fr: 'Les héritages correspondent aux parts transmises',
    },
    recorded: sql`
      select reference || ' ' || estate_id as subject, -parts as amount from inherited_parts
      union all select reference || ' ' || member_id, parts from inherited_parts`,
    expected: sql`
      select reference || ' ' || member_id as subject, parts as amount from part_movements
      where reference like ${`${INHERITANCE_PREFIX}-%`}`,
  },
];
