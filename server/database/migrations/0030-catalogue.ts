import type { Migration } from './migration.ts';

export const catalogue: Migration = () => [
  `create table artists (
    id text primary key,
    name text not null,
    birth_year integer,
    death_year integer,
    biography_en text not null,
    biography_fr text not null,
    picture text references files
  )`,
  `create table artist_years (
    artist_id text not null references artists,
    year integer not null,
    currency text not null check (currency in ('USD', 'EURO')),
    rating_index bigint,
    price_per_cm2 bigint,
    record_price bigint,
    turnover bigint,
    lots_sold integer,
    lots_unsold integer,
    primary key (artist_id, year)
  )`,
  `create table paintings (
    id text primary key,
    number integer not null unique,
    import_key text unique,
    artist_id text not null references artists,
    title_en text not null,
    title_fr text not null,
    description_en text not null,
    description_fr text not null,
    medium_en text not null,
    medium_fr text not null,
    year integer,
    width_um bigint not null check (width_um > 0),
    height_um bigint not null check (height_um > 0),
    cover text references files,
    thumbnail text references files,
    total_parts bigint not null check (total_parts > 0),
    currency text not null check (currency in ('USD', 'EURO')),
    issue_price bigint not null check (issue_price > 0),
    reference_price bigint not null check (reference_price > 0),
    trade_count bigint not null default 0,
    market integer not null check (market in (1, 2, 3)),
    created_at bigint not null
  )`,
  `create index paintings_by_artist on paintings (artist_id)`,
  `create table painting_files (
    painting_id text not null references paintings,
    role text not null,
    position integer not null,
    path text not null references files,
    primary key (painting_id, role, position)
  )`,
  `create table valuations (
    painting_id text not null references paintings,
    day text not null,
    part_price bigint not null check (part_price > 0),
    primary key (painting_id, day)
  )`,
];
