import type { IncomingHttpHeaders } from 'node:http';
import type { Money } from '#shared/money/money.ts';
import type { Language, Text } from '#shared/text.ts';

/** The provider is down, or answered something unusable. The message is logged, so it must hold no secret. */
export class ProviderError extends Error {
  /** For the operator. The message is technical, and often the provider's own, so the French quotes it. */
  get problem(): Text {
    return { en: this.message, fr: `L’appel au prestataire a échoué. Détail technique : ${this.message}` };
  }
}

/** The provider will not open a payment, because of the operator's account or keys. Trying again would not help. */
export class MerchantRefusal extends ProviderError {}

export interface Charge {
  /** The purchase's reference. */
  readonly reference: string;
  readonly total: Money;
}

export interface OpenedCharge extends Charge {
  /** What `create` returned. */
  readonly id: string;
}

/** All that has become of a collected payment so far, in cents of its own currency. */
export interface Funds {
  /** What went back to the payer through refunds and disputes, less what was returned to us. */
  readonly takenBack: number;
  /** What the provider kept for itself, less what it gave back. Undefined when it would not say. */
  readonly fees: number | undefined;
  /** What the provider reports that these figures leave out, in words for the operator. */
  readonly unbooked: readonly Text[];
}

/** What the provider says of a payment now. */
export type Observation =
  /** A payment that was collected stays `PAID`, whatever became of its funds. */
  | {
      readonly status: 'PAID';
      /** With its ISO code in capitals. */
      readonly collected: { readonly cents: number; readonly currency: string };
      readonly funds: Funds;
    }
  | {
      /** `DECLINED` can be tried again, and `REFUSED` is not worth trying again. `CLOSED` can never be paid. */
      readonly status: 'WAITING' | 'DECLINED' | 'PENDING' | 'REFUSED' | 'CLOSED';
      /** Why, for the member. */
      readonly reason?: Text;
      /** The cause of a refusal or a delay that the operator has to look into. */
      readonly problem?: Text;
    };

/** What a signed webhook said that the provider's API may never repeat, such as the amount of a PayPal reversal. */
export interface Report {
  /** Of its subject. Only the latest report on each is kept. */
  readonly id: string;
  readonly at: number;
  /** JSON that only its provider's module reads. */
  readonly body: string;
}

export interface CheckOptions {
  /** First collect a payment that is approved. It is given only while the reservation is open. */
  readonly capture: boolean;
  /** The last try was declined, and nothing suggests that the payer has made another. */
  readonly declined?: boolean;
  /** An earlier check found it paid. */
  readonly paid: boolean;
  readonly reports: readonly Report[];
}

export interface RefundOrder {
  readonly attempt: number;
  readonly id: string | null;
  /** In cents of the currency that was collected. */
  readonly owed: number;
}

export interface Refund {
  readonly id: string;
  readonly status: 'PENDING' | 'DONE' | 'FAILED';
  /** Why it failed, for the operator. */
  readonly problem?: Text;
}

/** A verified webhook. It says which payment to ask about: by the provider's id, or by our reference. */
export interface Notice {
  readonly eventId: string;
  readonly paymentId?: string;
  readonly reference?: string;
  /** The event in words, for the operator if its payment is unknown. Undefined when no money can have moved. */
  readonly summary?: Text;
  readonly report?: Report;
  /** Set when the event is about an identity check, and no payment. */
  readonly identitySession?: string;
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
  /** Opens a payment, once for each reference, and returns the provider's id for it. It may throw `MerchantRefusal`. */
  create(charge: Charge): Promise<string>;
  check(charge: OpenedCharge, options: CheckOptions): Promise<Observation>;
  /** Stops a payment if it can. Being too late is no error: the next check tells. */
  cancel(charge: OpenedCharge): Promise<void>;
  /** Gives back `owed`, once for each `attempt` (from 1). With `id`, it only reads that refund. */
  refund(charge: OpenedCharge, refund: RefundOrder): Promise<Refund>;
  checkout(charge: OpenedCharge, language: Language): Promise<Checkout>;
  /** For `POST /webhooks/{name}`. Null when the signature is not the provider's. */
  readWebhook?(body: Buffer, headers: IncomingHttpHeaders): Promise<Notice | null>;
}
