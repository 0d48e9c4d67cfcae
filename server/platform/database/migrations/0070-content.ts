import { serialKey, type Migration } from './migration.ts';

export const content: Migration = (engine) => [
  `create table content (
    name text primary key,
    body text,
    file text references files (path),
    check ((body is null) <> (file is null))
  )`,
  `create table contact_messages (
    id ${serialKey(engine)},
    first_name text not null,
    last_name text not null,
    email text not null,
    phone text not null,
    object text not null,
    message text not null,
    language text not null,
    created_at bigint not null,
    handled_at bigint
  )`,
];
