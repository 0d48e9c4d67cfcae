import { OperatorError } from '#server/platform/operator-error.ts';
import { parseDecimal, readTypedNumber } from '#shared/money/decimal.ts';
import { MAX_CENTS } from '#shared/money/money.ts';

/** A figure as an operator types it (`1 234,50`, `1,234.50`), in hundredths. An ambiguous one is never guessed. */
export function hundredthsOf(typed: string): number {
  const read = readTypedNumber(typed);
  if (read.kind === 'ambiguous')
    throw new OperatorError(`${typed} is ambiguous. Write ${read.asGrouped}, or use at most two decimals.`);
  const hundredths = read.kind === 'number' ? parseDecimal(read.plain, 2) : undefined;
  if (hundredths === undefined || hundredths > MAX_CENTS)
    throw new OperatorError(`${typed} is not a positive number of at most 13 digits and two decimals.`);
  return hundredths;
}
