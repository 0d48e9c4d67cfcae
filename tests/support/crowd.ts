import { sql } from 'kysely';
import { transact } from '#server/platform/context.ts';
import { intervals, periodStart } from '#shared/candles/periods.ts';

/** Loaded in SQL, as one purchase that passes the audit. Half the holders have a wallet in euros, and half in dollars. Holder `i` has `1 + i % 3` parts, and no money. */
export async function addCrowdedPainting(market, holders) {
  await market.setRate(1.25);
  const parts = Array.from({ length: holders }, (_, i) => 1 + (i % 3)).reduce((sum, each) => sum + each);
  const { id } = await market.addPainting({ total_parts: parts + 10 });
  const crowd = `(
    with recursive counted (i) as (select 0 union all select i + 1 from counted where i + 1 < ${holders})
    select i, 'holder-' || i as holder, 1 + i % 3 as parts from counted
  ) as crowd`;
  const entry = `(select id from ledger_entries where reference = 'crowd')`;
  const statements = [
    `insert into members (id, email, first_name, last_name, country, currency, language, created_at, email_verified_at, activity_count, mailed_count)
     select holder, holder || '@example.test', 'Test', 'Holder', 'FR', case i % 2 when 0 then 'EURO' else 'USD' end, 'en', 0, 0, 1, 1
     from ${crowd}`,
    `insert into ledger_entries (reference, step, kind, at) values ('crowd', 'post', 'test', 0)`,
    `insert into ledger_transfers
     select ${entry}, i, '${id}', parts, 'issuer', 'available', holder, 'available' from ${crowd}`,
    `insert into activity (member_id, seq, at, kind, status, reference, painting_id, quantity, fee, total, parts_change, wallet_change)
     select holder, 1, 0, 'PURCHASE', 'COMPLETED', 'crowd', '${id}', parts, 0, 0, parts, 0 from ${crowd}`,
    `insert into balances select holder, '${id}', parts, 0 from ${crowd}`,
    `update balances set available = 10 where owner = 'issuer' and asset = '${id}'`,
    `insert into holder_counts values ('${id}', 'FR', ${holders})`,
    `insert into ledger_transfers
     select ${entry}, -1, 'EURO', ${parts * 25_00}, 'platform', 'practice', 'platform', 'proceeds'`,
    `insert into purchases (reference, member_id, painting_id, market, payment_method, parts, listing_currency, amount, fee,
       currency, total, state, created_at, expires_at)
     values ('crowd', 'holder-0', '${id}', 2, 'smart_amount', ${parts}, 'EURO', ${parts * 25_00}, 0, 'EURO', 0, 'COMPLETED', 0, 0)`,
    `insert into trades (painting_id, seq, at, price, parts, buyer_id, purchase, seller_fee)
     select '${id}', i + 1, 0, 2500, parts, holder, 'crowd', 0 from ${crowd}`,
    `update paintings set trade_count = ${holders}, last_price = 2500 where id = '${id}'`,
    ...intervals.map(
      (span) => `insert into candles (painting_id, span, start, open, high, low, close, parts)
        values ('${id}', '${span}', ${periodStart(0, span)}, 2500, 2500, 2500, 2500, ${parts})`,
    ),
    'analyze',
  ];
  await transact(market.context, async ({ db }) => {
    for (const statement of statements) await sql.raw(statement).execute(db);
  });
  return { id, parts: parts + 10 };
}

/** A catalogue of that many paintings, by a tenth as many artists. */
export function catalogueOf(paintings) {
  const rows = Array.from(
    { length: paintings },
    (_, i) => `${i},Study ${i},Artist ${Math.floor(i / 10)},40,30,25,Oil on canvas`,
  );
  return ['id,title,artist,width_cm,height_cm,price,medium', ...rows].join('\n');
}

export async function countOf({ context }, table) {
  const { rows } = await sql<{ count: number }>`select count(*) as count from ${sql.id(table)}`.execute(
    context.db,
  );
  return rows[0].count;
}
