import type { Generated } from 'kysely';

export interface MemberFileTables {
  /** What staff write about a member, who never reads it. */
  member_notes: { id: Generated<number>; member_id: string; author: string; text: string; at: number };
  /** Holds a row only inside an erasure's transaction, to which the `erasable` tables then yield. */
  erasing: { member_id: string };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends MemberFileTables {}
}
