import { keptInKey, type Migration } from './migration.ts';

export const candles: Migration = (engine) => [
  `create table candles (
    painting_id text not null references paintings,
    span text not null,
    start bigint not null,
    open bigint not null,
    high bigint not null,
    low bigint not null,
    close bigint not null,
    parts bigint not null,
    primary key (painting_id, span, start)
  ) ${keptInKey(engine)}`,
];
