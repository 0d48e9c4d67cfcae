import type { HeldPainting } from '../contract/books.ts';
import { paintingFinder, proceedsOf, type WholeBooks } from './whole-books.ts';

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
 * The books in the terms that portfolio trackers share. They settle every trade in one cash account, so money that
 * went round the wallet (a card payment, a chargeback's refund) is given a deposit or a withdrawal.
 */
export function* trackerMoves({ rows, paintings }: WholeBooks): Generator<Move> {
  const paintingOf = paintingFinder(paintings);
  for (const row of rows) {
    const { kind, parts_change: parts } = row;
    const [total, change] = [row.total_amount.cents, row.wallet_change.cents];
    const when = { t: row.t, note: `${row.reference_id} #${row.seq}` };
    const traded = (type: PartsMove['type'], cents: number, count: number): Move => {
      return { ...when, type, cents, painting: paintingOf(row), parts: count, feeCents: row.fee.cents };
    };
    const cash = (
      cents: number,
      up: CashMove['type'] = 'deposit',
      down: CashMove['type'] = 'withdrawal',
    ): Move[] => (cents === 0 ? [] : [{ ...when, type: cents > 0 ? up : down, cents: Math.abs(cents) }]);

    if (parts > 0) yield* [...cash(total + change), traded('buy', total, parts)];
    else if (parts < 0) yield* [traded('sell', proceedsOf(row), -parts), ...cash(change - proceedsOf(row))];
    else if (kind === 'DIVIDEND' && total > 0) yield traded('dividend', total, Math.max(1, row.quantity));
    else if (kind === 'EXCHANGE') yield* cash(change, 'credit', 'charge');
    else yield* cash(change);
  }
}

/** Before the fee, in major units, with digits enough for the parts to multiply back to the cent. */
export function unitPrice({ type, cents, feeCents, parts }: PartsMove): string {
  const gross = type === 'buy' ? cents - feeCents : cents + feeCents;
  return (gross / 100 / parts).toFixed(10).replace(/0{1,8}$/, '');
}
