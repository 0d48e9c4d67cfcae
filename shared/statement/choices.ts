import { z } from 'zod';
import { MAX_CENTS } from '../money/money.ts';
import type { Text } from '../text.ts';

export const USUAL_HOLDING_MONTHS = 12;
export const MAX_HOLDING_YEARS = 30;

/** What a member's country looks at. The terminal remembers it. */
export const taxChoices = z.object({
  /** Gains are split at this holding period. Zero does not split them. */
  holdingMonths: z
    .int()
    .min(0)
    .max(MAX_HOLDING_YEARS * 12)
    .optional(),
  /** Flags the sales whose price before fees is above this, in cents of the account currency. */
  flagAbove: z.int().min(0).max(MAX_CENTS).optional(),
});

export const statementChoices = taxChoices.extend({
  /** The day, in any year, at whose end holdings are listed and valued. By default, the year's last. */
  heldOn: z.iso.date().optional(),
});
export type StatementChoices = z.output<typeof statementChoices>;

function durationOf(months: number): Text {
  if (months === 12) return { en: 'a year', fr: 'un an' };
  if (months % 12 === 0) return { en: `${months / 12} years`, fr: `${months / 12} ans` };
  return { en: months === 1 ? 'a month' : `${months} months`, fr: `${months} mois` };
}

/** The names of the two sides of a holding period. */
export function holdingNames(months: number): { readonly long: Text; readonly short: Text } {
  const { en, fr } = durationOf(months);
  return {
    long: { en: `over ${en}`, fr: months === 12 ? 'plus d’un an' : `plus de ${fr}` },
    short: { en: `${en} or less`, fr: `${fr} au plus` },
  };
}

/** Past the same date that many months later, which in a shorter month is its last. Days are `YYYY-MM-DD`. */
export function isHeldOver(months: number, acquired: string, sold: string): boolean {
  const month = new Date(Date.UTC(Number(acquired.slice(0, 4)), Number(acquired.slice(5, 7)) - 1 + months));
  return sold > `${month.toISOString().slice(0, 7)}${acquired.slice(7)}`;
}
