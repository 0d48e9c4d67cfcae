export interface ApprovalTables {
  /** A command that waits, or waited, for a second person. `input`, `arguments`, `result` and `file` are JSON. */
  proposals: {
    id: string;
    command: string;
    /** As it was typed, uploads included. Dropped once it can no longer be run. */
    input: string | null;
    arguments: string;
    /** What it would do, and once it is approved what it did. */
    result: string;
    /** A hash of the command's `terms`. */
    terms: string;
    state: 'waiting' | 'approved' | 'declined' | 'expired';
    proposed_by: string;
    proposed_at: number;
    /** As the log names them. */
    decided_by: string | null;
    decided_at: number | null;
    reason: string | null;
    /** What it saved once approved. Dropped after a week. */
    file: string | null;
  };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends ApprovalTables {}
}
