export interface OperationTables {
  /** A member's idempotency keys. A voided key has no route, fingerprint or result. */
  operations: {
    member_id: string;
    key: string;
    route: string | null;
    /** A keyed hash of the request, which may hold a code. */
    fingerprint: string | null;
    /** The answer's `data`, as JSON. */
    result: string | null;
    created_at: number;
  };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends OperationTables {}
}
