import { sql, type RawBuilder } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import type { Text } from '#shared/text.ts';

/** Two accounts of the same figures, which must agree for every subject. A missing subject counts as zero. */
export interface Check {
  readonly name: Text;
  /** Both select `subject` (text) and `amount`; a subject's rows are added up. */
  readonly recorded: RawBuilder<unknown>;
  readonly expected: RawBuilder<unknown>;
}

export interface Mismatch {
  readonly subject: string;
  readonly recorded: number;
  readonly expected: number;
}

/** A check that SQL cannot make, such as that of a hash. */
export interface Recomputation {
  readonly name: Text;
  readonly mismatches: (snapshot: Pick<Context, 'db'>) => Promise<readonly Mismatch[]>;
}

/** Each transfer as its credit and its debit: `entry_id`, `owner`, `book`, `asset` and a signed `amount`. */
export const postings = sql`(
  select entry_id, to_owner as owner, to_book as book, asset, amount from ledger_transfers
  union all
  select entry_id, from_owner, from_book, asset, -amount from ledger_transfers
) as postings`;

export const isMoney = sql`asset in ('USD', 'EURO')`;
