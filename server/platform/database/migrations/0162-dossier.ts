import { appendOnly, checked, serialKey, type Migration } from './migration.ts';

/** A painting's dossier, and what its valuations said before they were corrected or removed. */
export const dossier: Migration = (engine) => [
  `create table dossier_entries (
    id ${serialKey(engine)},
    painting_id text not null references paintings,
    kind text not null,
    date text not null,
    until text,
    who text not null,
    city text not null,
    details_en text not null,
    details_fr text not null,
    sum bigint check (sum > 0),
    currency text check ((currency is null) = (sum is null)),
    document text references files,
    published_at bigint not null
  )`,
  `create index dossier_entries_by_painting on dossier_entries (painting_id, kind)`,
  ...appendOnly(engine, 'dossier_entries'),
  `create table dossier_retractions (
    entry_id bigint primary key references dossier_entries,
    replaced_by bigint references dossier_entries,
    reason text not null,
    at bigint not null
  )`,
  ...appendOnly(engine, 'dossier_retractions'),
  `alter table valuations add column appraiser text not null default ''`,
  `alter table valuations add column method_en text not null default ''`,
  `alter table valuations add column method_fr text not null default ''`,
  `alter table valuations add column document text references files`,
  `create table former_valuations (
    id ${serialKey(engine)},
    painting_id text not null references paintings,
    day text not null,
    ${checked(engine, 'part_price', 'positive')},
    ${checked(engine, 'total_parts', 'positive')},
    ${checked(engine, 'currency', 'currency_code')},
    appraiser text not null,
    method_en text not null,
    method_fr text not null,
    document text references files,
    corrected integer not null,
    reason text not null,
    at bigint not null
  )`,
  `create index former_valuations_by_painting on former_valuations (painting_id)`,
  ...appendOnly(engine, 'former_valuations'),
];
