import type { Holding } from '../books/fold.ts';
import { valueOn, type PricedPainting } from '../books/series.ts';
import { Tally } from './performance.ts';

/** For a painting listed in another currency: converts its cents, at the rate then in force. */
export type Valuer = (listingCents: number) => number;

/** A day that does not come. Unlike infinity, it is a small integer. */
const NEVER = 2 ** 29;

/** One painting, followed through time. Whatever happens to it also happens to the `whole` collection. */
export class Position {
  readonly painting: PricedPainting;
  readonly holding: Holding;
  /** The parts that `tally` values. It follows the holding once a row has been taken in. */
  quantity = 0;
  readonly tally = new Tally();
  /** What one part has paid over the last 365 days. */
  incomePerPart = 0;
  readonly #whole: Tally;
  readonly #valuer: Valuer | undefined;
  #price = 0;
  #nextClose = 0;
  #nextCloseDay: number;

  constructor(painting: PricedPainting, holding: Holding, whole: Tally, valuer?: Valuer) {
    this.painting = painting;
    this.holding = holding;
    this.#whole = whole;
    this.#valuer = valuer;
    this.#nextCloseDay = painting.closes.days[0] ?? NEVER;
  }

  /** Values the parts held at a new price, or else at the last one and the rate now in force. */
  mark(price: number | null): void {
    this.#price = price ?? this.#price;
    const change = this.#worth() - this.tally.value;
    if (change === 0) return;
    this.tally.revalue(change);
    this.#whole.revalue(change);
  }

  /** For a row that is no trade. Closes are not followed while nothing is held, so the last one is looked up. */
  markAtClose(day: number): void {
    const { closes, starting_price } = this.painting;
    this.mark(this.quantity > 0 ? null : (valueOn(closes, day) ?? starting_price.cents));
  }

  /** A day without a close leaves the last price standing, which may be that of the member's own trade. */
  close(day: number): void {
    let price = null;
    while (this.#nextCloseDay <= day) {
      const { days, values } = this.painting.closes;
      if (this.#nextCloseDay === day) price = values[this.#nextClose] ?? null;
      this.#nextCloseDay = days[++this.#nextClose] ?? NEVER;
    }
    if (price !== null || this.#valuer) this.mark(price);
    this.tally.daysHeld++;
  }

  buy(day: number, paid: number): void {
    this.quantity = this.holding.quantity;
    const added = this.#worth() - this.tally.value;
    this.tally.buy(day, paid, added);
    this.#whole.buy(day, paid, added);
  }

  sell(day: number, received: number): void {
    this.quantity = this.holding.quantity;
    const removed = this.tally.value - this.#worth();
    this.tally.sell(day, received, removed);
    this.#whole.sell(day, received, removed);
  }

  earn(day: number, received: number): void {
    this.tally.earn(day, received);
    this.#whole.earn(day, received);
  }

  #worth(): number {
    const listed = this.quantity * this.#price;
    return this.#valuer ? this.#valuer(listed) : listed;
  }
}
