import { sql, type RawBuilder } from 'kysely';
import { fullName } from '#server/members/identity/names.ts';
import type { Context } from '#server/platform/context.ts';
import { wireInstant } from '#shared/contract/wire.ts';
import type { ListedFlag } from '#shared/office/commands/flags.ts';
import type { FlagKind } from '#shared/office/flags.ts';
import type { Finding } from './finding.ts';

export interface FlagFilter {
  readonly state: 'open' | 'cleared' | 'all';
  readonly memberId?: string | undefined;
  readonly kind?: FlagKind | undefined;
}

function matching({ state, memberId, kind }: FlagFilter): RawBuilder<boolean> {
  const conditions = [
    state === 'all' ? sql`1 = 1` : state === 'open' ? sql`cleared_at is null` : sql`cleared_at is not null`,
    ...(memberId === undefined ? [] : [sql`flags.member_id = ${memberId}`]),
    ...(kind === undefined ? [] : [sql`kind = ${kind}`]),
  ];
  return sql<boolean>`${sql.join(conditions, sql` and `)}`;
}

export async function countFlags({ db }: Context, filter: FlagFilter): Promise<number> {
  const { total } = await db
    .selectFrom('flags')
    .select((row) => row.fn.countAll<number>().as('total'))
    .where(matching(filter))
    .executeTakeFirstOrThrow();
  return total;
}

/** Newest first. */
export async function listFlags(
  { db }: Context,
  filter: FlagFilter,
  { limit, offset }: { readonly limit: number; readonly offset: number },
): Promise<ListedFlag[]> {
  const rows = await db
    .selectFrom('flags')
    .innerJoin('members', 'members.id', 'flags.member_id')
    .selectAll('flags')
    .select(['email', 'first_name', 'last_name'])
    .select(
      sql<number>`(select count(*) from withdrawals w where w.member_id = flags.member_id and w.state = 'PENDING'
        and not exists (select 1 from payout_items where withdrawal = w.reference))`.as('withdrawals'),
    )
    .where(matching(filter))
    .orderBy('flags.id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  const flags: ListedFlag[] = [];
  for (const row of rows) {
    const { others = [], ...facts } = JSON.parse(row.facts) as Finding['facts'];
    const named = await db
      .selectFrom('members')
      .select('email')
      .where('id', 'in', others)
      .orderBy('email')
      .execute();
    const { id, kind, email, cleared_at } = row;
    flags.push({
      id,
      kind,
      t: wireInstant.encode(row.raised_at),
      email,
      name: fullName(row),
      facts,
      others: named.map((other) => other.email),
      withdrawals: cleared_at === null ? row.withdrawals : 0,
      cleared:
        cleared_at === null
          ? null
          : { t: wireInstant.encode(cleared_at), by: row.cleared_by ?? '', note: row.note ?? '' },
    });
  }
  return flags;
}
