import { Fold, type Flow } from '../books/fold.ts';
import { aboutKind } from '../books/kinds.ts';
import type { CostMethod } from '../books/lots.ts';
import { dayOf, valueOn, type DailySeries, type PricedPainting } from '../books/series.ts';
import type { PaintingLabel } from '../ipc/books.ts';
import { money, mulDiv, type Currency, type Money } from '../money/money.ts';
import { RATE_DECIMALS } from '../money/rate.ts';
import { DAY_MS, utcDay } from '../time.ts';
import { allocation, type Allocation } from './allocation.ts';
import type { Curve, Span } from './growth.ts';
import { Tally, type Performance } from './performance.ts';
import { openingDay, type Period } from './periods.ts';
import { Position } from './position.ts';
import { DAYS_A_YEAR } from './ratio.ts';

export interface Market {
  readonly paintings: readonly PricedPainting[];
  readonly rates: DailySeries;
  readonly latestRate: number | null;
}

export interface ReturnsTerms {
  readonly accountCurrency: Currency;
  /** That of every amount in the result. */
  readonly currency: Currency;
  readonly method: CostMethod;
  /** Where years are cut. Days are UTC days, as prices and rates are. */
  readonly timeZone: string;
  readonly now: number;
  /** By default, the whole history. */
  readonly period?: Period;
}

export interface PaintingReturns extends Performance {
  readonly painting: PaintingLabel;
  readonly quantity: number;
}

export interface Returns {
  /** The period. It opens on the eve of the first purchase if it would otherwise reach further back. */
  readonly span: Span;
  readonly overall: Performance;
  /** Every painting that was held or paid anything in the period, the most valuable first. */
  readonly paintings: readonly PaintingReturns[];
  /** The whole history, whatever the period. */
  readonly curve: Curve;
  readonly allocation: Allocation;
  /** Oldest first, with no year left out between the first and the last. */
  readonly dividendsByYear: readonly { readonly year: number; readonly amount: Money }[];
  /** Won or lost on the unspent money of bids. It belongs to the wallet, and so to no other figure. */
  readonly exchangeDifferences: Money;
}

/** An amount of that date had to be converted, and no rate was known by then. */
export interface MissingRate {
  readonly missingRateOn: string;
}

class NoRate extends Error {}

const RATE_UNIT = 10 ** RATE_DECIMALS;

