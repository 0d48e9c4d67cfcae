import { MAX_REASON_LENGTH } from '#shared/contract/profile.ts';
import * as field from '#shared/rules/fields.ts';
import { OperatorError } from './operator-error.ts';

/** What an operator tells a member of a decision. */
export function readReason(typed: string): string {
  const reason = field.text.min(1).max(MAX_REASON_LENGTH).safeParse(typed).data;
  if (reason === undefined)
    throw new OperatorError({
      en: `Give the member a reason, as text of at most ${MAX_REASON_LENGTH} characters.`,
      fr: `Donnez un motif au membre, en ${MAX_REASON_LENGTH} caractères au plus.`,
    });
  return reason;
}
