import type { Context } from '#server/platform/context.ts';
import type { Report } from './provider.ts';

/** Webhooks come in any order, so a report never replaces a later one on the same subject. */
export async function keepReport({ db }: Context, purchase: string, report: Report): Promise<void> {
  const { at, body } = report;
  await db
    .insertInto('payment_reports')
    .values({ purchase, ...report })
    .onConflict((conflict) =>
      conflict.columns(['purchase', 'id']).doUpdateSet({ at, body }).where('payment_reports.at', '<=', at),
    )
    .execute();
}

export function reportsOn({ db }: Context, purchase: string): Promise<Report[]> {
  return db
    .selectFrom('payment_reports')
    .select(['id', 'at', 'body'])
    .where('purchase', '=', purchase)
    .execute();
}
