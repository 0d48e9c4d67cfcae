import { OperatorError } from '#server/platform/operator-error.ts';
import { parseDecimal, readTypedNumber } from '#shared/money/decimal.ts';
import { formatCount } from '#shared/money/format.ts';
import { MAX_AMOUNT_CENTS } from '#shared/rules/amounts.ts';

/** A figure as an operator types it (`1 234,50`, `1,234.50`), in hundredths. An ambiguous one is never guessed. */
export function hundredthsOf(typed: string): number {
  const read = readTypedNumber(typed);
  if (read.kind === 'ambiguous')
    throw new OperatorError(`${typed} is ambiguous. Write ${read.asGrouped}, or use at most two decimals.`);
  const hundredths = read.kind === 'number' ? parseDecimal(read.plain, 2) : undefined;
  if (hundredths === undefined || hundredths > MAX_AMOUNT_CENTS)
    throw new OperatorError(
      `${typed} is not a number from 0 to ${formatCount(MAX_AMOUNT_CENTS / 100, 'en')} with at most two decimals.`,
    );
  return hundredths;
}

/** The same, with an optional sign. */
export function signedHundredthsOf(typed: string): number {
  const size = hundredthsOf(typed.replace(/^\s*[-−+]/, ''));
  return /^\s*[-−]/.test(typed) ? -size : size;
}
