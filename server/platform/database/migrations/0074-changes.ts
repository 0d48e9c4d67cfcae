import { appendOnly, serialKey, type Migration } from './migration.ts';

export const changes: Migration = (engine) => [
  `create table operator_changes (
    id ${serialKey(engine)},
    run text not null unique,
    at bigint not null,
    operator text not null,
    command text not null,
    arguments text not null
  )`,
  ...appendOnly(engine, 'operator_changes'),
];
