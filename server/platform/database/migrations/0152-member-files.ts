import { sql, type Kysely } from 'kysely';
import { searchTextOf, type Searched } from '#shared/office/search-text.ts';
import { erasable, serialKey, type Migration } from './migration.ts';

async function fillSearchTexts(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<Searched & { id: string }>`
    select id, first_name, last_name, email, phone_code, phone_number from members`.execute(db);
  for (const member of rows)
    await sql`update members set search_text = ${searchTextOf(member)} where id = ${member.id}`.execute(db);
}

/** Lets staff find, annotate, freeze and erase a member. */
export const memberFiles: Migration = (engine) => [
  `alter table members add column frozen_reason text`,
  `alter table members add column erased_at bigint`,
  `alter table members add column search_text text not null default ''`,
  fillSearchTexts,
  `create table member_notes (
    id ${serialKey(engine)},
    member_id text not null references members,
    author text not null,
    text text not null,
    at bigint not null
  )`,
  `create index member_notes_by_member on member_notes (member_id, id)`,
  `create table former_emails (
    member_id text not null references members,
    email text not null,
    primary key (member_id, email)
  )`,
  `create table erasing (member_id text primary key)`,
  ...['activity', 'bank_returns', 'certificates', 'corrections', 'operator_changes'].flatMap((table) =>
    erasable(engine, table),
  ),
];
