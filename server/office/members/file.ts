import { sql } from 'kysely';
import { toActivityRow } from '#server/ledger/activity.ts';
import { balanceOf } from '#server/ledger/ledger.ts';
import { reservationsOf } from '#server/market/trading/restrictions.ts';
import type { Member } from '#server/members/accounts/members.ts';
import { bankRecordOf } from '#server/members/profile/bank.ts';
import { pendingRequestOf } from '#server/members/profile/disable-requests.ts';
import type { Context } from '#server/platform/context.ts';
import { authenticatorOf } from '#server/platform/second-factor/authenticator.ts';
import { holdingsNow } from '#server/works/books/holdings.ts';
import { wireInstant, wireMoney } from '#shared/contract/wire.ts';
import { money } from '#shared/money/money.ts';
import type {
  Disabled,
  MemberFile,
  MemberHolding,
  MemberOrder,
  MemberRow,
} from '#shared/office/member-file.ts';
import { symbolOf } from '#shared/parts.ts';
import { findMembers } from './search.ts';

export interface Page {
  readonly limit: number;
  readonly offset: number;
}

/** A holding's value is in the member's currency, or in the painting's while no rate is known. */
async function holdingsOf(context: Context, member: Member): Promise<MemberHolding[]> {
  return (await holdingsNow(context, member)).map(({ painting: { symbol, title }, quantity, value }) => ({
    symbol,
    title,
    parts: quantity,
    value: wireMoney.encode(value),
  }));
}

export async function fileOf(context: Context, member: Member): Promise<MemberFile> {
  const { id, currency } = member;
  const [listed] = (await findMembers(context, { id })).members;
  if (!listed) throw new Error(`Member ${id} is not listed`);
  const signIn = await context.db
    .selectFrom('sign_ins')
    .select('created_at')
    .where('member_id', '=', id)
    .where('succeeded', '=', 1)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const request = listed.disabled ? null : await pendingRequestOf(context, id);
  return {
    ...listed,
    frozen_reason: member.frozen_reason,
    country: member.country,
    birth_date: member.birth_date,
    language: member.language,
    email_verified: member.email_verified_at !== null,
    phone_verified: member.phone_verified_at !== null,
    has_authenticator: (await authenticatorOf(context, id)) !== undefined,
    last_sign_in: signIn ? wireInstant.encode(signIn.created_at) : null,
    bank: await bankRecordOf(context, id),
    paypal_email: member.paypal_email,
    disable_request: request && { reason: request.reason, t: wireInstant.encode(request.t) },
    held: wireMoney.encode(money((await balanceOf(context, id, currency)).held, currency)),
    holdings: await holdingsOf(context, member),
  };
}

async function countOrders({ db }: Context, memberId: string, only?: 'OPEN'): Promise<number> {
  const orders = db.selectFrom('orders').where('member_id', '=', memberId);
  const { count } = await (only ? orders.where('state', '=', only) : orders)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

/** What `clearFromMarket` would cancel. */
export async function countCancellable(context: Context, memberId: string): Promise<number> {
  return (await countOrders(context, memberId, 'OPEN')) + (await reservationsOf(context, memberId)).length;
}

export async function strandedOf(context: Context, member: Member): Promise<Disabled['stranded']> {
  const { available, held } = await balanceOf(context, member.id, member.currency);
  const withdrawals = await context.db
    .selectFrom('withdrawals')
    .select('amount')
    .where('member_id', '=', member.id)
    .where('state', '=', 'PENDING')
    .execute();
  const cents = withdrawals.reduce((left, { amount }) => left - amount, available + held);
  return {
    money: wireMoney.encode(money(cents, member.currency)),
    holdings: await holdingsOf(context, member),
    has_bank_record: (await bankRecordOf(context, member.id)) !== null,
  };
}

export async function ordersOf(
  context: Context,
  { id }: Member,
  { limit, offset }: Page,
): Promise<{ orders: MemberOrder[]; total: number }> {
  const rows = await context.db
    .selectFrom('orders')
    .innerJoin('paintings', 'paintings.id', 'painting_id')
    .selectAll('orders')
    .select(['number', 'title_en', 'title_fr', 'currency'])
    .where('member_id', '=', id)
    .orderBy(sql`state = 'OPEN'`, 'desc')
    .orderBy('orders.id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  const orders = rows.map(({ side, state, parts, filled_parts, ...row }) => ({
    reference_id: row.reference,
    t: wireInstant.encode(row.created_at),
    symbol: symbolOf(row.number),
    title: { en: row.title_en, fr: row.title_fr },
    side: side as MemberOrder['side'],
    state: state as MemberOrder['state'],
    price: wireMoney.encode(money(row.price, row.currency)),
    parts,
    filled_parts,
  }));
  return { orders, total: await countOrders(context, id) };
}

/** A withdrawal counts when it is requested. Its approval then takes nothing more, and its rejection gives it back. */
function centsDecided({ status, total }: { status: string; total: number }): number | undefined {
  if (status === 'APPROVED') return 0;
  return status === 'REJECTED' ? total : undefined;
}

export async function historyOf(
  { db }: Context,
  { id, currency, activity_count: total }: Member,
  { limit, offset }: Page,
): Promise<{ rows: MemberRow[]; total: number }> {
  const records = await db
    .selectFrom('activity')
    .leftJoin('paintings', 'paintings.id', 'painting_id')
    .selectAll('activity')
    .select(['number', 'title_en', 'title_fr'])
    .where('member_id', '=', id)
    .where('seq', '<=', total - offset)
    .orderBy('seq', 'desc')
    .limit(limit)
    .execute();
  const rows = records.map(({ number, title_en, title_fr, ...record }) => {
    const { seq, t, label, reference_id, parts_change, signed_amount, note } = toActivityRow(
      record,
      currency,
    );
    const title = { en: title_en ?? '', fr: title_fr ?? '' };
    const painting = number === null ? null : { symbol: symbolOf(number), title };
    const amount = wireMoney.encode(money(centsDecided(record) ?? signed_amount.cents, currency));
    return {
      seq,
      t: wireInstant.encode(t),
      label,
      status: record.status as MemberRow['status'],
      reference_id,
      painting,
      parts_change,
      amount,
      note,
    };
  });
  return { rows, total };
}
