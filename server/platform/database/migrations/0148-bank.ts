import { checked, serialKey, type Migration } from './migration.ts';

/** The bank's statements, their lines, and what each line was found to be. */
export const bank: Migration = (engine) => [
  `create table bank_statements (
    id ${serialKey(engine)},
    account text,
    ${checked(engine, 'currency', 'currency_code')},
    format text not null,
    first_day text not null,
    last_day text not null,
    opening bigint,
    closing bigint,
    imported_at bigint not null
  )`,
  `create table bank_lines (
    id ${serialKey(engine)},
    statement_id bigint not null references bank_statements,
    entry integer not null,
    day text not null,
    ${checked(engine, 'currency', 'currency_code')},
    amount bigint not null check (amount <> 0),
    bank_reference text,
    label text not null,
    party_name text,
    party_iban text,
    mark text,
    words text not null,
    waits text
  )`,
  `create index bank_lines_by_day on bank_lines (day, id)`,
  `create index bank_lines_by_reference on bank_lines (bank_reference)`,
  `create index bank_lines_waiting on bank_lines (day, id) where waits is not null`,
  `create table bank_matches (
    reference text not null,
    kind text not null,
    line_id bigint not null references bank_lines,
    amount bigint not null,
    booked integer not null,
    at bigint not null,
    primary key (reference, kind)
  )`,
  `create index bank_matches_by_line on bank_matches (line_id)`,
  `create index bank_credits_by_amount on bank_credits (amount, member_id)`,
];
