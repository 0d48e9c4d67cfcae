import type { Generated } from 'kysely';

export interface ProfileTables {
  /** `iban` is in its electronic form: capitals, no spaces. */
  bank_records: { member_id: string; account_owner: string; iban: string; saved_at: number };
  /** Pending until `closed_at` is set. A member has at most one pending. */
  disable_requests: {
    id: Generated<number>;
    member_id: string;
    reason: string;
    requested_at: number;
    closed_at: number | null;
  };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends ProfileTables {}
}
