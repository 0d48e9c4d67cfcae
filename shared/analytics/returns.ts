import type { CostMethod } from '../books/lots.ts';
import { dayOf, valueOn, type DailySeries, type PricedPainting } from '../books/series.ts';
import type { ActivityRow } from '../contract/books.ts';
import type { PaintingLabel } from '../ipc/books.ts';
import { money, mulDiv, type Currency, type Money } from '../money/money.ts';
import { RATE_DECIMALS } from '../money/rate.ts';
import { DAY_MS, utcDay } from '../time.ts';
import { allocation, type Allocation } from './allocation.ts';
import { Tally, type Performance } from './performance.ts';
import { Position } from './position.ts';
import { DAYS_A_YEAR } from './ratio.ts';

/** What returns need of a completed row. */
export interface Flow {
  readonly t: number;
  readonly kind: ActivityRow['kind'];
  readonly paintingId: string | null;
  /** Bought, sold, taken back, or held for a dividend. */
  readonly parts: number;
  /** In the account currency: paid with the fee, or received net of it. Only an exchange difference has a sign. */
  readonly cents: number;
  /** Of a part, in the listing currency. */
  readonly price: number | null;
  readonly rate: number | null;
  /** For a chargeback, the parts of the purchase that it undoes. */
  readonly purchased?: number | null;
}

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
}

export interface PaintingReturns extends Performance {
  readonly painting: PaintingLabel;
  readonly quantity: number;
}

export interface Returns {
  readonly overall: Performance;
  /** Every painting ever held, the most valuable first. */
  readonly paintings: readonly PaintingReturns[];
  /** In cents, at the end of each day from the first purchase to today. */
  readonly curve: {
    readonly firstDay: number;
    readonly value: readonly number[];
    readonly invested: readonly number[];
  };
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

/** Walks through the books day by day. It keeps the open lots and one total a day, never the rows. */
class Walk {
  day: number | undefined;
  readonly #market: Market;
  readonly #terms: ReturnsTerms;
  readonly #paintings: ReadonlyMap<string, PricedPainting>;
  readonly #years: Intl.DateTimeFormat;
  readonly #whole = new Tally();
  readonly #positions = new Map<string | null, Position>();
  readonly #curve = { value: [] as number[], invested: [] as number[] };
  readonly #dividends = new Map<number, number>();
  #exchange = 0;
  #rate: number | undefined;

  constructor(market: Market, terms: ReturnsTerms) {
    this.#market = market;
    this.#terms = terms;
    this.#paintings = new Map(market.paintings.map((painting) => [painting.id, painting]));
    this.#years = new Intl.DateTimeFormat('en', { year: 'numeric', timeZone: terms.timeZone });
  }

  take(flow: Flow): void {
    const { kind, parts } = flow;
    // These move money in and out of the wallet, which earns nothing and is left out.
    if (kind === 'DEPOSIT' || kind === 'WITHDRAWAL' || kind === 'REPAYMENT') return;
    const day = this.#advance(dayOf(flow.t));
    this.#rate = flow.rate ?? valueOn(this.#market.rates, day) ?? this.#rate;
    // A chargeback returns the whole payment, but the share of parts already sold is taken back from the member.
    const own = kind === 'CHARGEBACK' ? mulDiv(flow.cents, parts, flow.purchased || parts || 1) : flow.cents;
    const cents = this.#convert(own, this.#terms.accountCurrency);
    if (kind === 'EXCHANGE') {
      this.#exchange += cents;
      return;
    }
    const position = this.#positions.get(flow.paintingId) ?? this.#open(flow.paintingId);
    switch (kind) {
      case 'PURCHASE':
        position.mark(flow.price);
        return position.buy(day, parts, cents);
      case 'SALE':
        position.mark(flow.price);
        return position.sell(day, parts, cents);
      case 'CHARGEBACK':
        position.mark(null);
        return parts > 0 ? position.sell(day, parts, cents) : undefined;
      case 'DIVIDEND': {
        const year = this.#yearOf(flow.t);
        this.#dividends.set(year, (this.#dividends.get(year) ?? 0) + cents);
        if (parts > 0 && day > dayOf(this.#terms.now) - DAYS_A_YEAR) position.incomePerPart += cents / parts;
        return position.earn(day, cents);
      }
    }
  }

  finish(): Returns {
    const { currency, now } = this.#terms;
    const today = this.#advance(dayOf(now));
    this.#rate = this.#market.latestRate ?? this.#rate;
    const total = { parts: 0, cost: 0, income: 0 };
    const paintings = [...this.#positions.values()]
      .map((position) => {
        const { closes: _closes, ...painting } = position.painting;
        const { quantity, costCents } = position.lots;
        const held = { parts: quantity, cost: costCents, income: quantity * position.incomePerPart };
        total.parts += held.parts;
        total.cost += held.cost;
        total.income += held.income;
        position.mark(painting.reference_price.cents);
        return { ...position.tally.sumUp(today, held, currency), painting, quantity };
      })
      .toSorted(
        (a, b) => b.value.cents - a.value.cents || a.painting.symbol.localeCompare(b.painting.symbol),
      );
    this.#plot();
    const years = [...this.#dividends.keys()];
    const firstYear = Math.min(...years);
    const yearCount = years.length === 0 ? 0 : Math.max(...years) - firstYear + 1;
    return {
      overall: this.#whole.sumUp(today, total, currency),
      paintings,
      curve: { firstDay: today + 1 - this.#curve.value.length, ...this.#curve },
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
        if (position.lots.quantity === 0) continue;
        position.close(this.day);
        held = true;
      }
      if (held) this.#whole.daysHeld++;
      this.#plot();
    }
    return this.day;
  }

  #plot(): void {
    if (this.#positions.size === 0) return;
    this.#curve.value.push(this.#whole.value);
    this.#curve.invested.push(this.#whole.invested);
  }

  #open(id: string | null): Position {
    const painting = this.#paintings.get(id ?? '');
    if (!painting) throw new Error(`The books name painting ${id}, but do not describe it`);
    const listing = painting.reference_price.currency;
    const { currency, method } = this.#terms;
    const valuer = listing === currency ? undefined : (cents: number) => this.#convert(cents, listing);
    const position = new Position(painting, method, this.#whole, valuer);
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

/** One pass over the completed rows, oldest first. */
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
