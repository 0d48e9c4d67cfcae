import type { Insertable, Selectable, Updateable } from 'kysely';
import { balanceOf } from '#server/ledger/ledger.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { newId } from '#server/platform/random.ts';
import { authenticatorOf } from '#server/platform/second-factor/authenticator.ts';
import type { Profile } from '#shared/contract/accounts.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { money } from '#shared/money/money.ts';
import { searchTextOf } from '#shared/office/search-text.ts';
import type { Phone } from '#shared/rules/person.ts';
import { missingDetails } from '../profile/completeness.ts';
import type { AccountTables } from './tables.ts';

type Members = AccountTables['members'];
export type Member = Selectable<Members>;

/** What a marketplace does for a new member, in the transaction that opens their account. */
export type Welcome = (tx: Transaction, member: Member) => Promise<void>;

export async function addMember(
  context: Context,
  details: Omit<Insertable<Members>, 'id' | 'created_at'>,
): Promise<Member> {
  const member = await context.db
    .insertInto('members')
    .values({
      ...details,
      search_text: searchTextOf(details),
      id: newId(context.random),
      created_at: context.clock.now(),
    })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!member) throw new Refusal('email_taken');
  return member;
}

export function findMemberByEmail({ db }: Context, email: string): Promise<Member | undefined> {
  return db.selectFrom('members').selectAll().where('email', '=', email).executeTakeFirst();
}

export async function updateMember(
  context: Context,
  id: string,
  changes: Updateable<Members>,
): Promise<Member> {
  const update = context.db.updateTable('members').set(changes).where('id', '=', id);
  const member = await update.returningAll().executeTakeFirstOrThrow();
  const search_text = searchTextOf(member);
  return search_text === member.search_text ? member : updateMember(context, id, { search_text });
}

/** Guards a member's balances, feed and codes. Locks go in one order: key, painting, then members by id. */
export async function lockMember(tx: Transaction, id: string): Promise<Member> {
  return (await lockMembers(tx, [id]))(id);
}

export type LockedMembers = (id: string) => Member;

/** Locks several members in the one order that cannot deadlock. A transaction does it once, for all that it needs. */
export async function lockMembers(
  { db }: Transaction,
  ids: readonly (string | null)[],
): Promise<LockedMembers> {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  const members = await db
    .selectFrom('members')
    .selectAll()
    .where('id', 'in', wanted)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  const byId = new Map(members.map((member) => [member.id, member]));
  return (id) => {
    const member = byId.get(id);
    if (!member) throw new Error(`Member ${id} was not locked`);
    return member;
  };
}

export function phoneOf({ phone_code, phone_number, phone_slug }: Member): Phone | null {
  return phone_code && phone_number
    ? { code: phone_code, number: phone_number, slug: phone_slug ?? '' }
    : null;
}

export function mustChangePassword(member: Member): boolean {
  return member.temporary_password_until !== null && member.temporary_password_used_at !== null;
}

export async function profileOf(context: Context, member: Member, baseUrl: string): Promise<Profile> {
  const wallet = await balanceOf(context, member.id, member.currency);
  return {
    _id: member.id,
    email: member.email,
    first_name: member.first_name,
    last_name: member.last_name,
    country: member.country,
    birth_date: member.birth_date,
    phone: phoneOf(member),
    paypal: member.paypal_email === null ? null : { email: member.paypal_email },
    has_password: member.password_hash !== null,
    has_authenticator: (await authenticatorOf(context, member.id)) !== undefined,
    activity_mail: member.activity_mail === 1,
    img: member.picture,
    curr: member.currency,
    lang: member.language,
    base_url: baseUrl,
    wallet_amount: money(wallet.available, member.currency),
    wallet_held: money(wallet.held, member.currency),
    missing: missingDetails(member),
    ...(member.frozen_reason !== null && { frozen_reason: member.frozen_reason }),
    ipe: member.phone_verified_at === null ? 0 : 1,
    iev: member.email_verified_at === null ? 0 : 1,
    must_change_password: mustChangePassword(member) ? 1 : 0,
  };
}
