import type { Generated } from 'kysely';
import type { Role } from '#shared/office/roles.ts';

export interface StaffTables {
  staff: {
    id: string;
    email: string;
    name: string;
    role: Role;
    /** Null while an invitation is open. */
    password_hash: string | null;
    invitation_hash: string | null;
    invitation_expires_at: number | null;
    /** When they first accepted an invitation. A reset leaves it, so they still count as an approver. */
    joined_at: number | null;
    signed_in_at: number | null;
    removed_at: number | null;
    /** The practice market's: they have no password, and exist only under `--practice`. */
    sample: Generated<0 | 1>;
  };
  staff_sessions: { token_hash: string; staff_id: string; created_at: number; used_at: number };
  /** A request that carried a key. `answer` is JSON, and null until the request has ended. */
  staff_requests: {
    staff_id: string;
    key: string;
    fingerprint: string;
    answer: string | null;
    created_at: number;
  };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends StaffTables {}
}
