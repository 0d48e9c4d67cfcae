import { sql } from 'kysely';
import { platform, PLATFORM } from '#server/ledger/accounts.ts';
import { postings, type Check } from '#server/ledger/check.ts';

export const depositChecks: readonly Check[] = [
  {
    name: {
      en: 'Credited transfers equal their deposits',
      fr: 'Les virements crédités égalent leurs dépôts',
    },
    recorded: sql`select reference || ' ' || member_id as subject, amount from bank_credits`,
    expected: sql`
      select reference || ' ' || to_owner as subject, amount
      from ledger_transfers join ledger_entries on id = entry_id
      where reference in (select reference from bank_credits)`,
  },
  {
    name: {
      en: 'A bank reference is credited again only after its reversal',
      fr: 'Une référence bancaire n’est recréditée qu’après son annulation',
    },
    recorded: sql`
      select bank_reference as subject, 1 as amount from bank_credits as earlier
      where exists (select 1 from bank_credits where bank_reference = earlier.bank_reference and attempt > earlier.attempt)
      and not exists (select 1 from corrections where deposit = earlier.reference)`,
    expected: sql`select '' as subject, 0 as amount`,
  },
  {
    name: {
      en: 'Reversals equal the deposits that they reverse',
      fr: 'Les annulations égalent les dépôts qu’elles annulent',
    },
    recorded: sql`select deposit || ' ' || member_id as subject, -amount as amount from corrections where deposit is not null`,
    expected: sql`
      select reference || ' ' || member_id as subject, amount from bank_credits
      where reference in (select deposit from corrections)`,
  },
  {
    name: { en: 'Corrections equal their entries', fr: 'Les corrections égalent leurs écritures' },
    recorded: sql`
      select reference || ' ' || case when deposit is null then ${platform.adjustments.book} else ${platform.bank.book} end
        as subject, amount
      from corrections`,
    expected: sql`
      select reference || ' ' || book as subject, -amount as amount from ${postings} join ledger_entries on id = entry_id
      where owner = ${PLATFORM}
      and (book = ${platform.adjustments.book} or (book = ${platform.bank.book} and kind = 'deposit-reversal'))`,
  },
  {
    name: {
      en: 'Corrections are in their members’ histories, and name what they reverse',
      fr: 'Les corrections figurent dans l’historique du membre, et nomment ce qu’elles annulent',
    },
    recorded: sql`
      select reference || ' ' || member_id || ' ' || coalesce(deposit, 'adjustment') as subject, abs(amount) as amount
      from corrections`,
    expected: sql`
      select own.reference || ' ' || own.member_id || ' ' || coalesce(undone.reference, 'adjustment') as subject,
        own.total as amount
      from activity as own left join activity as undone on undone.member_id = own.member_id and undone.seq = own.reverses
      where own.kind in ('DEPOSIT_REVERSAL', 'ADJUSTMENT')`,
  },
];
