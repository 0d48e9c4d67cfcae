import type { SelectQueryBuilder } from 'kysely';
import type { Context } from '#server/platform/context.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import type { Notice } from '#shared/contract/notices.ts';

export type NoticeQuery = SelectQueryBuilder<Tables, 'notices', object>;

export interface StoredNotice extends Notice {
  readonly paintingNumber: number | null;
  readonly recipients: number;
  readonly withdrawnAt: number | null;
}

/** Those that members can read. */
export function standingNotices({ db }: Context): NoticeQuery {
  return db.selectFrom('notices').where('withdrawn_at', 'is', null);
}

/** Newest first. */
export async function readNotices(
  query: NoticeQuery,
  { limit, offset } = { limit: 1, offset: 0 },
): Promise<StoredNotice[]> {
  const rows = await query
    .leftJoin('paintings', 'paintings.id', 'notices.painting_id')
    .selectAll('notices')
    .select(['paintings.number', 'paintings.title_en', 'paintings.title_fr'])
    .orderBy('published_at', 'desc')
    .orderBy('notices.id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map(({ painting_id: id, title_en: en, title_fr: fr, ...row }) => ({
    id: row.reference,
    t: row.published_at,
    painting: id === null || en === null || fr === null ? null : { id, title: { en, fr } },
    paintingNumber: row.number,
    subject: { en: row.subject_en, fr: row.subject_fr },
    text: { en: row.text_en, fr: row.text_fr },
    recipients: row.recipients,
    withdrawnAt: row.withdrawn_at,
  }));
}

export async function countNotices(query: NoticeQuery): Promise<number> {
  const { total } = await query
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  return total;
}

export async function noticesOfPainting(
  context: Context,
  paintingId: string,
  page: { limit: number; offset: number },
): Promise<{ notices: StoredNotice[]; total: number }> {
  const query = standingNotices(context).where('painting_id', '=', paintingId);
  return { notices: await readNotices(query, page), total: await countNotices(query) };
}
