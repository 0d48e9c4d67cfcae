import { sql, type RawBuilder } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import { wireInstant, wireMoney } from '#shared/contract/wire.ts';
import { isoCode, MAX_CENTS, money } from '#shared/money/money.ts';
import type { ListedMember, MemberState } from '#shared/office/member-file.ts';
import { lettersOf } from '#shared/text.ts';

const MAX_WORDS = 20;

const stateOf = sql<MemberState>`case when erased_at is not null then 'erased' when disabled_at is not null then 'disabled'
  when frozen_reason is not null then 'frozen' else 'active' end`;

/** The members that a reference names. A trade's entry names both sides, so its owner is looked for first. */
async function namedBy({ db }: Context, typed: string): Promise<string[]> {
  const letters = lettersOf(typed).toUpperCase();
  const reference = `${letters.slice(0, 3)}-${letters.slice(3)}`;
  const owners = await sql<{ id: string | null }>`
    select id from members where id = ${typed.toLowerCase()}
    union select member_id from purchases where reference = ${reference}
    union select member_id from orders where reference = ${reference}
    union select member_id from withdrawals where reference = ${reference}
    union select member_id from purchases join payments on purchase = reference where provider_id = ${typed}
    union select member_id from bank_records where iban = ${letters}
    union select member_id from bank_credits
      where replace(replace(upper(bank_reference), ' ', ''), '-', '') = ${typed.toUpperCase().replaceAll(/[\s-]/g, '')}
  `.execute(db);
  if (owners.rows.length > 0) return owners.rows.flatMap(({ id }) => id ?? []);
  const transfers = await db
    .selectFrom('ledger_entries')
    .innerJoin('ledger_transfers', 'entry_id', 'id')
    .select(['from_owner', 'to_owner'])
    .where('reference', '=', reference)
    .execute();
  return [...new Set(transfers.flatMap(({ from_owner, to_owner }) => [from_owner, to_owner]))];
}

async function matching(context: Context, typed: string): Promise<RawBuilder<boolean>> {
  // A phone number is one word, stored without the zeros that are dialled before it.
  const isPhone = /^[\d\s+().-]+$/.test(typed) && lettersOf(typed).length >= 6;
  const words = isPhone
    ? [lettersOf(typed.replace('(0)', '')).replace(/^0{1,2}/, '')]
    : typed.split(/\s+/, MAX_WORDS).map(lettersOf).filter(Boolean);
  const text = sql`search_text || ' ' || replace(lower(coalesce(reference, '')), '-', '')`;
  const hasWords = words.map((word) => sql`${text} like ${`%${word}%`}`);
  const ids = await namedBy(context, typed);
  return sql<boolean>`(${words.length > 0 ? sql.join(hasWords, sql` and `) : sql`false`}
    or ${ids.length > 0 ? sql`id in (${sql.join(ids)})` : sql`false`})`;
}

export interface MemberSearch {
  readonly id?: string;
  readonly words?: readonly string[];
  readonly state?: MemberState | undefined;
  readonly limit?: number | undefined;
  readonly offset?: number;
}

/** By e-mail address. Case, accents, spaces and punctuation do not count. */
export async function findMembers(
  context: Context,
  { id, words = [], state, limit = Number.MAX_SAFE_INTEGER, offset = 0 }: MemberSearch,
): Promise<{ members: ListedMember[]; total: number }> {
  const typed = words.join(' ').trim();
  let found = context.db.selectFrom('members').leftJoin('transfer_references', 'member_id', 'id');
  if (id !== undefined) found = found.where('id', '=', id);
  if (state !== undefined) found = found.where(stateOf, '=', state);
  if (typed !== '') found = found.where(await matching(context, typed));
  const { total } = await found
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const rows = await found
    .leftJoin('balances', (join) => join.onRef('owner', '=', 'id').onRef('asset', '=', 'currency'))
    .selectAll('members')
    .select(['reference', stateOf.as('state'), sql<string>`cast(coalesce(available, 0) as text)`.as('cents')])
    .orderBy('email')
    .limit(limit)
    .offset(offset)
    .execute();
  const members = rows.map(({ cents, currency, disabled_at, ...row }) => ({
    id: row.id,
    email: row.email,
    name: `${row.first_name} ${row.last_name}`.trim(),
    phone: row.phone_number && `${row.phone_code} ${row.phone_number}`,
    t: wireInstant.encode(row.created_at),
    state: row.state,
    disabled: disabled_at !== null,
    disabled_at: disabled_at === null ? null : wireInstant.encode(disabled_at),
    wallet: { value: Number(cents) / 100, curr: currency },
    ...(Number(cents) > MAX_CENTS && {
      oversized_wallet: `${cents.replace(/..$/, '.$&')} ${isoCode(currency)}`,
    }),
    owed: wireMoney.encode(money(row.owed, currency)),
    transfer_reference: row.reference,
  }));
  return { members, total };
}
