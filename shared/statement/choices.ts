import { z } from 'zod';
import { MAX_CENTS } from '../money/money.ts';
import { MAX_HOLDING_YEARS } from './holding-period.ts';

/** What a member's country looks at. The terminal keeps it in their vault. */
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
