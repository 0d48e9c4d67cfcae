import { money } from '#shared/money/money.ts';
import { withEffects } from './books.ts';
import { randomBooks } from './random-books.ts';

export const AWKWARD_TITLE = 'Back\\slash "quoted"\n2020-01-01 close Assets:Cimaise:Wallet';

/** A random history, then the kinds of row that it lacks. */
export function awkwardBooks(options = {}) {
  const books = randomBooks(options);
  const { rows, paintings, currency } = books;
  paintings[4].title = { en: AWKWARD_TITLE, fr: AWKWARD_TITLE };
  const [zero, id] = [money(0, currency), paintings[0].id];
  const add = (kind, total, wallet, parts = 0, more = {}) =>
    rows.push(
      withEffects({
        market: null,
        rate: rows[0].rate,
        note: null,
        seq: rows.length + 1,
        t: rows.at(-1).t + 1,
        kind,
        status: 'COMPLETED',
        reference_id: `END-${rows.length + 1}`,
        painting_id: parts === 0 ? null : id,
        payment_method: null,
        quantity: Math.abs(parts),
        part_price: null,
        fee: zero,
        total_amount: money(total, currency),
        parts_change: parts,
        wallet_change: money(wallet, currency),
        ...more,
      }),
    );
  add('DEPOSIT', 900_00, 900_00);
  add('PURCHASE', 100_00, 0, 3, { payment_method: 'card' });
  add('PURCHASE', 70_00, 0, 1, { payment_method: 'paypal' });
  add('PURCHASE', 100_00, -100_00, 3, { payment_method: 'smart_amount' });
  add('CHARGEBACK', 100_00, -33_33, -2, {
    reference_id: rows.at(-3).reference_id,
    reverses: rows.length - 2,
  });
  add('CHARGEBACK', 70_00, 0, -1, { reference_id: rows.at(-3).reference_id, reverses: rows.length - 2 });
  add('CHARGEBACK', 20_00, -5_00, 0, { payment_method: 'card', painting_id: id });
  add('REPAYMENT', 15_00, -15_00);
  add('EXCHANGE', 1_07, 1_07);
  add('EXCHANGE', 42, -42);
  const held = rows.reduce((sum, row) => sum + (row.painting_id === id ? row.parts_change : 0), 0);
  add('SALE', 999_99, 999_99, 2 - held);
  add('WITHDRAWAL', 10_00, 0, 0, { status: 'PENDING' });
  return books;
}

/** The wallet in cents, and the parts held of each symbol. */
export function balancesOf({ rows, paintings }) {
  const holdings = Object.fromEntries(paintings.map(({ symbol }) => [symbol, 0]));
  for (const { painting_id, parts_change } of rows)
    if (painting_id) holdings[paintings.find(({ id }) => id === painting_id).symbol] += parts_change;
  return { cash: rows.reduce((sum, row) => sum + row.wallet_change.cents, 0), holdings };
}
