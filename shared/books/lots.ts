import { mulDiv } from '../money/money.ts';

export const costMethods = ['average', 'fifo'] as const;
export type CostMethod = (typeof costMethods)[number];

/** The parts that one row brought in. */
export interface Lot {
  readonly seq: number;
  readonly t: number;
  readonly parts: number;
  /** In the account currency. */
  readonly paid: number;
  /** The same, in the currency of the report. */
  readonly cost: number;
  /** The holding's `#logKept` when they came. */
  readonly logKept: number;
  /** How many have left since. */
  gone: number;
  /** The parts that reversals of the row have taken, from whatever lot, and what they gave back of `paid`. */
  reversedParts: number;
  refunded: number;
  /** What those reversals sent back beyond `paid`, which the member had to make up. */
  overpaid: number;
}

/** Parts that leave one lot, and what they are taken to have cost. */
export interface Piece {
  readonly lot: Lot;
  readonly parts: number;
  cost: number;
}

/** The share of `cents` that falls to the next parts. Rounding the running total keeps shares adding up to it. */
export function nextShare(cents: number, before: number, parts: number, outOf: number): number {
  const after = before + parts === outOf ? cents : mulDiv(cents, before + parts, outOf);
  return before === 0 ? after : after - mulDiv(cents, before, outOf);
}

/** Stands for the logarithm of zero, which could not be subtracted from itself. */
const LOG_OF_NOTHING = -50;

/**
 * One painting's parts as lots. The oldest parts leave first, which gives holding periods. The method says at what
 * cost: that of their own purchase, or their share of all that is held.
 */
export class Lots {
  quantity = 0;
  /** Of the parts still held. */
  cost = 0;
  readonly #method: CostMethod;
  /** Spent ones too, since a later row may reverse any of them. */
  readonly #lots: Lot[] = [];
  #oldest = 0;
  /** By average cost, a sale leaves the same share of every purchase. This sums the logarithms of those shares. */
  #logKept = 0;

  constructor(method: CostMethod) {
    this.#method = method;
  }

  /** The lot that this row brought in. */
  find(seq: number | null): Lot | undefined {
    return this.#lots.findLast((lot) => lot.seq === seq);
  }

  add(seq: number, t: number, parts: number, paid: number, cost: number): void {
    const logKept = this.#logKept;
    this.#lots.push({
      seq,
      t,
      parts,
      paid,
      cost,
      logKept,
      gone: 0,
      reversedParts: 0,
      refunded: 0,
      overpaid: 0,
    });
    this.quantity += parts;
    this.cost += cost;
  }

  /** A reversal starts with the lot that it `undoes`, and takes the oldest parts for any that it lacks. */
  take(parts: number, undoes?: Lot): Piece[] {
    if (parts > this.quantity)
      throw new RangeError(`Cannot dispose of ${parts} parts out of ${this.quantity}`);
    const pieces: Piece[] = [];
    let left = parts;
    for (let lot = undoes ?? this.#lots[this.#oldest]; lot && left > 0; lot = this.#lots[this.#oldest]) {
      const taken = Math.min(left, lot.parts - lot.gone);
      if (taken > 0)
        pieces.push({ lot, parts: taken, cost: nextShare(lot.cost, lot.gone, taken, lot.parts) });
      left -= taken;
      lot.gone += taken;
      if (lot.gone === lot.parts && lot === this.#lots[this.#oldest]) this.#oldest++;
    }
    if (this.#method === 'average' && parts > 0) this.#costByAverage(pieces, parts, undoes);
    this.quantity -= parts;
    for (const piece of pieces) this.cost -= piece.cost;
    return pieces;
  }

  /**
   * A reversal leaves the average as if the parts had never been bought. The share of them that sales have left goes
   * at their own price, and the rest at the average of what remains.
   */
  #costByAverage(pieces: readonly Piece[], parts: number, undoes?: Lot): void {
    const kept = undoes ? Math.exp(this.#logKept - undoes.logKept) : 0;
    const own = kept * parts;
    const share = parts === this.quantity ? 1 : (parts - own) / (this.quantity - own);
    const ownCost = undoes ? kept * nextShare(undoes.cost, undoes.reversedParts, parts, undoes.parts) : 0;
    // A sale's pieces are shares of the whole holding: shares of the sale's own cost would be rounded twice.
    const [cents, outOf] = undoes
      ? [Math.min(this.cost, Math.round(ownCost + (this.cost - ownCost) * share)), parts]
      : [this.cost, this.quantity];
    this.#logKept += Math.max(LOG_OF_NOTHING, Math.log1p(-share));
    let before = 0;
    for (const piece of pieces) {
      piece.cost = nextShare(cents, before, piece.parts, outOf);
      before += piece.parts;
    }
  }
}
