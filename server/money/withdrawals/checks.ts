import { sql } from 'kysely';
import { platform, PLATFORM } from '#server/ledger/accounts.ts';
import { postings, type Check } from '#server/ledger/check.ts';

export const withdrawalChecks: readonly Check[] = [
  {
    name: {
      en: 'Approved withdrawals equal what left for the bank',
      fr: 'Les retraits approuvés égalent ce qui est parti en banque',
    },
    recorded: sql`select reference || ' ' || member_id as subject, amount from withdrawals where state = 'APPROVED'`,
    expected: sql`
      select reference || ' ' || from_owner as subject, amount
      from ledger_transfers join ledger_entries on id = entry_id
      where kind = 'withdrawal' and to_owner = ${PLATFORM} and to_book = ${platform.bank.book}`,
  },
  {
    name: {
      en: 'Payouts equal what left for the bank, or waits for it',
      fr: 'Les versements égalent ce qui est parti en banque, ou attend de partir',
    },
    recorded: sql`
      select reference || ' ' || ${platform.bank.book} as subject, amount from payouts
      where state = 'APPROVED' and returned is null
      union all select reference || ' ' || ${platform.housePayouts.book}, amount from payouts
      where state = 'PENDING' and consignor_id is null and offer is null and cost is null
      union all select reference || ' ' || ${platform.offerRefunds.book}, amount from payouts
      where state = 'PENDING' and offer is not null`,
    expected: sql`
      select reference || ' ' || book as subject, amount from ${postings} join ledger_entries on id = entry_id
      where reference in (select reference from payouts)
      and owner = ${PLATFORM} and book in (${platform.bank.book}, ${platform.housePayouts.book}, ${platform.offerRefunds.book})`,
  },
  {
    name: {
      en: 'Withdrawals are in their members’ histories',
      fr: 'Les retraits figurent dans l’historique de leur membre',
    },
    recorded: sql`
      select reference || ' PENDING' as subject, amount from withdrawals
      union all select reference || ' ' || state, amount from withdrawals where state <> 'PENDING'`,
    expected: sql`select reference || ' ' || status as subject, total as amount from activity where kind = 'WITHDRAWAL'`,
  },
  {
    name: {
      en: 'Payout batches equal their withdrawals',
      fr: 'Les lots de virements égalent leurs retraits',
    },
    recorded: sql`
      select reference || ' ' || currency as subject, total as amount from payout_batches
      union all select reference || ' transfers', transfers from payout_batches`,
    expected: sql`
      select batch || ' ' || currency as subject, amount from payout_items join withdrawals on reference = withdrawal
      union all select batch || ' transfers', 1 from payout_items
      union all select batch || ' ' || currency, amount from payouts where batch is not null
      union all select batch || ' transfers', 1 from payouts where batch is not null`,
  },
  {
    name: {
      en: 'Only a bank return releases a batched withdrawal',
      fr: 'Seul un retour de la banque libère un retrait mis en lot',
    },
    recorded: sql`select withdrawal as subject, 1 as amount from bank_returns where deposit is null`,
    expected: sql`
      select withdrawal as subject, 1 as amount from payout_items join ledger_entries on reference = withdrawal
      where kind = 'release'`,
  },
  {
    name: {
      en: 'Transfers returned after approval equal their deposits',
      fr: 'Les virements retournés après approbation égalent leurs dépôts',
    },
    recorded: sql`
      select deposit || ' ' || member_id as subject, amount from bank_returns join withdrawals on reference = withdrawal
      where deposit is not null and state = 'APPROVED'`,
    expected: sql`
      select reference || ' ' || to_owner as subject, amount
      from ledger_transfers join ledger_entries on id = entry_id
      where reference in (select deposit from bank_returns)`,
  },
];
