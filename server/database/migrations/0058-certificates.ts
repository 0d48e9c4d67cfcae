import { appendOnly, type Migration } from './migration.ts';

export const certificates: Migration = (engine) => [
  `create table certificates (
    purchase text primary key references purchases,
    code text not null
  )`,
  ...appendOnly(engine, 'certificates'),
];
