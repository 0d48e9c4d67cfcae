import { sql } from 'kysely';
import { platform, PLATFORM } from '#server/ledger/accounts.ts';
import { postings, type Check } from '#server/ledger/check.ts';

const { dividends: source, dividendsDue, issuerDividends, exchange, receivables } = platform;

export const dividendChecks: readonly Check[] = [
  {
    name: {
      en: 'Each dividend’s shares add up to it',
      fr: 'Les quotes-parts de chaque dividende en donnent le total',
    },
    recorded: sql`select reference as subject, amount from dividends`,
    expected: sql`
      select dividend as subject, amount from dividend_shares
      union all select reference, issuer_amount from dividends
      union all select task, task_steps.amount from task_steps join dividends on reference = task`,
  },
  {
    name: {
      en: 'Dividends reached their holders and the issuer',
      fr: 'Les dividendes sont parvenus aux détenteurs et à l’émetteur',
    },
    recorded: sql`
      select dividend || ' ' || member_id as subject, paid as amount from dividend_shares
      union all select reference || ' ' || ${issuerDividends.book}, issuer_amount from dividends
      union all select reference || ' ' || ${source.book}, -amount from dividends`,
    expected: sql`
      select reference || ' ' || case when owner = ${PLATFORM} then book else owner end as subject, amount
      from ${postings} join ledger_entries on id = entry_id
      where kind = 'dividend' and book <> ${exchange.book}
      and not (book = ${dividendsDue.book} and reference in (select task from task_steps))`,
  },
  {
    name: { en: 'Reversed dividends came back whole', fr: 'Les dividendes annulés sont revenus en entier' },
    recorded: sql`
      select reversals.reference as subject, amount
      from dividend_reversals as reversals join dividends on dividends.reference = dividend`,
    expected: sql`
      select reference as subject, amount from ${postings} join ledger_entries on id = entry_id
      where kind = 'dividend-reversal' and owner = ${PLATFORM} and book = ${source.book}
      union all select task, amount from task_steps join dividend_reversals on reference = task`,
  },
  {
    name: {
      en: 'Holders gave back, or owe, what a reversed dividend had paid them',
      fr: 'Les détenteurs ont rendu, ou doivent, ce qu’un dividende annulé leur avait versé',
    },
    recorded: sql`
      select reversal.reference as subject, income.total as amount from activity as reversal
      join activity as income on income.member_id = reversal.member_id and income.seq = reversal.reverses
      where reversal.kind = 'DIVIDEND_REVERSAL'`,
    expected: sql`
      select reference as subject, -amount as amount from ${postings} join ledger_entries on id = entry_id
      where kind = 'dividend-reversal' and (owner <> ${PLATFORM} or book = ${receivables.book})`,
  },
];
