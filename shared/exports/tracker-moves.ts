import { Fold, movementOf } from '../books/fold.ts';
import { aboutKind } from '../books/kinds.ts';
import type { CostMethod } from '../books/lots.ts';
import type { HeldPainting } from '../contract/books.ts';
import { mulDiv } from '../money/money.ts';
import { paintingFinder, type WholeBooks } from './whole-books.ts';

interface Cash {
  readonly t: number;
  /** Unique to its row, since trackers take two equal lines for a duplicate. */
  readonly note: string;
  /** What entered or left the wallet, fee included. Never negative. */
  readonly cents: number;
}

interface PartsMove extends Cash {
  readonly type: 'buy' | 'sell' | 'dividend';
  readonly painting: HeldPainting;
  readonly parts: number;
  readonly feeCents: number;
}

interface CashMove extends Cash {
  readonly type: 'deposit' | 'withdrawal' | 'credit' | 'charge';
  readonly painting?: undefined;
}

export type Move = PartsMove | CashMove;

/**
 * Trackers can neither name the lot that leaves nor take a dividend back. So what a reversal undoes is left out of
 * both its own row and the one that it reverses. This gives those parts and cents, by row.
 */
function leftOut({ rowsWithReversals }: WholeBooks): Map<number | null, { parts: number; cents: number }> {
  const fold = new Fold('fifo');
  const omitted = new Map<number | null, { parts: number; cents: number }>();
  for (const row of rowsWithReversals()) {
    const { effect, cents, pieces } = fold.book(movementOf(row));
    const own = effect === 'undone' ? pieces.find(({ lot }) => lot.seq === row.reverses) : undefined;
    const before = omitted.get(row.reverses) ?? { parts: 0, cents: 0 };
    if (own) {
      omitted.set(row.seq, { parts: own.parts, cents: own.cost });
      omitted.set(row.reverses, { parts: before.parts + own.parts, cents: before.cents + own.cost });
    } else if (effect === 'earned' && row.lots === 'reverse' && cents < 0) {
      omitted.set(row.seq, { parts: 0, cents });
      omitted.set(row.reverses, { parts: 0, cents: before.cents - cents });
    }
  }
  return omitted;
}

/**
 * The books in the terms that portfolio trackers share. They settle every trade in one cash account, so money that
 * went round the wallet (a card payment, the value of a gift) is given a deposit or a withdrawal. Parts given away
 * are sold at their cost by `method`, which should be the tracker's own.
 */
export function* trackerMoves(books: WholeBooks, method: CostMethod = 'fifo'): Generator<Move> {
  const paintingOf = paintingFinder(books.paintings);
  const omitted = leftOut(books);
  const fold = new Fold(method);
  for (const row of books.rows) {
    const { effect, pieces, cents: booked } = fold.book(movementOf(row));
    const whole = effect === 'given' ? pieces.reduce((sum, piece) => sum + piece.cost, 0) : booked;
    const parts = Math.abs(row.parts_change) - (omitted.get(row.seq)?.parts ?? 0);
    const left = whole - (omitted.get(row.seq)?.cents ?? 0);
    // No tracker takes a negative price.
    const cents = parts > 0 ? Math.max(0, left) : left;
    const change = row.wallet_change.cents;
    const when = { t: row.t, note: `${row.reference_id} #${row.seq}` };
    const traded = (type: PartsMove['type'], count = parts): Move => {
      const feeCents = cents === whole ? row.fee.cents : mulDiv(row.fee.cents, cents, whole || 1);
      return { ...when, type, cents, painting: paintingOf(row), parts: count, feeCents };
    };
    const cash = (
      amount: number,
      up: CashMove['type'] = 'deposit',
      down: CashMove['type'] = 'withdrawal',
    ): Move[] => (amount === 0 ? [] : [{ ...when, type: amount > 0 ? up : down, cents: Math.abs(amount) }]);

    if (aboutKind(row.kind)?.counterpart === 'exchange') yield* cash(change, 'credit', 'charge');
    else if (row.parts_change > 0) yield* [...cash(cents + change), ...(parts > 0 ? [traded('buy')] : [])];
    else {
      if (parts > 0) yield traded('sell');
      else if (effect === 'earned' && cents > 0) yield traded('dividend', Math.max(1, row.quantity));
      else yield* cash(cents, 'credit', 'charge');
      yield* cash(change - cents);
    }
  }
}

/** Before the fee, in major units, with digits enough for the parts to multiply back to the cent. */
export function unitPrice({ type, cents, feeCents, parts }: PartsMove): string {
  const gross = type === 'buy' ? cents - feeCents : cents + feeCents;
  return (gross / 100 / parts).toFixed(10).replace(/0{1,8}$/, '');
}
