import { systemClock, type Clock } from './clock.ts';
import type { Config } from './config.ts';
import type { Context } from './context.ts';
import { openDatabase, type DatabaseLocation } from './database/open.ts';
import { Bell } from './events/bell.ts';
import { newId, randomHex, systemRandom, type Random } from './random.ts';
import type { PlatformTables } from './tables.ts';

export interface MarketplaceOptions {
  readonly database: DatabaseLocation;
  readonly config: Config;
  readonly clock?: Clock;
  readonly random?: Random;
}

/** Opens and migrates the database; a new one gets its identity, and a new or restored one its token secret. Close it with `db.destroy()`. */
export async function openMarketplace(options: MarketplaceOptions): Promise<Context> {
  const { database, config, clock = systemClock, random = systemRandom } = options;
  const db = await openDatabase(database);
  await db
    .insertInto('marketplace')
    .values({
      singleton: 1,
      id: newId(systemRandom),
      epoch: newId(systemRandom),
      secret: randomHex(systemRandom, 64),
      play_money: 0,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await db
    .insertInto('token_secret')
    .values({ singleton: 1, secret: randomHex(systemRandom, 64) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { secret } = await readIdentity({ db });
  const { secret: tokenSecret } = await db.selectFrom('token_secret').selectAll().executeTakeFirstOrThrow();
  return { db, database, bell: new Bell(db, database), clock, random, config, secret, tokenSecret };
}

export function readIdentity({ db }: Pick<Context, 'db'>): Promise<PlatformTables['marketplace']> {
  return db.selectFrom('marketplace').selectAll().executeTakeFirstOrThrow();
}
