import { VOLUME_DAYS, type Liquidity } from '../contract/liquidity.ts';
import type { Holding } from '../ipc/books.ts';
import { money, share, sum, type Currency, type Money } from '../money/money.ts';
import { Market } from '../parts.ts';

/** Why a holding cannot be sold now. */
export type Lock = 'primary' | 'halted' | 'rate';

export interface HoldingRisk {
  readonly lock: Lock | null;
  /** Unknown until the marketplace has answered. */
  readonly liquidity: Liquidity | undefined;
  /** To sell it all at the usual volume. Infinite if nobody trades it; null if it is locked or unknown. */
  readonly days: number | null;
}

export function riskOf({ painting, quantity }: Holding, liquidity: Liquidity | undefined): HoldingRisk {
  if (painting.market !== Market.resale) return { lock: 'primary', liquidity, days: null };
  if (liquidity?.halted) return { lock: 'halted', liquidity, days: null };
  if (liquidity?.waits_for_rate) return { lock: 'rate', liquidity, days: null };
  const days = liquidity ? Math.ceil((quantity * VOLUME_DAYS) / liquidity.traded_part) : null;
  return { lock: null, liquidity, days };
}

export interface OverallRisk {
  readonly locked: Money;
  /** What the bids would bring, and the value at the mark of the parts that they would take. */
  readonly proceeds: Money;
  readonly bidFor: Money;
  /** The value at the mark that the usual volume would take in a week, and in 30 days. */
  readonly inWeek: Money;
  readonly inMonth: Money;
}

export function overallRisk(holdings: readonly (Holding & HoldingRisk)[], currency: Currency): OverallRisk {
  const nothing = money(0, currency);
  // A holding that no rate converts is left out.
  const counted = holdings.filter(({ value }) => value.currency === currency);
  const valueOf = (parts: (liquidity: Liquidity) => number): Money =>
    sum(
      counted.map(({ lock, liquidity, value, quantity }) =>
        lock || !liquidity ? nothing : share(value, Math.min(quantity, parts(liquidity)), quantity),
      ),
      currency,
    );
  const within = (days: number): Money =>
    valueOf(({ traded_part }) => Math.floor((traded_part * days) / VOLUME_DAYS));
  return {
    locked: sum(
      counted.filter(({ lock }) => lock).map(({ value }) => value),
      currency,
    ),
    proceeds: sum(
      counted.map(({ liquidity }) => liquidity?.proceeds ?? nothing),
      currency,
    ),
    bidFor: valueOf(({ bid_part }) => bid_part),
    inWeek: within(7),
    inMonth: within(30),
  };
}

/** In percent. */
export function weightOf(part: Money, whole: Money): number {
  return whole.cents > 0 ? (100 * part.cents) / whole.cents : 0;
}

export interface Concentration {
  /** Heaviest first. `holding` is one of the group's, and `weight` is in percent. */
  readonly groups: readonly { readonly holding: Holding; readonly weight: number }[];
  /** How many equal groups would be as concentrated: the inverse of the Herfindahl index. */
  readonly equivalent: number;
}

export function concentration(holdings: readonly Holding[], by: 'artist' | 'work'): Concentration {
  const centsOf = (some: readonly Holding[]): number =>
    some.reduce((total, { value }) => total + value.cents, 0);
  const total = centsOf(holdings);
  if (total === 0) return { groups: [], equivalent: 0 };
  const grouped = Map.groupBy(holdings, ({ painting }) =>
    by === 'artist' ? painting.artist.id : painting.id,
  );
  const groups = [...grouped.values()]
    .flatMap((group) => (group[0] ? [{ holding: group[0], weight: (100 * centsOf(group)) / total }] : []))
    .toSorted((a, b) => b.weight - a.weight);
  return { groups, equivalent: 1 / groups.reduce((index, { weight }) => index + (weight / 100) ** 2, 0) };
}
