import { sql } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import type { Trouble } from '#shared/office/commands/payouts.ts';
import { MAX_COUNT } from '#shared/office/fields.ts';

/** Refunds that are not through and payments whose provider last gave no answer, and incidents. */
const troubles = sql`(
  select 0 as is_incident, created_at as since, null as incident, reference, payments.state, provider, provider_id,
    problem, case when problem is not null then problem_fr end as problem_fr
  from payments join purchases on reference = purchase where payments.state = 'REFUNDING' or problem is not null
  union all
  select 1, incidents.at, id, purchase, state, incidents.provider,
    case when purchase is null then subject else provider_id end, incidents.problem, incidents.problem_fr
  from payment_incidents as incidents left join payments on purchase = subject where dismissed_at is null
) as troubles`;

/** Payments, then incidents. Each oldest first. */
export async function paymentsInTrouble(
  { db }: Context,
  { limit, offset } = { limit: MAX_COUNT, offset: 0 },
): Promise<Trouble[]> {
  const { rows } = await sql<Trouble>`
    select incident, reference, state, provider, provider_id, problem, problem_fr from ${troubles}
    order by is_incident, since, problem, reference, incident limit ${limit} offset ${offset}`.execute(db);
  return rows;
}

export async function countTroubles({ db }: Context): Promise<number> {
  const { rows } = await sql<{ total: number }>`select count(*) as total from ${troubles}`.execute(db);
  return rows[0]?.total ?? 0;
}
