import { acquire, dispose, emptyPosition, type Position } from './average-cost.ts';

/** One painting's parts as lots, of which a sale takes the oldest first. */
export class FifoLots {
  #lots: Position[] = [];
  #oldest = 0;
  #position = emptyPosition;

  acquire(parts: number, paidCents: number): Position {
    this.#lots.push({ quantity: parts, costCents: paidCents });
    return (this.#position = acquire(this.#position, parts, paidCents));
  }

  /** A lot that is split gives up its share of what is left of its cost, so its last part takes its last cent. */
  dispose(parts: number): Position {
    const { quantity } = this.#position;
    if (parts > quantity) throw new RangeError(`Cannot dispose of ${parts} parts out of ${quantity}`);
    let { costCents } = this.#position;
    let left = parts;
    for (let lot = this.#lots[this.#oldest]; lot && left > 0; lot = this.#lots[this.#oldest]) {
      const taken = Math.min(left, lot.quantity);
      const rest = dispose(lot, taken);
      left -= taken;
      costCents -= lot.costCents - rest.costCents;
      if (rest.quantity > 0) this.#lots[this.#oldest] = rest;
      else this.#oldest++;
    }
    // Spent lots are dropped in bulk: one at a time would take quadratic time.
    if (this.#oldest * 2 > this.#lots.length) {
      this.#lots = this.#lots.slice(this.#oldest);
      this.#oldest = 0;
    }
    return (this.#position = { quantity: quantity - parts, costCents });
  }
}
