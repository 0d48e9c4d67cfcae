import type { Generated } from 'kysely';
import type { SignInMethod } from '#shared/contract/security.ts';

export interface SecurityTables {
  /** Each sign-in that got past its first factor. */
  sign_ins: {
    id: Generated<number>;
    member_id: string;
    method: SignInMethod;
    succeeded: 0 | 1;
    /** Makes that device a known one. Null if it failed, or if the member has logged the device out since. */
    device: string | null;
    device_name: string | null;
    address: string;
    created_at: number;
  };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends SecurityTables {}
}
