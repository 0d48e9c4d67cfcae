import { READABLE } from '#server/platform/random.ts';
import { fold } from '#shared/text.ts';
import { readTransferReference } from '../deposits/transfer-reference.ts';
import { compact } from './files/statement.ts';

/** A stranger writes the label, and each reference costs a query. */
const MAX_REFERENCES = 20;

/** Banks change a label's case, drop its dashes and break it anywhere, so only its letters and figures count. */
function startingAt(label: string, pattern: string): string[] {
  const found = compact(fold(label)).matchAll(new RegExp(`(?=(${pattern}))`, 'g'));
  return [...new Set(Array.from(found, ([, each = '']) => each))].slice(0, MAX_REFERENCES);
}

/** The members' transfer references in a label. Each has passed its check. */
export function transferReferencesIn(label: string): string[] {
  return startingAt(label, 'CIM.{10}').flatMap((each) => readTransferReference(each) ?? []);
}

/** What could be the reference of a payout, or of a batch of them. They have no check: look them up. */
export function payoutReferencesIn(label: string): string[] {
  return startingAt(label, `(?:WDR|OUT|PAY)[${READABLE}]{12}`).map(
    (each) => `${each.slice(0, 3)}-${each.slice(3)}`,
  );
}
