import { checked, type Migration } from './migration.ts';

export const catalogue: Migration = (engine) => [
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
    ${checked(engine, 'currency', 'currency_code')},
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
    ${checked(engine, 'width_um', 'positive')},
    ${checked(engine, 'height_um', 'positive')},
    cover text references files,
    thumbnail text references files,
    ${checked(engine, 'total_parts', 'positive')},
    ${checked(engine, 'currency', 'currency_code')},
    ${checked(engine, 'issue_price', 'positive')},
    ${checked(engine, 'reference_price', 'positive')},
    trade_count bigint not null default 0,
    ${checked(engine, 'market', 'market_number')},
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
    ${checked(engine, 'part_price', 'positive')},
    primary key (painting_id, day)
  )`,
];
