import { appendOnly, keptInKey, type Engine, type Migration } from './migration.ts';

/** Notes a painting whose parts have changed hands, whatever moved them. */
function noteChanges(engine: Engine): string[] {
  const when = `old.available + old.held <> new.available + new.held and new.asset not in ('USD', 'EURO')`;
  const note = `insert into unsealed_paintings values (new.asset) on conflict do nothing`;
  const trigger = `create trigger balances_note_unsealed after update on balances for each row`;
  if (engine === 'sqlite') return [`${trigger} when (${when}) begin ${note}; end`];
  return [
    `create function note_unsealed() returns trigger language plpgsql
     as $$ begin if ${when} then ${note}; end if; return null; end $$`,
    `${trigger} execute function note_unsealed()`,
  ];
}

/** The public log, and the seals behind it. */
export const register: Migration = (engine) => [
  `create table register_logs (
    number bigint primary key,
    epoch text not null unique,
    origin text not null,
    after_entry bigint not null,
    size bigint not null,
    checkpoint text not null
  )`,
  `create table register_entries (
    log bigint not null references register_logs,
    position bigint not null,
    painting_id text,
    kind text not null,
    number bigint not null,
    entry text not null,
    primary key (log, position)
  ) ${keptInKey(engine)}`,
  `create unique index register_entries_by_subject on register_entries (log, painting_id, kind, number)`,
  ...appendOnly(engine, 'register_entries'),
  `create table register_tiles (
    log bigint not null references register_logs,
    level integer not null,
    position bigint not null,
    hashes ${engine === 'sqlite' ? 'blob' : 'bytea'} not null,
    primary key (log, level, position)
  )`,
  `create table seals (
    log bigint not null references register_logs,
    painting_id text not null references paintings,
    number bigint not null,
    occasion text not null,
    reference text,
    at bigint not null,
    through_entry bigint not null,
    total bigint,
    primary key (log, painting_id, number)
  ) ${keptInKey(engine)}`,
  `create index seals_by_entry on seals (log, painting_id, through_entry, number)`,
  `create index seals_by_reference on seals (log, reference) where reference is not null`,
  `create index seals_begun on seals (log, painting_id, number) where total is null`,
  `create table seal_changes (
    log bigint not null,
    painting_id text not null,
    owner text not null,
    seal bigint not null,
    parts bigint not null,
    primary key (log, painting_id, owner, seal)
  ) ${keptInKey(engine)}`,
  `create table latest_seals (
    log bigint not null references register_logs,
    painting_id text not null references paintings,
    number bigint not null,
    list text not null,
    primary key (log, painting_id)
  )`,
  `create table register_holders (
    member_id text primary key references members,
    holder text not null,
    email text not null,
    salt text not null
  ) ${keptInKey(engine)}`,
  `create table unsealed_paintings (painting_id text primary key) ${keptInKey(engine)}`,
  ...noteChanges(engine),
  `alter table exit_terms add column revision integer not null default 1`,
];
