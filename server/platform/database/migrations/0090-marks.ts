import { keptInKey, type Migration } from './migration.ts';

const DAY_MS = 86_400_000;
const foreignBids = `(
  select reference, member_id, funds, cost, paintings.currency as listing, members.currency as wallet
  from orders join paintings on paintings.id = painting_id join members on members.id = member_id
  where side = 'BID' and converts = 1 and funds > 0
) as bids`;

/** An open bid in another currency held that one. It now holds what that cost, in the wallet's. */
function holdWalletCurrency(now: string): string[] {
  const transfer = (columns: string): string =>
    `insert into ledger_transfers select id, ${columns}
     from ${foreignBids} join ledger_entries on ledger_entries.reference = bids.reference and step = 'rehold:1'`;
  return [
    `alter table orders add column converts integer not null default 0`,
    `update orders set converts = 1
     where (select currency from members where id = member_id) <> (select currency from paintings where id = painting_id)`,
    `insert into ledger_entries (reference, step, kind, at) select reference, 'rehold:1', 'bid', ${now} from ${foreignBids}`,
    transfer(`0, listing, funds, member_id, 'held', 'platform', 'exchange'`),
    `${transfer(`1, wallet, cost, 'platform', 'exchange', member_id, 'held'`)} where cost > 0`,
    `update balances set held = held + (
       select sum(case asset when wallet then cost when listing then -funds else 0 end) from ${foreignBids} where member_id = owner
     ) where owner in (select member_id from ${foreignBids})`,
    `update orders set funds = cost where converts = 1`,
    `alter table orders drop column cost`,
    `alter table orders drop column rate`,
  ];
}

/** The middle price of the newest trades that cover 2% of the parts, with the base price as the oldest trade. */
const marks = `
  with weighed as (
    select id, base_price, case when total_parts > 150 then (total_parts + 49) / 50 else 3 end as weight from paintings
  ), ranked as (
    select id, weight, price, parts, sum(parts) over (partition by id order by seq desc) - parts as newer from (
      select id, weight, seq, price, parts from weighed join trades on painting_id = id
      union all select id, weight, 0, base_price, weight from weighed
    ) as all_trades
  ), summed as (
    select id, weight, price,
      sum(case when newer + parts > weight then weight - newer else parts end) over (partition by id order by price) as upto
    from ranked where newer < weight
  )
  select id, min(price) as price from summed where 2 * upto >= weight group by id`;

/** Holdings are valued at the mark, no longer at the last trade. The days before this one keep their prices. */
export const marksAndHalts: Migration = (engine) => {
  const now = engine === 'sqlite' ? 'unixepoch() * 1000' : 'cast(extract(epoch from now()) * 1000 as bigint)';
  return [
    ...holdWalletCurrency(now),
    `alter table paintings rename column reference_price to mark`,
    `alter table paintings add column last_price bigint`,
    `alter table paintings add column base_price bigint not null default 0`,
    `alter table paintings add column marked_by_hand integer not null default 0`,
    `alter table paintings add column mark_from bigint not null default 1`,
    `alter table paintings add column opening_mark bigint not null default 0`,
    `alter table paintings add column opening_day bigint not null default 0`,
    `alter table paintings add column halt_reason text`,
    `update paintings set last_price = mark where trade_count > 0`,
    `update paintings set base_price = coalesce((
       select part_price from valuations where painting_id = paintings.id and market = 3
         and not exists (select 1 from trades where painting_id = paintings.id and seller_id is not null)
       order by day desc limit 1
     ), issue_price)`,
    `update paintings set mark = marks.price from (${marks}) as marks where marks.id = paintings.id and market = 3`,
    `create table closing_marks (
      painting_id text not null references paintings,
      day bigint not null,
      price bigint not null,
      primary key (painting_id, day)
    ) ${keptInKey(engine)}`,
    `insert into closing_marks select painting_id, start / ${DAY_MS}, close from candles where span = 'day'`,
    `insert into closing_marks select id, ${now} / ${DAY_MS}, mark from paintings where mark <> last_price
     on conflict (painting_id, day) do update set price = excluded.price`,
  ];
};
