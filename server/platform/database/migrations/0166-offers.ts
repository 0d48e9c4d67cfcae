import { appendOnly, type Migration } from './migration.ts';

const rules = `vote_days integer not null check (vote_days > 0),
    quorum_numerator integer not null check (quorum_numerator > 0),
    quorum_denominator integer not null check (quorum_denominator >= quorum_numerator),
    majority_numerator integer not null check (majority_numerator > 0),
    majority_denominator integer not null check (majority_denominator >= majority_numerator)`;

/** Paintings that are already on sale get no exit terms: their holders agreed to none. */
export const offers: Migration = (engine) => [
  `create table exit_terms (
    painting_id text primary key references paintings,
    ${rules},
    contract text,
    at bigint not null
  )`,
  `create table offers (
    reference text primary key,
    painting_id text not null references paintings,
    state text not null,
    buyer text not null,
    buyer_id text references members,
    bank_reference text,
    amount bigint not null check (amount > 0),
    currency text not null,
    resale_right bigint not null check (resale_right >= 0),
    mark bigint not null,
    ${rules},
    eligible_parts bigint not null,
    voted_parts bigint not null check (voted_parts <= eligible_parts),
    accepted_parts bigint not null check (accepted_parts <= voted_parts),
    opened_at bigint not null,
    deadline bigint not null,
    closed_at bigint,
    withdrawn_at bigint,
    reason text,
    reversal text
  )`,
  `create index offers_by_painting on offers (painting_id)`,
  `create unique index one_standing_offer on offers (painting_id) where state in ('OPEN', 'ACCEPTED')`,
  `create unique index offers_by_bank_reference on offers (bank_reference) where reversal is null`,
  `create table offer_costs (
    offer text not null references offers,
    position integer not null,
    label text not null,
    amount bigint not null check (amount > 0),
    primary key (offer, position)
  )`,
  ...appendOnly(engine, 'offer_costs'),
  `create table offer_voters (
    offer text not null references offers,
    member_id text not null references members,
    parts bigint not null check (parts > 0),
    accept integer,
    voted_at bigint,
    primary key (offer, member_id)
  )`,
  `alter table paintings add column offer text`,
  `alter table payouts add column offer text references offers`,
];
