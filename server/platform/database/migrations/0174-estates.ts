import { checked, type Migration } from './migration.ts';

/** Adds beneficiaries, deaths, and what heirs receive. */
export const estates: Migration = (engine) => [
  `create table beneficiaries (
    member_id text not null references members,
    position integer not null,
    name text not null,
    contact text not null,
    wish text not null,
    saved_at bigint not null,
    primary key (member_id, position)
  )`,
  `create table estates (
    member_id text primary key references members,
    died_on text not null,
    recorded_at bigint not null,
    shared_at bigint,
    earlier_frozen_reason text,
    earlier_disabled_at bigint
  )`,
  `create table heirs (
    estate_id text not null references estates,
    heir_id text not null references members,
    position integer not null,
    weight bigint not null,
    primary key (estate_id, heir_id)
  )`,
  `create table inherited_parts (
    reference text primary key,
    estate_id text not null references estates,
    member_id text not null references members,
    painting_id text not null references paintings,
    ${checked(engine, 'parts', 'positive')},
    value bigint not null,
    holder text not null,
    certificate text,
    at bigint not null
  )`,
  `create index inherited_parts_by_member on inherited_parts (member_id)`,
];
