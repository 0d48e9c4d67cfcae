import { failure } from '#shared/failures/failure.ts';
import { readTypedNumber } from '#shared/money/decimal.ts';
import { toParts, toSurface } from '#shared/parts.ts';
import { partCount } from '#shared/rules/fields.ts';
import { ruleText } from '#shared/rules/messages.ts';
import type { Text } from '#shared/text.ts';

/** As typed. */
export interface TypedQuantity {
  readonly cm2: string;
  readonly parts: string;
}

export type Quantity =
  | { readonly parts: number; readonly fault?: never }
  | { readonly parts?: never; readonly fault: Text };

export function writeQuantity(parts: number): TypedQuantity {
  const surface = toSurface(parts);
  return { cm2: String(surface.cm2), parts: String(surface.parts) };
}

/** Blank is 0. `1,500` could be one and a half, so it is NaN rather than a guess. */
export function readCount(typed: string): number {
  if (typed.trim() === '') return 0;
  const unsigned = typed.replace(/^\s*[-−]/, '');
  const read = readTypedNumber(unsigned);
  if (read.kind !== 'number') return Number.NaN;
  return unsigned === typed ? Number(read.plain) : -Number(read.plain);
}

export function readQuantity(typed: TypedQuantity, available: number): Quantity {
  const surface = { cm2: readCount(typed.cm2), parts: readCount(typed.parts) };
  const asked = toParts(surface);
  // Each box is checked too: 1 cm² and -3 parts add up to a valid number, but are a slip.
  for (const count of [...Object.values(surface).filter((each) => each !== 0), asked]) {
    const issue = partCount.safeParse(count).error?.issues[0];
    if (issue) return { fault: ruleText(issue.message) };
  }
  if (available === 0) return { fault: failure('sold_out').error };
  return asked > available
    ? { fault: failure('not_enough_parts', { asked, available }).error }
    : { parts: asked };
}
