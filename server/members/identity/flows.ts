import { sql, type RawBuilder } from 'kysely';

/** A member and a span of instants, each given as a value or as an expression of the enclosing query. */
export interface Span {
  readonly member: string | RawBuilder<unknown>;
  readonly after: number | RawBuilder<unknown>;
  readonly until: number | RawBuilder<unknown>;
}

/**
 * The cents that a member brought from outside: bank transfers that were not reversed, and purchases by card or PayPal,
 * paid or still open. Sales, dividends, returned withdrawals and practice funds come from inside.
 */
export function movedIn({ member, after, until }: Span): RawBuilder<number> {
  return sql`cast((
    select coalesce(sum(a.total), 0) from activity a
    where a.member_id = ${member} and a.kind = 'DEPOSIT' and a.at > ${after} and a.at <= ${until}
      and exists (select 1 from bank_credits b where b.reference = a.reference)
      and not exists (select 1 from corrections c where c.deposit = a.reference)
  ) + (
    select coalesce(sum(p.total), 0) from purchases p
    where p.member_id = ${member} and p.payment_method <> 'smart_amount'
      and p.created_at > ${after} and p.created_at <= ${until} and p.state in ('COMPLETED', 'RESERVED')
  ) as bigint)`;
}

/** The cents that a member withdrew or has asked to, less what the bank sent back. */
export function movedOut({ member, after, until }: Span): RawBuilder<number> {
  return sql`cast((
    select coalesce(sum(w.amount), 0) from withdrawals w
    where w.member_id = ${member} and w.state in ('PENDING', 'APPROVED')
      and w.requested_at > ${after} and w.requested_at <= ${until}
      and not exists (select 1 from bank_returns r where r.withdrawal = w.reference)
  ) as bigint)`;
}
