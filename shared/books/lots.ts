import { mulDiv } from '../money/money.ts';

export const costMethods = ['average', 'fifo'] as const;
export type CostMethod = (typeof costMethods)[number];

/** Parts of one purchase, and what they are taken to have cost. */
export interface Piece<Source> {
  readonly source: Source;
  readonly parts: number;
  readonly costCents: number;
}

interface Lot<Source> {
  readonly source: Source;
  readonly parts: number;
  readonly paidCents: number;
  gone: number;
}

/** Rounding the running total, and never a piece, keeps pieces adding up to what was paid. */
function costOfFirst(parts: number, lot: Lot<unknown>): number {
  if (parts === 0) return 0;
  return parts === lot.parts ? lot.paidCents : mulDiv(lot.paidCents, parts, lot.parts);
}

/**
 * One painting's parts as lots. The oldest parts always leave first, which gives holding periods. The method says at
 * what cost: that of their own purchase, or their share of all that is held.
 */
export class Lots<Source = null> {
  readonly #method: CostMethod;
  #lots: Lot<Source>[] = [];
  #oldest = 0;
  #quantity = 0;
  #costCents = 0;

  constructor(method: CostMethod) {
    this.#method = method;
  }

  get quantity(): number {
    return this.#quantity;
  }

  /** Of the parts still held. */
  get costCents(): number {
    return this.#costCents;
  }

  acquire(parts: number, paidCents: number, source: Source): void {
    this.#lots.push({ source, parts, paidCents, gone: 0 });
    this.#quantity += parts;
    this.#costCents += paidCents;
  }

  /** Returns what the parts cost, and adds to `pieces` the purchases that they came from. */
  dispose(parts: number, pieces?: Piece<Source>[]): number {
    if (parts > this.#quantity) {
      throw new RangeError(`Cannot dispose of ${parts} parts out of ${this.#quantity}`);
    }
    let left = parts;
    let cents = 0;
    for (let lot = this.#lots[this.#oldest]; lot && left > 0; lot = this.#lots[this.#oldest]) {
      const taken = Math.min(left, lot.parts - lot.gone);
      left -= taken;
      const costCents =
        this.#method === 'fifo'
          ? costOfFirst(lot.gone + taken, lot) - costOfFirst(lot.gone, lot)
          : mulDiv(this.#costCents, parts - left, this.#quantity) - cents;
      cents += costCents;
      pieces?.push({ source: lot.source, parts: taken, costCents });
      lot.gone += taken;
      if (lot.gone === lot.parts) this.#oldest++;
    }
    // Spent lots are dropped in bulk: one at a time would take quadratic time.
    if (this.#oldest * 2 > this.#lots.length) {
      this.#lots = this.#lots.slice(this.#oldest);
      this.#oldest = 0;
    }
    this.#quantity -= parts;
    this.#costCents -= cents;
    return cents;
  }
}
