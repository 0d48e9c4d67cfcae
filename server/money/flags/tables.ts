import type { Generated } from 'kysely';
import type { FlagKind } from '#shared/office/flags.ts';

export interface FlagTables {
  /** What staff must review before a member's money goes out. No route of a member's reads it. */
  flags: {
    id: Generated<number>;
    member_id: string;
    kind: FlagKind;
    /** With the member and the kind, what makes it the same flag: each is raised once. */
    subject: string;
    /** A finding's `facts`, as JSON. */
    facts: string;
    raised_at: number;
    cleared_at: number | null;
    cleared_by: string | null;
    note: string | null;
  };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends FlagTables {}
}
