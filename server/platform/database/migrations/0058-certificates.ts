import { appendOnly, type Migration } from './migration.ts';

export const certificates: Migration = (engine) => [
  `create table certificates (
    purchase text primary key references purchases,
    code text not null
  )`,
  `create index activity_by_reference on activity (member_id, reference, seq)`,
  ...appendOnly(engine, 'certificates'),
];
