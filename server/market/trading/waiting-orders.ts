import { transact, type Context } from '#server/platform/context.ts';
import { recordOrderEvent } from '#server/platform/events/log.ts';
import { readSettings, writeSettings } from '#server/platform/settings.ts';
import { currentRate, isStale } from '../rates/rates.ts';
import { hasOpenParts } from './book.ts';

/** Orders that convert leave their books when the rate goes stale, and rejoin them with a fresh one. This tells the streams. */
export async function announceWaitingOrders(context: Context): Promise<void> {
  const current = await currentRate(context);
  const stale = current !== undefined && isStale(context, current);
  if (stale === (await readSettings(context)).rate_announced_stale) return;
  await transact(context, async (tx) => {
    await writeSettings(tx, { rate_announced_stale: stale });
    const orders = await tx.db
      .selectFrom('orders')
      .select(['painting_id', 'member_id'])
      .distinct()
      .where(hasOpenParts)
      .where('converts', '=', 1)
      .execute();
    for (const order of orders) await recordOrderEvent(tx, order);
  });
}
