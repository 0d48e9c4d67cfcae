import type { Generated } from 'kysely';
import type { Currency } from '#shared/money/money.ts';
import type { Rate } from '#shared/money/rate.ts';
import type { ShareRecord } from '../shares.ts';

export interface SettlementRecord {
  reference: string;
  painting_id: string;
  life: 'sold' | 'lost';
  /** Null for a loss. */
  offer: string | null;
  /** That of the insurer's transfer. */
  bank_reference: string | null;
  /** What happened to a lost painting. */
  reason: string | null;
  /** What the buyer or the insurer paid, in the listing currency. */
  amount: number;
  currency: Currency;
  rate: Rate | null;
  issuer_parts: number;
  issuer_amount: number;
  at: number;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    settlements: SettlementRecord;
    /** The resale right is one of them. Each is owed until a payout names it. */
    settlement_costs: {
      id: Generated<number>;
      settlement: string;
      label_en: string;
      label_fr: string;
      amount: number;
    };
    settlement_shares: ShareRecord & { settlement: string };
  }
}
