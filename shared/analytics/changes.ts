import { Fold, type Booking, type Flow } from '../books/fold.ts';
import { nearestMidnight, valueOn, type DailySeries, type PricedPainting } from '../books/series.ts';
import { money, percentChange, times, type Currency, type Money } from '../money/money.ts';
import { convertIfPossible, rate, type Rate } from '../money/rate.ts';
import { Market } from '../parts.ts';
import { DAY_MS } from '../time.ts';

/** How the books stood when the member looked: their last row, and the holdings' value. */
export interface Snapshot {
  readonly seq: number;
  readonly cents: number;
  /** What all the parts that ever came in, and went out, were worth at the time. */
  readonly bought: number;
  readonly sold: number;
}

/** A change in value, with purchases and sales taken out. Fees count against it, and dividends are apart. */
export interface Change {
  readonly amount: Money;
  /** Of the starting value plus what was bought. */
  readonly percent: number;
}

export interface WorkChange {
  readonly day: Money;
  /** Of the mark since the member's midnight, in the listing currency. */
  readonly markPercent: number;
  /** The last year's dividends for one part, in percent of its value now. */
  readonly yieldPercent: number;
}

export interface Changes {
  readonly day: Change;
  readonly week: Change;
  readonly now: Snapshot;
  /** By painting, for those still held. */
  readonly works: Readonly<Record<string, WorkChange>>;
}

export interface Prices {
  readonly paintings: readonly PricedPainting[];
  readonly rates: DailySeries;
  readonly latestRate: Rate | null;
  /** The UTC day of the paintings' marks. */
  readonly today: number;
}

const YEAR_DAYS = 365;
const WEEK_DAYS = 7;

/** The parts that moved in a period, and what those that came in and went out were worth. */
class Dealings {
  parts = 0;
  bought = 0;
  sold = 0;

  add(parts: number, { effect, cents }: Booking): void {
    this.parts += parts;
    if (effect === 'bought' || effect === 'received') this.bought += cents;
    if (effect === 'sold' || effect === 'given' || effect === 'undone') this.sold += cents;
  }
}

interface Track {
  readonly listing: Currency;
  readonly day: Dealings;
  readonly week: Dealings;
  incomePerPart: number;
}

const newTrack = ({ reference_price }: PricedPainting): Track => ({
  listing: reference_price.currency,
  day: new Dealings(),
  week: new Dealings(),
  incomePerPart: 0,
});

function changeOf({ gain, base }: { gain: number; base: number }, currency: Currency): Change {
  return { amount: money(gain, currency), percent: base > 0 ? percentChange(base, base + gain) : 0 };
}

/** Null if `before` saw rows that the books no longer have. */
export function changeBetween(before: Snapshot, now: Snapshot, currency: Currency): Change | null {
  if (before.seq > now.seq) return null;
  const base = before.cents + now.bought - before.bought;
  return changeOf({ gain: now.cents + now.sold - before.sold - base, base }, currency);
}

/** From every row, oldest first, which it books into `fold`. */
export function computeChanges(
  movements: Iterable<Flow>,
  { paintings, rates, latestRate, today }: Prices,
  currency: Currency,
  fold = new Fold('average'),
): Changes {
  const tracks = new Map(paintings.map((painting) => [painting.id, newTrack(painting)]));
  const ever = new Dealings();
  const isRecent = (t: number, days: number): boolean => t >= (today - days + 1) * DAY_MS;
  const dayStart = paintings[0]?.opening?.at ?? today * DAY_MS;
  const yesterday = nearestMidnight(dayStart) - 1;
  /** The parts behind each dividend of the last year: its reversal counts only if it did. */
  const paidOn = new Map<number | null, number>();
  const worth = (price: Money, parts: number, at: Rate | null): number =>
    convertIfPossible(times(price, parts), currency, at).cents;
  let seq = 0;
  for (const row of movements) {
    seq = row.seq;
    let booking = fold.book(row);
    const track = row.painting_id === null ? undefined : tracks.get(row.painting_id);
    if (!track) continue;
    if (booking.effect === 'received' && row.part_price !== null) {
      // What moved is the parts' value at the mark, whatever cost was declared for them.
      const at = row.rate === null ? latestRate : rate(row.rate);
      booking = { ...booking, cents: worth(money(row.part_price, track.listing), row.parts_change, at) };
    }
    ever.add(row.parts_change, booking);
    if (row.t >= dayStart) track.day.add(row.parts_change, booking);
    if (isRecent(row.t, WEEK_DAYS)) track.week.add(row.parts_change, booking);
    if (booking.effect !== 'earned' || !isRecent(row.t, YEAR_DAYS)) continue;
    const parts = row.lots === 'reverse' ? paidOn.get(row.reverses) : row.quantity;
    if (!parts) continue;
    paidOn.set(seq, parts);
    track.incomePerPart += booking.cents / parts;
  }

  const closeOn = ({ closes, starting_price: issue }: PricedPainting, day: number): Money =>
    money(valueOn(closes, day) ?? issue.cents, issue.currency);
  const rateOn = (day: number): Rate | null => {
    const millionths = valueOn(rates, day);
    return millionths === undefined ? latestRate : rate(millionths);
  };

  const totals = { day: { gain: 0, base: 0 }, week: { gain: 0, base: 0 } };
  const works: Record<string, WorkChange> = {};
  let cents = 0;
  for (const painting of paintings) {
    const track = tracks.get(painting.id) ?? newTrack(painting);
    const { quantity } = fold.holdingOf(painting.id);
    const value = worth(painting.reference_price, quantity, latestRate);
    const count = (period: 'day' | 'week', from: number, price: Money): number => {
      const { parts, bought, sold } = track[period];
      const base = worth(price, quantity - parts, rateOn(from)) + bought;
      totals[period].base += base;
      totals[period].gain += value + sold - base;
      return value + sold - base;
    };
    const opening = painting.opening?.mark ?? closeOn(painting, yesterday);
    const day = count('day', yesterday, opening);
    count('week', today - WEEK_DAYS, closeOn(painting, today - WEEK_DAYS));
    cents += value;
    if (quantity === 0) continue;
    works[painting.id] = {
      day: money(day, currency),
      markPercent:
        painting.market === Market.resale ? percentChange(opening.cents, painting.reference_price.cents) : 0,
      yieldPercent: value > 0 ? (100 * track.incomePerPart * quantity) / value : 0,
    };
  }

  return {
    day: changeOf(totals.day, currency),
    week: changeOf(totals.week, currency),
    now: { seq, cents, bought: ever.bought, sold: ever.sold },
    works,
  };
}
