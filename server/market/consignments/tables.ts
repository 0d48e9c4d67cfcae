import type { Generated } from 'kysely';
import type { Currency } from '#shared/money/money.ts';
import type { LineKind } from '#shared/office/commands/consignors.ts';

export interface ConsignorRecord {
  /** `C0001`, `C0002`… */
  id: string;
  name: string;
  folded_name: string;
  email: string | null;
  address: string | null;
  /** Null when the account is in the consignor's own name. */
  account_owner: string | null;
  iban: string | null;
  created_at: number;
}

/** Guarded by its painting's lock. */
export interface Consignment {
  painting_id: string;
  consignor_id: string;
  commission_bps: number;
  /** What was taken back after the consignor had been paid it. The house bears it until later earnings repay it. */
  overpaid: number;
}

/** A line of a consignor's statement. It adds `gross - commission` to what they are owed, and all three are signed. */
export interface LineRecord {
  consignor_id: string;
  /** Null for a payout. */
  painting_id: string | null;
  kind: LineKind;
  reference: string | null;
  currency: Currency;
  parts: number;
  gross: number;
  commission: number;
  at: number;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    consignors: ConsignorRecord;
    consignments: Consignment;
    consignor_lines: LineRecord & { id: Generated<number> };
  }
}
