import { sql, type RawBuilder } from 'kysely';
import type { GiftRecord } from '#server/market/gifts/tables.ts';
import type { Member } from '#server/members/accounts/members.ts';
import type { Context } from '#server/platform/context.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { GiftState } from '#shared/gifts.ts';
import type { Currency } from '#shared/money/money.ts';

/** An address shows its holder only the gifts that wait: an earlier holder's are not theirs to read. */
export function concerns({ id, email }: Pick<Member, 'id' | 'email'>): RawBuilder<boolean> {
  return sql`(giver_id = ${id} or recipient_id = ${id} or (to_email = ${email} and gifts.state = 'PENDING'))`;
}

/** A closed gift is still found by the address that it was sent to, so its recipient learns why it cannot be accepted. */
export async function findOwnGift({ db }: Context, member: Member, reference: string): Promise<GiftRecord> {
  const gift = await db.selectFrom('gifts').selectAll().where('reference', '=', reference).executeTakeFirst();
  const isTheirs =
    gift?.recipient_id === null ? gift.to_email === member.email : gift?.recipient_id === member.id;
  if (!gift || !(isTheirs || gift.giver_id === member.id)) throw new Refusal('gift_not_found');
  return gift;
}

export interface GiftFilter {
  readonly member?: Member | undefined;
  readonly state?: GiftState | undefined;
  readonly limit: number;
  readonly offset: number;
}

interface Listed extends GiftRecord {
  readonly number: number;
  readonly title_en: string;
  readonly title_fr: string;
  readonly currency: Currency;
  readonly giver_email: string;
}

/** Those that wait, then the newest. */
export async function listGifts(
  { db }: Context,
  { member, state, limit, offset }: GiftFilter,
): Promise<{ rows: Listed[]; total: number }> {
  let matching = db.selectFrom('gifts');
  if (member) matching = matching.where(concerns(member));
  if (state) matching = matching.where('gifts.state', '=', state);
  const { total } = await matching
    .select((row) => row.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const rows = await matching
    .innerJoin('paintings', 'paintings.id', 'gifts.painting_id')
    .innerJoin('members', 'members.id', 'gifts.giver_id')
    .selectAll('gifts')
    .select([
      'paintings.number',
      'title_en',
      'title_fr',
      'paintings.currency',
      'members.email as giver_email',
    ])
    .orderBy(sql`gifts.state = 'PENDING'`, 'desc')
    .orderBy('gifts.id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  return { rows, total };
}
