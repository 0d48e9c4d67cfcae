import { appendOnly, checked, keptInKey, type Migration } from './migration.ts';

const foreignKeys = {
  ledger_transfers: { entry_id: 'ledger_entries' },
  activity: { member_id: 'members', painting_id: 'paintings', entry_id: 'ledger_entries' },
  trades: {
    painting_id: 'paintings',
    buyer_id: 'members',
    seller_id: 'members',
    purchase: 'purchases',
    ask: 'orders (reference)',
  },
  operations: { member_id: 'members' },
};

function keysOf(table: keyof typeof foreignKeys): string[] {
  return Object.entries(foreignKeys[table]).map(
    ([column, parent]) => `foreign key (${column}) references ${parent}`,
  );
}

const nameReversedRows = `update activity set reverses = (
    select seq from activity as bought
    where bought.member_id = activity.member_id and bought.kind = 'PURCHASE' and bought.reference = activity.reference
  ) where kind = 'CHARGEBACK'`;

const onPostgres = [
  `alter table activity add column reverses bigint, add column entry_id bigint`,
  `alter table activity disable trigger activity_append_only`,
  nameReversedRows,
  `alter table activity enable trigger activity_append_only`,
  ...(Object.keys(foreignKeys) as (keyof typeof foreignKeys)[]).flatMap((table) =>
    keysOf(table).map((key) => `alter table ${table} add ${key}`),
  ),
];

/** SQLite cannot add a foreign key to a table, so its rows are copied to a new one, with `added` columns at the end. */
function rebuild(table: keyof typeof foreignKeys, columns: string, options: string, added = ''): string[] {
  return [
    `create table new_${table} (${columns}, ${keysOf(table).join(', ')}) ${options}`,
    `insert into new_${table} select *${added} from ${table}`,
    `drop table ${table}`,
    `alter table new_${table} rename to ${table}`,
  ];
}

const onSqlite = [
  ...rebuild(
    'ledger_transfers',
    `entry_id bigint not null,
    position integer not null,
    asset text not null,
    ${checked('sqlite', 'amount', 'positive')},
    from_owner text not null,
    from_book text not null,
    to_owner text not null,
    to_book text not null,
    primary key (entry_id, position)`,
    keptInKey('sqlite'),
  ),
  ...rebuild(
    'activity',
    `member_id text not null,
    seq bigint not null,
    at bigint not null,
    kind text not null,
    status text not null,
    reference text not null,
    painting_id text,
    market integer,
    payment_method text,
    quantity bigint not null,
    part_price bigint,
    listing_currency text,
    fee bigint not null,
    total bigint not null,
    parts_change bigint not null,
    wallet_change bigint not null,
    rate bigint,
    note text,
    reverses bigint,
    entry_id bigint,
    primary key (member_id, seq)`,
    keptInKey('sqlite'),
    ', null, null',
  ),
  `create index activity_by_kind on activity (member_id, kind, seq)`,
  `create index activity_by_reference on activity (member_id, reference, seq)`,
  nameReversedRows,
  ...rebuild(
    'trades',
    `painting_id text not null,
    seq bigint not null,
    at bigint not null,
    ${checked('sqlite', 'price', 'positive')},
    ${checked('sqlite', 'parts', 'positive')},
    buyer_id text not null,
    seller_id text,
    purchase text not null,
    ask text,
    seller_fee bigint not null,
    primary key (painting_id, seq)`,
    keptInKey('sqlite'),
  ),
  `create index trades_by_time on trades (painting_id, at, seq)`,
  `create index trades_from_issuer on trades (buyer_id) where seller_id is null`,
  ...rebuild(
    'operations',
    `member_id text not null,
    key text not null,
    route text,
    fingerprint text,
    result text,
    created_at bigint not null,
    primary key (member_id, key)`,
    '',
  ),
  ...['ledger_transfers', 'activity', 'trades'].flatMap((table) => appendOnly('sqlite', table)),
];

/** Adds the missing foreign keys, and lets an activity row name its ledger entry and the row that it reverses. */
export const references: Migration = (engine) => [
  ...(engine === 'postgres' ? onPostgres : onSqlite),
  `create index activity_by_entry on activity (entry_id)`,
];
