import type { RuleColumns } from '#server/market/catalogue/tables.ts';
import type { OfferState } from '#shared/contract/offers.ts';
import type { Currency } from '#shared/money/money.ts';

export interface OfferTables {
  /** Its painting's lock guards it, and its voters. */
  offers: RuleColumns & {
    reference: string;
    painting_id: string;
    state: OfferState;
    buyer: string;
    /** The buyer's member account, whose parts do not count. */
    buyer_id: string | null;
    /** Null for an offer made with practice funds. */
    bank_reference: string | null;
    amount: number;
    /** The listing currency. */
    currency: Currency;
    resale_right: number;
    mark: number;
    eligible_parts: number;
    voted_parts: number;
    /** Nobody is shown it while the vote is open. */
    accepted_parts: number;
    opened_at: number;
    deadline: number;
    /** When the votes were counted. */
    closed_at: number | null;
    withdrawn_at: number | null;
    reason: string | null;
    /** The entry that took its money back out of the books. */
    reversal: string | null;
  };
  offer_costs: { offer: string; position: number; label: string; amount: number };
  /** The members who held parts when the offer was opened. The buyer is among them, and never votes. */
  offer_voters: {
    offer: string;
    member_id: string;
    parts: number;
    accept: 0 | 1 | null;
    voted_at: number | null;
  };
}

export type OfferRecord = OfferTables['offers'];
export type CostRecord = OfferTables['offer_costs'];

declare module '#server/platform/database/tables.ts' {
  interface Tables extends OfferTables {}
}
