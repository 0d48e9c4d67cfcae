import type { Context } from '#server/platform/context.ts';
import type { PaymentRecord } from './tables.ts';

export interface Trouble extends Pick<PaymentRecord, 'provider' | 'provider_id' | 'state' | 'problem'> {
  readonly reference: string;
}

/** Refunds that are not through, and payments whose provider last gave no answer. Oldest first. */
export function paymentsInTrouble({ db }: Context): Promise<Trouble[]> {
  return db
    .selectFrom('payments')
    .innerJoin('purchases', 'reference', 'purchase')
    .select(['reference', 'provider', 'provider_id', 'payments.state', 'problem'])
    .where((row) => row.or([row('payments.state', '=', 'REFUNDING'), row('problem', 'is not', null)]))
    .orderBy('created_at')
    .execute();
}
