import { buildApp } from '#server/app.ts';
import { manualClock } from '#server/platform/clock.ts';
import { readEnvironment } from '#server/platform/config.ts';
import { openMarketplace } from '#server/platform/marketplace.ts';

/** Serves a database that already holds a marketplace, at the instant `now`. `await using` closes it. */
export async function reopenMarket(database, now: number) {
  const config = { practice: true, env: readEnvironment({ ECB_RATES_URL: 'off' }) };
  const context = await openMarketplace({ database, config, clock: manualClock(now) });
  const app = await buildApp(context);
  return {
    context,
    url: await app.listen({ host: '127.0.0.1', port: 0 }),
    async [Symbol.asyncDispose]() {
      await app.close();
      await context.db.destroy();
    },
  };
}
