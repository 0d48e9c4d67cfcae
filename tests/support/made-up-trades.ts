import { sql } from 'kysely';
import { updateMark } from '#server/market/catalogue/marks.ts';
import { recordTrade } from '#server/market/trading/trades.ts';

export const MADE_UP = 'MADE-UP';

/** The purchase that made-up trades refer to. The market must have a member and a painting. */
export const madeUpPurchase = `insert into purchases (reference, member_id, painting_id, market, payment_method, parts,
    listing_currency, amount, fee, currency, total, state, created_at, expires_at)
  values ('${MADE_UP}', (select min(id) from members), (select min(id) from paintings), 3, 'smart_amount', 1,
    'EURO', 1, 0, 'EURO', 1, 'CANCELLED', 0, 0)
  on conflict do nothing`;

/** A trade for prices and charts alone: no money or parts move. */
export async function makeUpTrade(tx, terms) {
  await sql.raw(madeUpPurchase).execute(tx.db);
  await recordTrade(tx, { seller_id: null, ask: null, seller_fee: 0, ...terms, purchase: MADE_UP });
  await updateMark(tx, terms.painting_id);
}
