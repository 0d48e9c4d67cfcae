import type { ActivityRow, HeldPainting } from '../contract/books.ts';
import type { Holding, Portfolio } from '../ipc/books.ts';
import { money, subtract, sum, times, type Currency } from '../money/money.ts';
import { convertIfPossible, type Rate } from '../money/rate.ts';
import { DAY_MS } from '../time.ts';
import { Lots, type CostMethod } from './lots.ts';
import { totalValue, valueHolding } from './valuation.ts';

/** What the portfolio needs of a completed row. */
export interface Movement {
  readonly t: number;
  readonly kind: ActivityRow['kind'];
  readonly paintingId: string;
  /** Signed. */
  readonly parts: number;
  /** Paid or received, in the account currency. */
  readonly cents: number;
}

interface Track {
  readonly painting: HeldPainting;
  /** When the day of each of its prices ends. */
  readonly dayEnds: readonly number[];
  /** The parts held at each of those that has passed; null before the first purchase. */
  readonly held: (number | null)[];
  traded: boolean;
  readonly lots: Lots;
}

function passDays(track: Track, until: number): void {
  while ((track.dayEnds[track.held.length] ?? Number.NaN) <= until) {
    track.held.push(track.traded ? track.lots.quantity : null);
  }
}

function toHolding(track: Track, currency: Currency, rate: Rate | null): Holding[] {
  if (track.lots.quantity === 0) return [];
  passDays(track, Number.POSITIVE_INFINITY);
  const { prices, ...painting } = track.painting;
  const { quantity, costCents } = track.lots;
  const valuation = valueHolding(painting, quantity, currency, rate);
  const cost = money(costCents, currency);
  const history = prices.flatMap((day, index) => {
    const parts = track.held[index];
    if (parts == null) return [];
    return { date: day.date, value: convertIfPossible(times(day.price, parts), currency, day.rate ?? rate) };
  });
  return [{ ...valuation, painting, quantity, cost, gain: subtract(valuation.value, cost), history }];
}

/** One pass over the movements, oldest first, keeping none of them but FIFO's open lots. */
export function buildPortfolio(
  movements: Iterable<Movement>,
  paintings: readonly HeldPainting[],
  currency: Currency,
  rate: Rate | null,
  method: CostMethod = 'average',
): Portfolio {
  const tracks = new Map<string, Track>();
  for (const painting of paintings) {
    const dayEnds = painting.prices.map(({ date }) => Date.parse(date) + DAY_MS);
    tracks.set(painting.id, {
      painting,
      dayEnds,
      held: [],
      traded: false,
      lots: new Lots(method),
    });
  }

  let dividendCents = 0;
  for (const { t, kind, paintingId, parts, cents } of movements) {
    if (kind === 'DIVIDEND') dividendCents += cents;
    if (parts === 0) continue;
    const track = tracks.get(paintingId);
    if (!track) throw new Error(`The books name painting ${paintingId}, but do not describe it`);
    passDays(track, t);
    track.traded = true;
    if (parts > 0) track.lots.acquire(parts, cents, null);
    else track.lots.dispose(-parts);
  }

  const holdings = [...tracks.values()]
    .flatMap((track) => toHolding(track, currency, rate))
    .toSorted((a, b) => b.value.cents - a.value.cents || a.painting.symbol.localeCompare(b.painting.symbol));
  const value = totalValue(holdings, currency);
  const cost = sum(
    holdings.map((holding) => holding.cost),
    currency,
  );
  return {
    quantity: holdings.reduce((total, holding) => total + holding.quantity, 0),
    value,
    cost,
    gain: subtract(value, cost),
    dividends: money(dividendCents, currency),
    holdings,
  };
}
