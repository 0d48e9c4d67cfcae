import type { Migration } from './migration.ts';

export const candles: Migration = () => [
  `create table hourly_candles (
    painting_id text not null references paintings,
    hour_start bigint not null,
    month_start bigint not null,
    first_seq bigint not null,
    last_seq bigint not null,
    high bigint not null,
    low bigint not null,
    parts bigint not null,
    primary key (painting_id, hour_start)
  )`,
];
