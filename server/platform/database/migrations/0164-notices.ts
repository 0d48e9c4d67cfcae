import { serialKey, type Migration } from './migration.ts';

/** Adds the operator's notices, and who was sent each. */
export const notices: Migration = (engine) => [
  `create table notices (
    id ${serialKey(engine)},
    reference text not null unique,
    painting_id text references paintings,
    subject_en text not null,
    subject_fr text not null,
    text_en text not null,
    text_fr text not null,
    recipients bigint not null,
    published_at bigint not null,
    withdrawn_at bigint
  )`,
  `create index notices_by_painting on notices (painting_id, published_at)`,
  // No foreign key to members: it would lock fifty of them for a step that changes none.
  `create table notice_recipients (
    member_id text not null,
    notice text not null references notices (reference),
    primary key (member_id, notice)
  )`,
];
