import { sql } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import type { Currency } from '#shared/money/money.ts';
import { daysAfter, type Match } from './lines.ts';
import type { LineRecord } from './tables.ts';

/** Money is recorded once it has reached the bank, whose booking date may still fall a few days later. */
const DAYS_AHEAD = 7;
const MAX_CANDIDATES = 20;

/** Money that a person entered in the books, and that no line answers for yet. */
export interface Recorded extends Match {
  /** An insurer's payment for a lost painting counts as an `offer`. */
  readonly kind: 'deposit' | 'house' | 'offer' | 'reversal';
  readonly bank_reference: string | null;
  readonly currency: Currency;
  readonly member_id: string | null;
  /** The entry that took it back. */
  readonly reversal: string | null;
  readonly at: number;
}

const recorded = sql<Omit<Recorded, 'booked'>>`(
  select 'deposit' as kind, bank_credits.reference, bank_reference, bank_credits.amount, currency,
    bank_credits.member_id, corrections.reference as reversal, ledger_entries.at
  from bank_credits join members on members.id = bank_credits.member_id
  join ledger_entries on ledger_entries.reference = bank_credits.reference
  left join corrections on corrections.deposit = bank_credits.reference
  union all
  select 'house', reference, bank_reference, amount, currency, null, reversal, at from house_funds
  union all
  select 'offer', reference, bank_reference, amount, currency, buyer_id, reversal, opened_at from offers
  where bank_reference is not null
  union all
  select 'offer', reference, bank_reference, amount, currency, null, null, at from settlements
  where bank_reference is not null
  union all
  select 'reversal', reference, null, amount, currency, member_id, null, at
  from corrections join members on members.id = member_id where deposit is not null
  union all
  select 'reversal', reversal, null, -amount, currency, null, null, at from house_funds where reversal is not null
  union all
  select 'reversal', reversal, null, -offers.amount, currency, null, null, at
  from offers join ledger_entries on ledger_entries.reference = reversal
)`;

type Filter = Partial<Pick<Recorded, 'kind' | 'reference' | 'amount' | 'currency'>> & {
  readonly bank_reference?: string;
  readonly member_id?: string;
};

/** Oldest first. With `since`, only what was recorded from that day on, and still stands. */
export async function findRecorded({ db }: Context, filter: Filter, since?: string): Promise<Recorded[]> {
  let query = db
    .$pickTables<never>()
    .selectFrom(recorded.as('recorded'))
    .selectAll()
    .where((row) => row.and(filter))
    .where(
      sql<boolean>`not exists (select 1 from bank_matches where bank_matches.reference = recorded.reference)`,
    );
  if (since !== undefined) query = query.where('at', '>=', Date.parse(since)).where('reversal', 'is', null);
  const found = await query.orderBy('at').orderBy('reference').limit(MAX_CANDIDATES).execute();
  return found.map((each) => ({ ...each, booked: 0 }));
}

/** The references of what stands in the books under a bank reference, whether a line answers for it or not. */
export async function standingUnder({ db }: Context, bankReference: string): Promise<string[]> {
  const found = await db
    .$pickTables<never>()
    .selectFrom(recorded.as('recorded'))
    .select('reference')
    .where('bank_reference', '=', bankReference)
    .where('reversal', 'is', null)
    .execute();
  return found.map(({ reference }) => reference);
}

/** What has a line's amount, and was recorded late enough to be that line. The likeliest comes first. */
export async function recordedLike(
  context: Context,
  line: LineRecord,
  filter: Pick<Filter, 'kind' | 'member_id'> = {},
): Promise<Recorded[]> {
  const { amount, currency, day } = line;
  const found = await findRecorded(context, { ...filter, amount, currency }, daysAfter(day, -DAYS_AHEAD));
  return found.toSorted((one, other) => Number(isEarly(one, line)) - Number(isEarly(other, line)));
}

/** It may as well be an earlier transfer of the same amount. One day is allowed for time zones and late bookings. */
export const isEarly = ({ at }: Recorded, { day }: LineRecord): boolean =>
  at < Date.parse(daysAfter(day, -1));

export async function recordedUnderItsReference(context: Context, line: LineRecord): Promise<Recorded[]> {
  return line.bank_reference === null ? [] : findRecorded(context, { bank_reference: line.bank_reference });
}

export const hasAmountOf = (
  line: LineRecord,
  { amount, currency }: Pick<Recorded, 'amount' | 'currency'>,
): boolean => amount === line.amount && currency === line.currency;
