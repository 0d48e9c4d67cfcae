import { money, type Currency, type Money } from '../money/money.ts';
import { bounded, DAYS_A_YEAR, type Ratio } from './ratio.ts';
import { xirr } from './xirr.ts';

/**
 * Over a period. `gain` is `value − opening − invested + dividends`, and also
 * `realised + unrealised + dividends + givenAway`.
 */
export interface Performance {
  readonly value: Money;
  /** The value when the period opened. */
  readonly opening: Money;
  /** Of the parts still held, fees included. */
  readonly cost: Money;
  /** Paid for parts, less what came back for them. Negative once sales have brought in more. */
  readonly invested: Money;
  /** Its change since the period opened. */
  readonly unrealised: Money;
  readonly realised: Money;
  readonly dividends: Money;
  /** The value beyond their cost of the parts given away, less the same for the parts received for nothing. */
  readonly givenAway: Money;
  readonly gain: Money;
  /** What a part paid over the last 365 days, times the parts held, over their value. */
  readonly dividendYield: Ratio;
  readonly xirr: Ratio;
  readonly timeWeighted: Ratio;
  /** Averaged over `daysHeld`. */
  readonly timeWeightedYearly: Ratio;
  /** The nights on which any part was held. */
  readonly daysHeld: number;
}

/** Follows money in and out of one painting, or of them all, in cents of the reporting currency. */
export class Tally {
  value = 0;
  invested = 0;
  daysHeld = 0;
  /** Since the first purchase, like `invested`. */
  dividends = 0;
  #opening = { value: 0, invested: 0, dividends: 0, cost: 0, realised: 0 };
  #dayGrowth = 1;
  /** What one unit, invested at the start and left alone, has become. */
  #growth = 1;
  #started = false;
  /** The value just before the last sale. */
  #soldFrom = 0;
  #flows = { days: [] as number[], amounts: [] as number[] };

  /** Whether anything was held, paid or received in the period. */
  get active(): boolean {
    return this.#flows.days.length > 0;
  }

  /** Starts the period afresh at the close of `day`, as if what is held had been bought then at its value. */
  open(day: number, { cost, realised }: { cost: number; realised: number }): void {
    const { value, invested, dividends } = this;
    this.#opening = { value, invested, dividends, cost, realised };
    this.#growth = 1;
    this.#started = value > 0;
    this.daysHeld = value > 0 ? 1 : 0;
    this.#flows = { days: [], amounts: [] };
    if (value > 0) this.#record(day, -value);
  }

  /** The growth since the last call. */
  closeDay(): number {
    const growth = this.#dayGrowth;
    this.#dayGrowth = 1;
    return growth;
  }

  /** The market has moved the value by `change`. */
  revalue(change: number): void {
    this.#link(this.value, this.value + change);
    this.value += change;
  }

  buy(day: number, paid: number, valueAdded: number): void {
    this.#link(this.value + paid, this.value + valueAdded);
    this.value += valueAdded;
    this.invested += paid;
    this.#record(day, -paid);
  }

  sell(day: number, received: number, valueRemoved: number): void {
    this.#link(this.value, this.value - valueRemoved + received);
    this.#soldFrom = this.value;
    this.value -= valueRemoved;
    this.invested -= received;
    this.#record(day, received);
  }

  /** A dividend that arrives after the last part has gone was earned by what was sold. */
  earn(day: number, received: number): void {
    const base = this.value || this.#soldFrom;
    this.#link(base, Math.max(0, base + received));
    this.dividends += received;
    this.#record(day, received);
  }

  /** `income` is a year's dividends on the parts held. */
  sumUp(
    today: number,
    held: { parts: number; cost: number; realised: number; income: number },
    currency: Currency,
  ): Performance {
    const { value, daysHeld } = this;
    const opening = this.#opening;
    const invested = this.invested - opening.invested;
    const dividends = this.dividends - opening.dividends;
    const realised = held.realised - opening.realised;
    const costAdded = held.cost - opening.cost;
    const { days, amounts } = this.#flows;
    const growth = this.#started ? this.#growth : null;
    const yearly = (total: number): Ratio =>
      daysHeld < DAYS_A_YEAR ? 'under_a_year' : bounded(total ** (DAYS_A_YEAR / daysHeld) - 1);
    return {
      value: money(value, currency),
      opening: money(opening.value, currency),
      cost: money(held.cost, currency),
      invested: money(invested, currency),
      unrealised: money(value - opening.value - costAdded, currency),
      realised: money(realised, currency),
      givenAway: money(costAdded - invested - realised, currency),
      dividends: money(dividends, currency),
      gain: money(value - opening.value - invested + dividends, currency),
      dividendYield: value > 0 ? held.income / value : 'nothing_held',
      xirr: xirr(held.parts > 0 ? { days: [...days, today], amounts: [...amounts, value] } : this.#flows),
      timeWeighted: growth === null ? 'nothing_invested' : bounded(growth - 1),
      timeWeightedYearly: growth === null ? 'nothing_invested' : yearly(growth),
      daysHeld,
    };
  }

  /** With nothing invested there is no return, so an emptied account keeps the one that it had. */
  #link(from: number, to: number): void {
    if (from <= 0) return;
    this.#growth *= to / from;
    this.#dayGrowth *= to / from;
    this.#started = true;
  }

  /** A day's payments are added together, and so are its receipts. */
  #record(day: number, amount: number): void {
    const { days, amounts } = this.#flows;
    for (let index = days.length - 1; index >= 0 && days[index] === day; index--) {
      const earlier = amounts[index] ?? 0;
      if (earlier < 0 === amount < 0) {
        amounts[index] = earlier + amount;
        return;
      }
    }
    days.push(day);
    amounts.push(amount);
  }
}
