import type { Context } from '#server/platform/context.ts';
import type { PaintingAlert } from '#shared/contract/alerts.ts';
import { money } from '#shared/money/money.ts';
import type { AlertRecord } from './tables.ts';

/** All of a member's alerts: those that fired, latest first, then the others, oldest first. */
export async function alertsOf(
  { db }: Context,
  memberId: string,
): Promise<{ record: AlertRecord; shown: PaintingAlert }[]> {
  const rows = await db
    .selectFrom('alerts')
    .innerJoin('paintings', 'paintings.id', 'alerts.painting_id')
    .selectAll('alerts')
    .select(['title_en', 'title_fr', 'currency'])
    .where('member_id', '=', memberId)
    .orderBy('fired_at', (order) => order.desc().nullsLast())
    .orderBy('alerts.created_at')
    .orderBy('kind')
    .orderBy('alerts.id')
    .execute();
  return rows.map(({ title_en, title_fr, currency, ...record }) => ({
    record,
    shown: {
      id: record.id,
      painting_id: record.painting_id,
      painting_title: { en: title_en, fr: title_fr },
      kind: record.kind,
      follows: record.follows,
      threshold: record.threshold === null ? null : money(record.threshold, currency),
      fired_at: record.fired_at,
      price: record.price === null ? null : money(record.price, currency),
      read: record.seen === 1,
    },
  }));
}
