import type { HeldPainting } from '../contract/books.ts';
import type { Holding, PaintingLabel, Portfolio, ValueHistory } from '../ipc/books.ts';
import { money, subtract, sum, times, type Currency } from '../money/money.ts';
import { convertIfPossible, type Rate } from '../money/rate.ts';
import { DAY_MS } from '../time.ts';
import { Fold, type Movement } from './fold.ts';
import type { CostMethod } from './lots.ts';
import { totalValue, valueHolding } from './valuation.ts';

/** What the movements add up to, before any price is applied. */
export interface Positions {
  readonly held: readonly {
    readonly paintingId: string;
    readonly quantity: number;
    readonly costCents: number;
  }[];
  readonly dividendCents: number;
}

/** From the rows that name a painting, oldest first. */
export function positionsOf(movements: Iterable<Movement>, method: CostMethod = 'average'): Positions {
  const fold = new Fold(method);
  for (const movement of movements) fold.book(movement);
  return positionsIn(fold);
}

export function positionsIn(fold: Fold): Positions {
  const all = [...fold.holdings];
  return {
    held: all
      .filter(([, { quantity }]) => quantity > 0)
      .map(([paintingId, { quantity, cost }]) => ({ paintingId, quantity, costCents: cost })),
    dividendCents: all.reduce((total, [, { income }]) => total + income, 0),
  };
}

/** What the next parts of a painting to be sold are taken to have cost, in cents. Null if fewer are held. */
export function costOfSale(
  movements: Iterable<Movement>,
  method: CostMethod,
  paintingId: string,
  parts: number,
): number | null {
  const fold = new Fold(method);
  for (const movement of movements) if (movement.painting_id === paintingId) fold.book(movement);
  const holding = fold.holdingOf(paintingId);
  return parts > holding.quantity ? null : holding.take(parts).reduce((cents, { cost }) => cents + cost, 0);
}

export function buildPortfolio(
  { held, dividendCents }: Positions,
  paintings: readonly PaintingLabel[],
  currency: Currency,
  rate: Rate | null,
): Portfolio {
  const labels = new Map(paintings.map((painting) => [painting.id, painting]));
  const holdings = held
    .map(({ paintingId, quantity, costCents }): Holding => {
      const painting = labels.get(paintingId);
      if (!painting) throw new Error(`The books name painting ${paintingId}, but do not describe it`);
      const valuation = valueHolding(painting, quantity, currency, rate);
      const cost = money(costCents, currency);
      return { ...valuation, painting, quantity, cost, gain: subtract(valuation.value, cost) };
    })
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

interface Track {
  readonly painting: HeldPainting;
  /** When the day of each of its prices ends. */
  readonly dayEnds: readonly number[];
  /** The parts held at each of those that has passed; null before the first purchase. */
  readonly held: (number | null)[];
  parts: number | null;
}

function passDays(track: Track, until: number): void {
  while ((track.dayEnds[track.held.length] ?? Number.NaN) <= until) track.held.push(track.parts);
}

/** For those of `paintings` that are still held. The movements of any other are passed over. */
export function valueHistories(
  movements: Iterable<Pick<Movement, 't' | 'painting_id' | 'parts_change'>>,
  paintings: readonly HeldPainting[],
  currency: Currency,
  rate: Rate | null,
): ValueHistory[] {
  const tracks = new Map<string | null, Track>();
  for (const painting of paintings) {
    const dayEnds = painting.prices.map(({ date }) => Date.parse(date) + DAY_MS);
    tracks.set(painting.id, { painting, dayEnds, held: [], parts: null });
  }
  for (const { t, painting_id, parts_change: parts } of movements) {
    const track = tracks.get(painting_id);
    if (!track || parts === 0) continue;
    passDays(track, t);
    track.parts = (track.parts ?? 0) + parts;
  }
  return [...tracks.values()]
    .filter(({ parts }) => parts)
    .map((track) => {
      passDays(track, Number.POSITIVE_INFINITY);
      const history = { paintingId: track.painting.id, dates: [] as string[], cents: [] as number[] };
      for (const [index, day] of track.painting.prices.entries()) {
        const parts = track.held[index];
        if (parts == null) continue;
        const value = convertIfPossible(times(day.price, parts), currency, day.rate ?? rate);
        if (value.currency !== currency) continue;
        history.dates.push(day.date);
        history.cents.push(value.cents);
      }
      return history;
    });
}
