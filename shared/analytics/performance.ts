import { money, type Currency, type Money } from '../money/money.ts';
import { bounded, DAYS_A_YEAR, type Ratio } from './ratio.ts';
import { xirr } from './xirr.ts';

/** `gain` is `value − invested + dividends`, and also `realised + unrealised + dividends + givenAway`. */
export interface Performance {
  readonly value: Money;
  /** Of the parts still held, fees included. */
  readonly cost: Money;
  /** Paid for parts, less what came back for them. Negative once sales have brought in more. */
  readonly invested: Money;
  readonly unrealised: Money;
  readonly realised: Money;
  readonly dividends: Money;
  /** What parts that left for nothing were worth beyond their cost. It went with them, and was never realised. */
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
  #dividends = 0;
  /** What one unit, invested at the start and left alone, has become. */
  #growth = 1;
  #started = false;
  /** The value just before the last sale. */
  #soldFrom = 0;
  readonly #flows = { days: [] as number[], amounts: [] as number[] };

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
    this.#dividends += received;
    this.#record(day, received);
  }

  /** `income` is a year's dividends on the parts held. */
  sumUp(
    today: number,
    held: { parts: number; cost: number; realised: number; income: number },
    currency: Currency,
  ): Performance {
    const { value, invested, daysHeld } = this;
    const { days, amounts } = this.#flows;
    const growth = this.#started ? this.#growth : null;
    const yearly = (total: number): Ratio =>
      daysHeld < DAYS_A_YEAR ? 'under_a_year' : bounded(total ** (DAYS_A_YEAR / daysHeld) - 1);
    return {
      value: money(value, currency),
      cost: money(held.cost, currency),
      invested: money(invested, currency),
      unrealised: money(value - held.cost, currency),
      realised: money(held.realised, currency),
      givenAway: money(held.cost - invested - held.realised, currency),
      dividends: money(this.#dividends, currency),
      gain: money(value - invested + this.#dividends, currency),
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
