import type { ActivityRow } from '#shared/contract/books.ts';
import { money, type Money } from '#shared/money/money.ts';
import type { Text } from '#shared/text.ts';
import type { Member } from '../accounts/members.ts';
import type { Context } from '../platform/context.ts';
import { toActivityRow } from './activity.ts';

export interface HistoryRow extends ActivityRow {
  readonly painting_id: string;
  readonly painting_title: Text;
  readonly painting_img: string | null;
  readonly part_price: Money;
}

/** A page of a member's rows about paintings, newest first. */
export async function historyPage(
  { db }: Context,
  member: Member,
  kind: ActivityRow['kind'],
  page: { readonly limit: number; readonly offset: number },
): Promise<{ rows: HistoryRow[]; total: number }> {
  const ofKind = db.selectFrom('activity').where('member_id', '=', member.id).where('kind', '=', kind);
  const { total } = await ofKind
    .select((row) => row.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const records = await ofKind
    .innerJoin('paintings', 'paintings.id', 'activity.painting_id')
    .selectAll('activity')
    .select(['paintings.id', 'title_en', 'title_fr', 'cover', 'paintings.currency'])
    .orderBy('seq', 'desc')
    .limit(page.limit)
    .offset(page.offset)
    .execute();
  const rows = records.map((record) => ({
    ...toActivityRow(record, member.currency),
    painting_id: record.id,
    painting_title: { en: record.title_en, fr: record.title_fr },
    painting_img: record.cover,
    part_price: money(record.part_price ?? 0, record.currency),
  }));
  return { rows, total };
}

export async function totalOfKind(
  { db }: Context,
  member: Member,
  kind: ActivityRow['kind'],
): Promise<Money> {
  const { total } = await db
    .selectFrom('activity')
    .select((row) => row.fn.sum<number | null>('total').as('total'))
    .where('member_id', '=', member.id)
    .where('kind', '=', kind)
    .executeTakeFirstOrThrow();
  return money(total ?? 0, member.currency);
}
