import { sql, type RawBuilder } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import type { Settings } from '#server/platform/settings.ts';
import type { FlagFacts } from '#shared/office/flags.ts';

/** Below this, in either currency, money and parts move without a flag. */
export const MIN_FLAGGED_CENTS = 1000_00;
export const MAX_OTHERS = 10;

/** Whose accounts to examine. `withdrawing` is those with a pending withdrawal. */
export type Scope = 'everyone' | 'withdrawing' | { readonly memberId: string };

export interface Finding {
  readonly member_id: string;
  readonly subject: string;
  /** `others` are the ids of the other members concerned. */
  readonly facts: FlagFacts & { readonly others?: readonly string[] };
}

/** Looks for one kind of flag. It writes nothing. */
export type Detector = (context: Context, scope: Scope, settings: Settings) => Promise<Finding[]>;

/** Whether a column names a member of the scope. */
export function inScope(column: string, scope: Scope): RawBuilder<boolean> {
  if (scope === 'everyone') return sql`1 = 1`;
  if (scope !== 'withdrawing') return sql`${sql.ref(column)} = ${scope.memberId}`;
  return sql`${sql.ref(column)} in (select member_id from withdrawals where state = 'PENDING')`;
}
