import { readTypedNumber } from '#shared/money/decimal.ts';

/** One end of a range as people type it: `-5 %`, `€1,250`, `2,5`. Undefined if blank, null if it is no number. */
export function readBound(typed: string): number | null | undefined {
  if (typed.trim() === '') return undefined;
  const bare = typed.normalize('NFKC').replaceAll(/[%€$]/g, '').trim();
  const read = readTypedNumber(bare.replace(/^[-+−–]/, ''));
  if (read.kind === 'invalid') return null;
  // No column has three decimals, so `1,250` is over a thousand.
  const size = Number(read.kind === 'number' ? read.plain : read.asGrouped);
  if (!Number.isFinite(size)) return null;
  return /^[-−–]/.test(bare) ? 0 - size : size;
}
