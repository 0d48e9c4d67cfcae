import type { ProposalState } from '#shared/office/commands/approvals.ts';

export interface ApprovalTables {
  /** A command that waits, or waited, for a second person. */
  proposals: {
    id: string;
    command: string;
    /** JSON, as it was typed, uploads included. Dropped once it can no longer be run. */
    input: string | null;
    /** A `ProposalWording`, as JSON. */
    wording: string;
    /** A hash of the command's `terms`. */
    terms: string;
    state: ProposalState;
    proposed_by: string;
    proposed_at: number;
    /** As the log names them. */
    decided_by: string | null;
    decided_at: number | null;
    reason: string | null;
  };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends ApprovalTables {}
}
