import { sql } from 'kysely';
import type { Check } from '../audit/check.ts';
import { platform, PLATFORM } from '../ledger/accounts.ts';

/** The withdrawals' part of what is held. */
export const heldForWithdrawals = sql`
  select member_id || ' ' || currency as subject, amount from withdrawals where state = 'PENDING'`;

export const withdrawalChecks: readonly Check[] = [
  {
    name: 'Approved withdrawals equal what left for the bank',
    recorded: sql`select reference || ' ' || member_id as subject, amount from withdrawals where state = 'APPROVED'`,
    expected: sql`
      select reference || ' ' || from_owner as subject, amount
      from ledger_transfers join ledger_entries on id = entry_id
      where kind = 'withdrawal' and to_owner = ${PLATFORM} and to_book = ${platform.bank.book}`,
  },
  {
    name: 'Withdrawals are in their members’ histories',
    recorded: sql`
      select reference || ' PENDING' as subject, amount from withdrawals
      union all select reference || ' ' || state, amount from withdrawals where state <> 'PENDING'`,
    expected: sql`select reference || ' ' || status as subject, total as amount from activity where kind = 'WITHDRAWAL'`,
  },
  {
    name: 'Credited transfers equal their deposits',
    recorded: sql`select reference || ' ' || member_id as subject, amount from bank_credits`,
    expected: sql`
      select reference || ' ' || to_owner as subject, amount
      from ledger_transfers join ledger_entries on id = entry_id
      where reference in (select reference from bank_credits)`,
  },
];
