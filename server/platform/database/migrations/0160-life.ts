import { appendOnly, serialKey, type Migration } from './migration.ts';

/** Gives each painting a state of life, and records the parts that change hands without a trade. */
export const life: Migration = (engine) => [
  `alter table paintings add column life text not null default 'active'`,
  `alter table paintings add column life_ended_at bigint`,
  `create table part_movements (
    id ${serialKey(engine)},
    reference text not null,
    member_id text not null references members,
    painting_id text not null references paintings,
    parts bigint not null check (parts <> 0)
  )`,
  ...appendOnly(engine, 'part_movements'),
];
