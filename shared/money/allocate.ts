import { money, type Money } from './money.ts';

/**
 * Splits an amount in proportion to whole weights, by largest remainder: each claimant gets the whole cents of an exact
 * share, and the cents left over go to those who lost most by it. Between equal remainders the earlier claimant wins.
 */
export function allocate<Claimant>(
  amount: Money,
  claimants: readonly Claimant[],
  weightOf: (claimant: Claimant) => number,
): [Claimant, Money][] {
  const weights = claimants.map((claimant) => ({ claimant, weight: BigInt(weightOf(claimant)) }));
  const total = weights.reduce((sum, { weight }) => sum + weight, 0n);
  if (amount.cents < 0 || total === 0n || weights.some(({ weight }) => weight < 0n)) {
    throw new RangeError('Neither the amount nor a weight may be negative, and one weight must be positive');
  }
  const shares = weights.map(({ claimant, weight }) => {
    const exact = BigInt(amount.cents) * weight;
    return { claimant, cents: Number(exact / total), remainder: exact % total };
  });
  const left = shares.reduce<number>((cents, share) => cents - share.cents, amount.cents);
  for (const share of shares.toSorted((a, b) => Number(b.remainder - a.remainder)).slice(0, left)) {
    share.cents += 1;
  }
  return shares.map(({ claimant, cents }) => [claimant, money(cents, amount.currency)]);
}
