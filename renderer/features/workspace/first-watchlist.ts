import { Market } from '#shared/parts.ts';

interface Held {
  readonly painting: { readonly id: string; readonly market: number };
  readonly cost: { readonly cents: number };
}

/** Holdings on resale, the other holdings, then the works offered. By cost, which prices do not reorder. */
export function firstWatchlist(holdings: readonly Held[], offered: readonly { id: string }[]): string[] {
  const traded = ({ painting }: Held): number => Number(painting.market === Market.resale);
  const held = holdings.toSorted((a, b) => traded(b) - traded(a) || b.cost.cents - a.cost.cents);
  return [...new Set([...held.map(({ painting }) => painting.id), ...offered.map(({ id }) => id)])];
}