/** Walks through the books day by day. It keeps the lots and one total a day, never the rows. */
class Walk {
  day: number | undefined;
  readonly #market: Market;
  readonly #terms: ReturnsTerms;
  readonly #paintings: ReadonlyMap<string, PricedPainting>;
  readonly #years: Intl.DateTimeFormat;
  readonly #whole = new Tally();
  readonly #fold: Fold;
  readonly #positions = new Map<string, Position>();
  readonly #curve = {
    value: [] as number[],
    invested: [] as number[],
    gain: [] as number[],
    growth: [] as number[],
  };
  readonly #openingDay: number | undefined;
  readonly #dividends = new Map<number, number>();
  /** The rows of income from the last 365 days, with the parts that earned each. */
  readonly #recentIncome = new Map<number | null, number>();
  readonly #fromAccount = (cents: number): number => this.#convert(cents, this.#terms.accountCurrency);
  #exchange = 0;
  #rate: number | undefined;

  constructor(market: Market, terms: ReturnsTerms) {
    this.#market = market;
    this.#terms = terms;
    this.#openingDay = openingDay(terms.period ?? 'all', dayOf(terms.now));
    this.#fold = new Fold(terms.method);
    this.#paintings = new Map(market.paintings.map((painting) => [painting.id, painting]));
    this.#years = new Intl.DateTimeFormat('en', { year: 'numeric', timeZone: terms.timeZone });
  }

  take(flow: Flow): void {
    const { painting_id: id } = flow;
    // The wallet earns nothing and is left out, but for its exchange differences, which are shown apart.
    if (id === null && aboutKind(flow.kind ?? '')?.counterpart !== 'exchange') return;
    const day = this.#advance(dayOf(flow.t));
    this.#rate = flow.rate ?? valueOn(this.#market.rates, day) ?? this.#rate;
    if (id === null) {
      this.#exchange += this.#fromAccount(flow.wallet_change);
      return;
    }
    const { effect, cents } = this.#fold.book(flow, this.#fromAccount);
    if (effect === 'cash') return;
    const position = this.#positions.get(id) ?? this.#open(id);
    if (effect === 'earned') return this.#earn(position, flow, day, cents);
    if (effect === 'received' && flow.part_price !== null) {
      // What moved is the parts' value at the mark, whatever cost was declared for them.
      const listing = position.painting.reference_price.currency;
      position.mark(flow.part_price);
      return position.buy(day, this.#convert(flow.part_price * flow.parts_change, listing));
    }
    if ((effect === 'bought' || effect === 'sold') && flow.part_price !== null)
      position.mark(flow.part_price);
    else position.markAtClose(day);
    if (flow.parts_change > 0) position.buy(day, cents);
    else if (flow.parts_change < 0 || cents !== 0) position.sell(day, cents);
  }

  /** Income that is taken back lowers its own year, and the yield only if it had raised it. */
  #earn(position: Position, flow: Flow, day: number, cents: number): void {
    const year = this.#yearOf(flow.t);
    this.#dividends.set(year, (this.#dividends.get(year) ?? 0) + cents);
    const parts = flow.lots === 'reverse' ? this.#recentIncome.get(flow.reverses) : flow.quantity;
    if (parts && day > dayOf(this.#terms.now) - DAYS_A_YEAR) {
      this.#recentIncome.set(flow.seq, parts);
      position.incomePerPart += cents / parts;
    }
    position.earn(day, cents);
  }

  finish(): Returns {
    const { currency, now } = this.#terms;
    const today = this.#advance(dayOf(now));
    this.#rate = this.#market.latestRate ?? this.#rate;
    const total = { parts: 0, cost: 0, realised: 0, income: 0 };
    const paintings = [...this.#positions.values()]
      .flatMap((position) => {
        const { closes: _closes, ...painting } = position.painting;
        const { quantity, cost, realised } = position.holding;
        const held = { parts: quantity, cost, realised, income: quantity * position.incomePerPart };
        total.parts += held.parts;
        total.cost += held.cost;
        total.realised += held.realised;
        total.income += held.income;
        position.mark(painting.reference_price.cents);
        if (!position.tally.active && quantity === 0) return [];
        return { ...position.tally.sumUp(today, held, currency), painting, quantity };
      })
      .toSorted(
        (a, b) => b.value.cents - a.value.cents || a.painting.symbol.localeCompare(b.painting.symbol),
      );
    this.#plot();
    const years = [...this.#dividends.keys()];
    const firstYear = Math.min(...years);
    const yearCount = years.length === 0 ? 0 : Math.max(...years) - firstYear + 1;
    const firstDay = today + 1 - this.#curve.value.length;
    return {
      span: { from: Math.max(firstDay - 1, this.#openingDay ?? 0), to: today },
      overall: this.#whole.sumUp(today, total, currency),
      paintings,
      curve: { firstDay, ...this.#curve },
      allocation: allocation(paintings, currency),
      dividendsByYear: Array.from({ length: yearCount }, (_, index) => ({
        year: firstYear + index,
        amount: money(this.#dividends.get(firstYear + index) ?? 0, currency),
      })),
      exchangeDifferences: money(this.#exchange, currency),
    };
  }

  /** Closes the days before `until`. Time never goes back, even where the marketplace's clocks disagreed. */
  #advance(until: number): number {
    const { rates } = this.#market;
    for (this.day ??= until; this.day < until; this.day++) {
      this.#rate = valueOn(rates, this.day) ?? this.#rate;
      let held = false;
      for (const position of this.#positions.values()) {
        if (position.quantity === 0) continue;
        position.close(this.day);
        held = true;
      }
      if (held) this.#whole.daysHeld++;
      this.#plot();
      if (this.day === this.#openingDay) this.#openPeriod(this.day);
    }
    return this.day;
  }

  #openPeriod(day: number): void {
    const total = { cost: 0, realised: 0 };
    for (const { tally, holding } of this.#positions.values()) {
      tally.open(day, holding);
      total.cost += holding.cost;
      total.realised += holding.realised;
    }
    this.#whole.open(day, total);
    this.#exchange = 0;
  }

  #plot(): void {
    if (this.#positions.size === 0) return;
    const { value, invested, dividends } = this.#whole;
    this.#curve.value.push(value);
    this.#curve.invested.push(invested);
    this.#curve.gain.push(value - invested + dividends);
    this.#curve.growth.push(this.#whole.closeDay());
  }

  #open(id: string): Position {
    const painting = this.#paintings.get(id);
    if (!painting) throw new Error(`The books name painting ${id}, but do not describe it`);
    const listing = painting.reference_price.currency;
    const { currency } = this.#terms;
    const valuer = listing === currency ? undefined : (cents: number) => this.#convert(cents, listing);
    const position = new Position(painting, this.#fold.holdingOf(id), this.#whole, valuer);
    this.#positions.set(id, position);
    return position;
  }

  #convert(cents: number, from: Currency): number {
    if (from === this.#terms.currency || cents === 0) return cents;
    if (this.#rate === undefined) throw new NoRate();
    return from === 'EURO' ? mulDiv(cents, this.#rate, RATE_UNIT) : mulDiv(cents, RATE_UNIT, this.#rate);
  }

  /** Asking for the zone is slow, and matters only around the new year. */
  #yearOf(instant: number): number {
    const year = new Date(instant - DAY_MS).getUTCFullYear();
    return year === new Date(instant + DAY_MS).getUTCFullYear() ? year : Number(this.#years.format(instant));
  }
}

/** One pass over the rows, oldest first. */
export function computeReturns(
  flows: Iterable<Flow>,
  market: Market,
  terms: ReturnsTerms,
): Returns | MissingRate {
  const walk = new Walk(market, terms);
  try {
    for (const flow of flows) walk.take(flow);
    return walk.finish();
  } catch (error) {
    if (error instanceof NoRate) return { missingRateOn: utcDay((walk.day ?? 0) * DAY_MS) };
    throw error;
  }
}
