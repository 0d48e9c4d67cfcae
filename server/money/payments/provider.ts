import type { IncomingHttpHeaders } from 'node:http';
import type { Money } from '#shared/money/money.ts';
import type { Language, Text } from '#shared/text.ts';

/** The provider is down, or answered something unusable. The message is logged, so it must hold no secret. */
export class ProviderError extends Error {}

export interface Charge {
  /** The purchase's reference. */
  readonly reference: string;
  readonly total: Money;
}

export interface OpenedCharge extends Charge {
  /** What `create` returned. */
  readonly id: string;
}

/** What the provider says of a payment now. */
export interface Observation {
  /** A payment that was collected stays `PAID`, whatever became of its funds. `CLOSED` can never be paid. */
  readonly status: 'WAITING' | 'DECLINED' | 'PENDING' | 'PAID' | 'CLOSED';
  /** What was collected, with its ISO code in capitals. It is read only when `PAID`. */
  readonly collected?: { readonly cents: number; readonly currency: string };
  /** Why it is declined or pending, for the member. */
  readonly reason?: Text;
  /** `WITHDRAWN` by a dispute or a full refund; `REINSTATED` when such a dispute was won. */
  readonly funds?: 'WITHDRAWN' | 'REINSTATED';
}

export interface CheckOptions {
  /** First collect a payment that is approved. It is given only while the reservation is open. */
  readonly capture: boolean;
  /** The last try was declined, and nothing suggests that the payer has made another. */
  readonly declined?: boolean;
}

export interface Refund {
  readonly id: string;
  readonly status: 'PENDING' | 'DONE' | 'FAILED';
  /** Why it failed, for the operator. */
  readonly problem?: string;
}

/** A verified webhook. It only says which payment to ask about: by the provider's id, or by our reference. */
export interface Notice {
  readonly eventId: string;
  readonly paymentId?: string;
  readonly reference?: string;
}

/** A provider's part of the payment page. */
export interface Checkout {
  /** A module in `browser/`, listed in `assets.ts`. It draws its form with what `browser/page.js` exports. */
  readonly script: string;
  /** Given to that module as `page.data`. */
  readonly data: Readonly<Record<string, string>>;
  /** Sources to add to the page's content security policy, by directive, such as `script-src`. */
  readonly sources?: Readonly<Record<string, readonly string[]>>;
}

/**
 * Stripe, PayPal, or the practice market's simulation of either. Every method is called outside any transaction,
 * may be called again or by two nodes at once, and throws `ProviderError` when it has no answer.
 */
export interface Provider {
  readonly name: 'stripe' | 'paypal' | 'practice';
  /** Opens a payment, once for each reference, and returns the provider's id for it. */
  create(charge: Charge): Promise<string>;
  check(charge: OpenedCharge, options: CheckOptions): Promise<Observation>;
  /** Stops a payment if it can. Being too late is no error: the next check tells. */
  cancel(charge: OpenedCharge): Promise<void>;
  /** Gives back all that was collected, once for each `attempt` (from 1). With `id`, it only reads that refund. */
  refund(
    charge: OpenedCharge,
    refund: { readonly attempt: number; readonly id: string | null },
  ): Promise<Refund>;
  checkout(charge: OpenedCharge, language: Language): Promise<Checkout>;
  /** For `POST /webhooks/{name}`. Null when the signature is not the provider's. */
  readWebhook?(body: Buffer, headers: IncomingHttpHeaders): Promise<Notice | null>;
}
