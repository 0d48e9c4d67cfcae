import type { Migration } from './migration.ts';

/** Adds the alerts that members set on paintings, which their terminals used to keep. */
export const paintingAlerts: Migration = () => [
  `create table alerts (
    member_id text not null references members,
    id text not null,
    painting_id text not null references paintings,
    kind text not null,
    follows text,
    threshold bigint check (threshold > 0),
    state text not null,
    imported integer not null,
    created_at bigint not null,
    ended_at_trade bigint,
    fired_at bigint,
    price bigint,
    seen integer not null default 0,
    mail_due integer not null default 0,
    primary key (member_id, id)
  )`,
  `create index alerts_waiting on alerts (painting_id) where state = 'WAITING'`,
  `create index alerts_to_mail on alerts (member_id) where mail_due = 1`,
  `alter table paintings add column has_alerts integer not null default 0`,
];
