import type { Generated, Selectable } from 'kysely';
import type { PaymentState } from '#shared/contract/payments.ts';
import type { Provider, Report } from './provider.ts';

export interface PaymentTables {
  /** One for each card or PayPal purchase. Its state changes only under the lock of the purchase's painting. */
  payments: {
    purchase: string;
    provider: Provider['name'];
    /** Null until the provider has answered. */
    provider_id: string | null;
    state: PaymentState;
    /** A `Text`, as JSON. */
    reason: string | null;
    /** What the provider really took, in an ISO currency that may not be one of ours. */
    collected: number | null;
    collected_currency: string | null;
    /** The provider's `Funds` as they were last booked, in that currency. */
    taken_back: Generated<number>;
    fees: Generated<number>;
    /** How many of the provider's answers have been booked since it was collected. */
    revision: Generated<number>;
    refund_attempt: Generated<number>;
    refund_id: string | null;
    /** Why the last call or refund failed, for the operator. */
    problem: string | null;
    /** It counts only while there is a `problem`. */
    problem_fr: string | null;
    checked_at: Generated<number>;
    /** When the reconciler asks again; null once only a webhook could bring news. */
    next_check_at: number | null;
  };
  /** A `link` opens the payment page once, and becomes the `page` ticket of that page's own calls. */
  payment_tickets: { hash: string; purchase: string; kind: 'link' | 'page'; expires_at: number };
  /** The webhooks that have been dealt with. */
  payment_events: { provider: string; id: string; at: number };
  payment_reports: Report & { purchase: string };
  /** What waits for the operator. */
  payment_incidents: {
    id: string;
    provider: Provider['name'];
    /** A refusal on the merchant's side, an event about an unknown payment, or what a known one's figures leave out. */
    kind: 'refusal' | 'unknown' | 'unbooked';
    /** The purchase's reference; for an unknown payment, what the provider calls it. */
    subject: string;
    problem: string;
    problem_fr: string | null;
    at: number;
    dismissed_at: number | null;
  };
  /** The simulated provider's own records. */
  practice_payments: {
    reference: string;
    status: 'WAITING' | 'DECLINED' | 'PENDING' | 'PAID' | 'REFUNDED' | 'CLOSED';
    clears_at: number | null;
  };
}

export type PaymentRecord = Selectable<PaymentTables['payments']>;

declare module '#server/platform/database/tables.ts' {
  interface Tables extends PaymentTables {}
}
