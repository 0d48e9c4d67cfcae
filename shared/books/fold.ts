import type { ActivityRow } from '../contract/books.ts';
import { mulDiv } from '../money/money.ts';
import { Lots, nextShare, type CostMethod, type Lot, type Piece } from './lots.ts';

type Amount = 'total_amount' | 'signed_amount' | 'wallet_change';

/** A row's effects, with its amounts in cents of the account currency, as the mirror stores them. */
export interface Movement
  extends
    Readonly<Pick<ActivityRow, 'seq' | 't' | 'painting_id' | 'lots' | 'reverses' | 'parts_change'>>,
    Readonly<Record<Amount, number>> {}

/** What returns and changes in value need of a row. */
export interface Flow extends Movement {
  /** Only read for a row that names no painting. */
  readonly kind?: string | undefined;
  /** For income, the parts that earned it. */
  readonly quantity: number;
  /** In the listing currency. */
  readonly part_price: number | null;
  readonly rate: number | null;
}

export function movementOf(row: ActivityRow): Movement {
  return {
    seq: row.seq,
    t: row.t,
    painting_id: row.painting_id,
    lots: row.lots,
    reverses: row.reverses,
    parts_change: row.parts_change,
    total_amount: row.total_amount.cents,
    signed_amount: row.signed_amount.cents,
    wallet_change: row.wallet_change.cents,
  };
}

/** What one row comes to. Reports and exports read this, and never the row's kind. */
export interface Booking {
  /**
   * - `bought`, `received`: parts came in at a cost of `cents`, paid for or not;
   * - `sold`: parts left for `cents`;
   * - `given`: parts worth `cents` left at their cost, for nothing;
   * - `undone`: a purchase was reversed, and `cents` of its price came back for the parts taken, if any;
   * - `earned`: the parts brought in `cents`, which is negative when income is taken back;
   * - `cash`: only money moved, and nothing was gained or lost.
   */
  readonly effect: 'bought' | 'received' | 'sold' | 'given' | 'undone' | 'earned' | 'cash';
  readonly cents: number;
  /** The lots that parts left. */
  readonly pieces: readonly Piece[];
  readonly gain: number;
}

/** A member's dealings in one painting. */
export class Holding extends Lots {
  realised = 0;
  income = 0;
}

/** Turns cents of the account currency into those of a report, at the rate of the row being booked. */
type Convert = (cents: number) => number;

const same: Convert = (cents) => cents;
const CASH: Booking = { effect: 'cash', cents: 0, pieces: [], gain: 0 };

/**
 * What a reversal gives back for the parts that it takes, whose price is `due`. Money returned to a card beyond that
 * is taken from the wallet or owed, and so is no gain. Money put in the wallet is the member's to keep: it is
 * the amount received, or comes on top of it as the return of what they had `overpaid` for these parts.
 */
function refundOf(
  { signed_amount: received, wallet_change: wallet }: Movement,
  due: number,
  overpaid: number,
): number {
  if (wallet > 0) return Math.max(received, wallet, Math.min(due, received + Math.min(wallet, overpaid)));
  return Math.max(0, received === 0 ? due : Math.min(due, received + wallet));
}

/** The one fold over a member's lots. Give it every row in order, whatever its kind or status. */
export class Fold {
  /** By painting, for each that a row has named. */
  readonly holdings = new Map<string, Holding>();
  readonly #method: CostMethod;
  /** The rows of income, as paid and as converted, in case one is reversed. */
  readonly #incomes = new Map<number | null, { readonly paid: number; readonly cents: number }>();

  constructor(method: CostMethod) {
    this.#method = method;
  }

  holdingOf(paintingId: string): Holding {
    let holding = this.holdings.get(paintingId);
    if (!holding) this.holdings.set(paintingId, (holding = new Holding(this.#method)));
    return holding;
  }

  /** A value of `lots` that this version does not know is booked like `none`. */
  book(row: Movement, convert = same): Booking {
    if (row.painting_id === null) return CASH;
    const holding = this.holdingOf(row.painting_id);
    const { lots, parts_change: parts, total_amount: total } = row;
    if (parts > 0) {
      const cents = convert(total);
      holding.add(row.seq, row.t, parts, total, cents);
      return { effect: row.signed_amount < 0 ? 'bought' : 'received', cents, pieces: CASH.pieces, gain: 0 };
    }
    const undoes = lots === 'reverse' ? holding.find(row.reverses) : undefined;
    if (undoes) return undo(holding, undoes, row, convert);
    if (parts === 0) return this.#earn(holding, row, convert);
    const isSale = lots === 'dispose' || (lots === 'reverse' && row.signed_amount > 0);
    if (isSale) return realise(holding, 'sold', convert(total), holding.take(-parts));
    return { effect: 'given', cents: convert(total), pieces: holding.take(-parts), gain: 0 };
  }

  #earn(holding: Holding, row: Movement, convert: Convert): Booking {
    const paid = row.signed_amount;
    const undoes = row.lots === 'reverse' ? this.#incomes.get(row.reverses) : undefined;
    if (paid === 0 || (row.lots !== 'income' && !undoes)) return CASH;
    const cents = undoes ? mulDiv(Math.abs(undoes.cents), paid, Math.abs(undoes.paid)) : convert(paid);
    this.#incomes.set(row.seq, { paid, cents });
    holding.income += cents;
    return { effect: 'earned', cents, pieces: CASH.pieces, gain: 0 };
  }
}

/** The price comes back at the purchase's own rate, so that undoing it gains nothing in any currency. */
function undo(holding: Holding, lot: Lot, row: Movement, convert: Convert): Booking {
  const parts = Math.abs(row.parts_change);
  const pieces = holding.take(parts, lot);
  const priceIn = (cents: number): number => nextShare(cents, lot.reversedParts, parts, lot.parts);
  const due = mulDiv(lot.paid, lot.reversedParts + parts, lot.parts) - lot.refunded;
  const refund = refundOf(row, due, lot.overpaid);
  const cents = priceIn(lot.cost) + convert(refund - priceIn(lot.paid));
  lot.reversedParts += parts;
  lot.refunded += refund;
  lot.overpaid = Math.max(0, lot.overpaid + row.signed_amount - refund);
  return realise(holding, 'undone', cents, parts === 0 ? [{ lot, parts, cost: 0 }] : pieces);
}

function realise(holding: Holding, effect: 'sold' | 'undone', cents: number, pieces: Piece[]): Booking {
  let gain = cents;
  for (const piece of pieces) gain -= piece.cost;
  holding.realised += gain;
  return { effect, cents, pieces, gain };
}
