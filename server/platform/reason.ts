import { MAX_REASON_LENGTH } from '#shared/contract/profile.ts';
import * as field from '#shared/rules/fields.ts';
import { OperatorError } from './operator-error.ts';

/** What an operator tells a member of a decision. */
export function readReason(typed: string): string {
  const reason = field.text.min(1).max(MAX_REASON_LENGTH).safeParse(typed).data;
  if (reason === undefined)
    throw new OperatorError(`Give the member a reason, as text of at most ${MAX_REASON_LENGTH} characters.`);
  return reason;
}
