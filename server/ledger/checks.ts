import { sql } from 'kysely';
import { platform, PLATFORM } from './accounts.ts';
import { isMoney, postings, type Check } from './check.ts';

export const ledgerChecks: readonly Check[] = [
  {
    name: {
      en: 'Balances equal the sum of their entries',
      fr: 'Les soldes égalent la somme de leurs écritures',
    },
    recorded: sql`
      select owner || ' available ' || asset as subject, available as amount from balances
      union all select owner || ' held ' || asset, held from balances`,
    expected: sql`select owner || ' ' || book || ' ' || asset as subject, amount from ${postings} where owner <> ${PLATFORM}`,
  },
  {
    name: {
      en: 'Holders are counted as their balances say',
      fr: 'Le nombre de détenteurs suit leurs soldes',
    },
    recorded: sql`select painting_id || ' ' || country as subject, holders as amount from holder_counts`,
    expected: sql`
      select asset || ' ' || coalesce(country, '') as subject, 1 as amount from balances join members on id = owner
      where not ${isMoney} and available + held > 0`,
  },
  {
    name: { en: 'Every entry moves something', fr: 'Chaque écriture porte un mouvement' },
    recorded: sql`select distinct 'entry ' || entry_id as subject, 1 as amount from ledger_transfers`,
    expected: sql`select 'entry ' || id as subject, 1 as amount from ledger_entries`,
  },
  {
    name: {
      en: 'Each painting’s parts are all owned, once',
      fr: 'Chaque part d’un tableau a un propriétaire, et un seul',
    },
    recorded: sql`select id as subject, total_parts as amount from paintings`,
    expected: sql`
      select asset as subject, amount from ${postings}
      where (owner <> ${PLATFORM} or book = ${platform.retired.book}) and not ${isMoney}`,
  },
];
