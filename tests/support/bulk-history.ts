import { sql } from 'kysely';
import { EPOCH_SINCE_MONDAY_MS, periodStart, WEEK_MS } from '#shared/candles/periods.ts';
import { DAY_MS, HOUR_MS } from '#shared/time.ts';
import { MADE_UP, madeUpPurchase } from './made-up-trades.ts';

const PAINTINGS = 40;
const YEARS = 5;
const HOLDINGS_EACH = 8;

const count = (rows) => `(
  with recursive counted (i) as (select cast(0 as bigint) union all select i + 1 from counted where i + 1 < ${rows})
  select i from counted
) as counted`;

function monthOfTrade(from, to) {
  const starts = [];
  for (let at = to; at >= from; at = starts.at(-1) - 1) starts.push(periodStart(at, 'month'));
  return `case ${starts.map((start) => `when at >= ${start} then ${start}`).join(' ')} end`;
}

function statements({ members, trades }, viewerId, now) {
  const from = now - YEARS * 365 * DAY_MS;
  const member = (n) => `case when ${n} = 0 then '${viewerId}' else 'member-' || (${n}) end`;
  const at = `${from} + i * ${Math.floor((now - from) / trades)}`;
  const price = '2000 + i * 7919 % 1009';
  const withPainting = `cross join paintings where number = case when i % 4 = 0 then 1 else 2 + i % ${PAINTINGS - 1} end`;
  const activity = `insert into activity (member_id, seq, at, kind, status, reference, painting_id, quantity, fee, total,
    parts_change, wallet_change)`;
  const candles = {
    hour: `at - at % ${HOUR_MS}`,
    day: `at - at % ${DAY_MS}`,
    week: `at - (at + ${EPOCH_SINCE_MONDAY_MS}) % ${WEEK_MS}`,
    month: monthOfTrade(from, now),
  };
  const priceAt = (seq) =>
    `(select price from trades where painting_id = periods.painting_id and seq = ${seq})`;
  const rowsEach = (2 * trades) / members;
  return [
    `insert into members (id, email, first_name, last_name, country, currency, language, created_at)
     select 'member-' || i, i || '@example.test', 'Test', 'Member', substr('FRDEITESBEUS', cast(1 + i % 6 * 2 as integer), 2),
       'EURO', 'en', ${from}
     from ${count(members)} where i > 0`,
    `insert into sessions (id, member_id, generation, created_at, expires_at)
     select 'session-' || id, id, 0, ${now}, ${now + DAY_MS} from members`,
    madeUpPurchase,
    `insert into trades (painting_id, seq, at, price, parts, buyer_id, seller_id, purchase, seller_fee)
     select id, row_number() over (partition by number order by i), ${at}, ${price}, 1, ${member(`i % ${members}`)},
       ${member(`(i + 1) % ${members}`)}, '${MADE_UP}', 0
     from ${count(trades)} ${withPainting} order by i`,
    // Member by member, in the order of the indexes, which is several times quicker than trade by trade.
    `${activity}
     select ${member('n')}, place + 1, ${at}, case side when 0 then 'PURCHASE' else 'SALE' end, 'COMPLETED', 'PUR-' || i,
       id, 1, 0, ${price}, 1 - 2 * side, (2 * side - 1) * (${price})
     from (
       select i / ${rowsEach} as n, i % ${rowsEach} as place, i % 2 as side,
         i % ${rowsEach} / 2 * ${members} + (i / ${rowsEach} - i % 2 + ${members}) % ${members} as i
       from ${count(2 * trades)}
     ) as sides ${withPainting}`,
    `${activity} select id, ${rowsEach} + 1 + i, ${now}, 'DIVIDEND', 'COMPLETED', 'DIV-' || i, null, 1, 0, 100, 0, 100
     from members cross join ${count(YEARS)}`,
    `update members set activity_count = ${rowsEach + YEARS}, mailed_count = ${rowsEach + YEARS}`,
    `insert into balances select ${member('i')}, id, 10, 0 from ${count(members)}
     cross join paintings where number = 1 or (i + number) % ${PAINTINGS / HOLDINGS_EACH} = 0`,
    `insert into balances select id, 'EURO', 100000, 0 from members`,
    `insert into holder_counts select asset, country, count(*) from balances join members on id = owner
     where asset <> 'EURO' group by 1, 2`,
    `insert into orders (reference, member_id, painting_id, side, price, fee_bps, parts, open_parts, pinned_parts,
       filled_parts, state, created_at)
     select 'SAL-' || i, ${member('i')}, id, 'ASK', 3100 + i % 200, 0, 1, 1, 0, 0, 'OPEN', ${now}
     from ${count(members)} cross join paintings where number = 1 + i % ${PAINTINGS}`,
    ...Object.entries(candles).map(
      ([span, start]) => `insert into candles
        select painting_id, '${span}', start, ${priceAt('first_seq')}, high, low, ${priceAt('last_seq')}, parts from (
          select painting_id, ${start} as start, min(seq) as first_seq, max(seq) as last_seq, max(price) as high,
            min(price) as low, sum(parts) as parts
          from trades group by 1, 2
        ) as periods`,
    ),
    `insert into closing_marks select painting_id, start / ${DAY_MS}, close from candles where span = 'day'`,
    `update paintings set trade_count = (select count(*) from trades where painting_id = paintings.id)`,
  ];
}

/**
 * Five years of trades on 40 paintings, loaded in SQL with all that pages read of them, but no ledger entries. The
 * first painting has a quarter of the trades and is held by everybody. Each member has an ask on a book.
 */
export async function loadHistory(market, size: { members: number; trades: number }) {
  await market.setRate(1.25);
  const paintings = [];
  while (paintings.length < PAINTINGS)
    paintings.push(await market.addPainting({ market: 3, total_parts: 1_000_000 }));
  const viewer = await market.addMember({ cents: 0 });
  const onPostgres = market.database.location.engine === 'postgres';
  await market.context.db.transaction().execute(async (db) => {
    // Foreign keys checked row by row would take most of the time.
    if (onPostgres)
      await sql`set local session_replication_role = replica; set local jit = off; set local work_mem = '256MB'`.execute(
        db,
      );
    else await sql`pragma cache_size = -500000`.execute(db);
    for (const statement of statements(size, viewer.id, market.clock.now()))
      await sql.raw(statement).execute(db);
  });
  // What autovacuum would have done over those years.
  if (onPostgres) await sql`analyze`.execute(market.context.db);
  return { viewer, busiest: paintings[0].id };
}
