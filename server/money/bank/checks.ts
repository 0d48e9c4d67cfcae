import { sql } from 'kysely';
import { platform, PLATFORM } from '#server/ledger/accounts.ts';
import { postings, type Check } from '#server/ledger/check.ts';
import { MOVEMENT_ENTRY } from './booking.ts';

export const bankChecks: readonly Check[] = [
  {
    name: {
      en: 'Matched bank lines equal what they are matched to',
      fr: 'Les lignes bancaires rapprochées égalent leur contrepartie',
    },
    recorded: sql`select 'line ' || id as subject, amount from bank_lines where waits is null`,
    expected: sql`select 'line ' || line_id as subject, amount from bank_matches`,
  },
  {
    name: {
      en: 'Charges and transfers booked from bank lines equal their entries',
      fr: 'Les frais et virements issus des lignes bancaires égalent leurs écritures',
    },
    recorded: sql`
      select currency as subject, bank_matches.amount from bank_matches join bank_lines on id = line_id
      where reference like 'BNK-%'`,
    expected: sql`
      select asset as subject, -amount as amount from ${postings} join ledger_entries on id = entry_id
      where owner = ${PLATFORM} and book = ${platform.bank.book} and kind = ${MOVEMENT_ENTRY}`,
  },
];
