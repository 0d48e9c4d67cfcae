import { sql } from 'kysely';
import { movedIn, movedOut } from '#server/members/identity/flows.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { money } from '#shared/money/money.ts';
import { IN_AND_OUT_DAYS } from '#shared/office/flags.ts';
import { DAY_MS } from '#shared/time.ts';
import { inScope, MIN_FLAGGED_CENTS, type Detector } from './finding.ts';

/** A pending withdrawal that, with those just before it, takes out at least half of what has just come in. */
export const inAndOut: Detector = async ({ db }, scope) => {
  const span = {
    member: sql.ref('withdrawals.member_id'),
    after: sql`withdrawals.requested_at - ${sql.lit(IN_AND_OUT_DAYS * DAY_MS)}`,
    until: sql.ref('withdrawals.requested_at'),
  };
  const pending = await db
    .selectFrom('withdrawals')
    .select(['member_id', 'reference', 'currency', movedIn(span).as('came'), movedOut(span).as('went')])
    .where('state', '=', 'PENDING')
    .where(inScope('withdrawals.member_id', scope))
    .execute();
  return pending
    .filter(({ came, went }) => Math.min(came, went) >= MIN_FLAGGED_CENTS && went * 2 >= came)
    .map(({ member_id, reference, currency, came, went }) => ({
      member_id,
      subject: reference,
      facts: {
        value: reference,
        moved_in: wireMoney.encode(money(came, currency)),
        moved_out: wireMoney.encode(money(went, currency)),
      },
    }));
};
