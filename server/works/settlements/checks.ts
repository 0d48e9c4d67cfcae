import { sql } from 'kysely';
import { platform, PLATFORM } from '#server/ledger/accounts.ts';
import { isMoney, postings, type Check } from '#server/ledger/check.ts';

const { costsDue, costPayouts, exchange, issuerSettlements, retired, settlementsDue } = platform;

export const settlementChecks: readonly Check[] = [
  {
    name: {
      en: 'Each settlement’s costs and shares add up to its price',
      fr: 'Les frais et les quotes-parts de chaque règlement font son prix',
    },
    recorded: sql`select reference as subject, amount from settlements`,
    expected: sql`
      select settlement as subject, amount from settlement_shares
      union all select settlement, amount from settlement_costs
      union all select reference, issuer_amount from settlements
      union all select task, task_steps.amount from task_steps join settlements on reference = task`,
  },
  {
    name: {
      en: 'Settlements reached their holders, the issuer and their creditors',
      fr: 'Les règlements sont parvenus aux détenteurs, à l’émetteur et aux créanciers',
    },
    recorded: sql`
      select settlement || ' ' || member_id as subject, paid as amount from settlement_shares
      union all select settlement || ' ' || ${costsDue.book}, amount from settlement_costs
      union all select reference || ' ' || ${issuerSettlements.book}, issuer_amount from settlements
      union all select reference || ' ' || case when offer is null then ${platform.bank.book} else ${platform.offers.book} end,
        -amount from settlements`,
    expected: sql`
      select reference || ' ' || case when owner = ${PLATFORM} then book else owner end as subject, amount
      from ${postings} join ledger_entries on id = entry_id
      where kind = 'settlement' and ${isMoney} and book <> ${exchange.book}
      and not (book = ${settlementsDue.book} and reference in (select task from task_steps))`,
  },
  {
    name: {
      en: 'A settled painting’s parts are all retired',
      fr: 'Les parts d’un tableau réglé sont toutes annulées',
    },
    recorded: sql`
      select painting_id as subject, total_parts as amount from settlements join paintings on id = painting_id
      where reference not in (select task from task_steps)`,
    expected: sql`
      select asset as subject, amount from ${postings} where owner = ${PLATFORM} and book = ${retired.book}
      and asset in (select painting_id from settlements where reference not in (select task from task_steps))`,
  },
  {
    name: {
      en: 'The costs of settlements are owed until they are paid',
      fr: 'Les frais des règlements restent dus jusqu’à leur paiement',
    },
    recorded: sql`
      select ${costsDue.book} || ' ' || currency as subject, settlement_costs.amount
      from settlement_costs join settlements on reference = settlement
      union all select ${costsDue.book} || ' ' || currency, -amount from payouts
      where cost is not null and state <> 'REJECTED' and returned is null
      union all select ${costPayouts.book} || ' ' || currency, amount from payouts
      where cost is not null and state = 'PENDING'`,
    expected: sql`
      select book || ' ' || asset as subject, amount from ${postings}
      where owner = ${PLATFORM} and book in (${costsDue.book}, ${costPayouts.book})`,
  },
];
