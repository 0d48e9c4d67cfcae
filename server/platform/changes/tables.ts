import type { Generated } from 'kysely';

export interface ChangeTables {
  /** What operators have changed. Append-only. */
  operator_changes: {
    id: Generated<number>;
    /** One run of a command has one row, however many transactions it takes. */
    run: string;
    at: number;
    operator: string;
    /** Null outside the back office. */
    staff_email: string | null;
    approved_by: string | null;
    approver_email: string | null;
    /** Such as `settings set`. */
    command: string;
    /** A JSON list of the arguments and options. */
    arguments: string;
  };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends ChangeTables {}
}
