import type { Context } from '#server/platform/context.ts';
import type { Trouble } from '#shared/office/commands/payouts.ts';

/** Refunds that are not through and payments whose provider last gave no answer, then incidents. Each oldest first. */
export async function paymentsInTrouble({ db }: Context): Promise<Trouble[]> {
  const payments = await db
    .selectFrom('payments')
    .innerJoin('purchases', 'reference', 'purchase')
    .select(['reference', 'provider', 'provider_id', 'payments.state', 'problem'])
    .where((row) => row.or([row('payments.state', '=', 'REFUNDING'), row('problem', 'is not', null)]))
    .orderBy('created_at')
    .execute();
  const incidents = await db
    .selectFrom('payment_incidents as incidents')
    .leftJoin('payments', 'purchase', 'subject')
    .select(['id as incident', 'purchase as reference', 'incidents.provider', 'state', 'incidents.problem'])
    .select(['provider_id', 'subject'])
    .where('dismissed_at', 'is', null)
    .orderBy('at')
    .orderBy('incidents.problem')
    .execute();
  return [
    ...payments.map((payment) => ({ ...payment, incident: null })),
    ...incidents.map(({ subject, ...incident }) =>
      incident.reference === null ? { ...incident, provider_id: subject } : incident,
    ),
  ];
}
