export interface DepositTables {
  transfer_references: { member_id: string; reference: string };
  /** Incoming transfers that have been credited. Append-only. */
  bank_credits: {
    bank_reference: string;
    /** The deposit's. */
    reference: string;
    member_id: string;
    amount: number;
    /** 1, then 2 if the bank reference is credited again after a reversal, and so on. */
    attempt: number;
  };
  /** An operator's corrections of a wallet. Append-only. */
  corrections: {
    reference: string;
    member_id: string;
    /** Negative when it is taken from the member. */
    amount: number;
    /** The deposit that it reverses. An adjustment has none. */
    deposit: string | null;
    reason: string;
    at: number;
  };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends DepositTables {}
}
