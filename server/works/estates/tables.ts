export interface EstateTables {
  /** A member's wish, which binds nobody. */
  beneficiaries: {
    member_id: string;
    position: number;
    name: string;
    contact: string;
    wish: string;
    saved_at: number;
  };
  /** One for each member whose death is recorded. */
  estates: {
    member_id: string;
    died_on: string;
    recorded_at: number;
    /** When it was last shared. */
    shared_at: number | null;
    /** What the account goes back to if the death was a mistake. */
    earlier_frozen_reason: string | null;
    earlier_disabled_at: number | null;
  };
  /** The shares of an estate's last sharing. */
  heirs: { estate_id: string; heir_id: string; position: number; weight: number };
  /** One for each heir and painting. `value` is in the heir's currency, at the date of death. */
  inherited_parts: {
    reference: string;
    estate_id: string;
    member_id: string;
    painting_id: string;
    parts: number;
    value: number;
    holder: string;
    certificate: string | null;
    at: number;
  };
}

export type Estate = EstateTables['estates'];

declare module '#server/platform/database/tables.ts' {
  interface Tables extends EstateTables {}
}
