import type { Generated, Selectable } from 'kysely';
import type { CheckState } from '#shared/contract/identity.ts';
import type { CheckMethod, DocumentKind } from '#shared/office/commands/identity.ts';
import type { FailureCause } from './failures.ts';

export interface IdentityTables {
  /** That a check was made, and how it ended. It holds nothing read from a document. */
  identity_checks: {
    id: Generated<number>;
    member_id: string;
    method: CheckMethod;
    /** The provider's name for it. */
    session: string | null;
    state: CheckState;
    failure: FailureCause | null;
    /** The kind of document that staff saw. */
    document: DocumentKind | null;
    /** Who recorded it, for a check made in person or a revocation. */
    staff: string | null;
    note: string | null;
    started_at: number;
    changed_at: number;
    /** When the provider is asked again; null once only a webhook could bring news. */
    next_poll_at: number | null;
  };
}

export type CheckRecord = Selectable<IdentityTables['identity_checks']>;

declare module '#server/platform/database/tables.ts' {
  interface Tables extends IdentityTables {}
}
