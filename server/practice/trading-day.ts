import { manualClock } from '#server/platform/clock.ts';
import { transact, type Context } from '#server/platform/context.ts';
import { readSettings, writeSettings } from '#server/platform/settings.ts';
import { Market } from '#shared/parts.ts';
import { MINUTE_MS } from '#shared/time.ts';
import { oneOf } from './dice.ts';
import { answerMembers, tradeOnce, type Desk } from './traders.ts';

/** However long the market was closed, reopening it makes at most this many trades. */
export const CATCH_UP_TRADES = 40;
const CATCH_UP_SPACING_MS = 10 * MINUTE_MS;

/** The paintings on resale. One that a member holds is there several times, so that it trades more often. */
async function inPlay({ context: { db }, traders }: Desk): Promise<string[]> {
  const onResale = db
    .selectFrom('paintings')
    .select('id')
    .where('market', '=', Market.resale)
    .where('life', '=', 'active');
  const members = db.selectFrom('members').select('id').where('id', 'not in', traders);
  const held = await onResale
    .where('id', 'in', db.selectFrom('balances').select('asset').where('owner', 'in', members))
    .execute();
  return [...(await onResale.execute()), ...held, ...held, ...held, ...held].map(({ id }) => id);
}

/** One turn of the simulated collectors. A market that has none is left alone. */
export async function tradeForPractice(context: Context): Promise<void> {
  if (!context.config.practice) return;
  const { simulation } = await readSettings(context);
  if (!simulation) return;
  const desk: Desk = {
    context,
    dice: context.random,
    traders: simulation.traders,
    act: (order) => transact(context, order),
  };
  await answerMembers(desk);
  await tradeOnce(desk, oneOf(desk.dice, await inPlay(desk)));
  await writeSettings(context, { simulation: { ...simulation, until: context.clock.now() } });
}

/** Spreads a few trades over the time that the market was closed. Call it before the server listens. */
export async function catchUp(context: Context): Promise<void> {
  const now = context.clock.now();
  const clock = manualClock(now);
  await transact({ ...context, clock }, async (tx) => {
    const { simulation } = await readSettings(tx);
    const trades = Math.min(
      CATCH_UP_TRADES,
      Math.floor((now - (simulation?.until ?? now)) / CATCH_UP_SPACING_MS),
    );
    if (!simulation || trades <= 0) return;
    const desk: Desk = {
      context: tx,
      dice: tx.random,
      traders: simulation.traders,
      act: (order) => order(tx),
    };
    const paintings = await inPlay(desk);
    for (let trade = 1; trade <= trades; trade += 1) {
      clock.set(simulation.until + Math.floor(((now - simulation.until) * trade) / trades));
      if (trade === 1) await answerMembers(desk);
      await tradeOnce(desk, oneOf(desk.dice, paintings));
    }
    await writeSettings(tx, { simulation: { ...simulation, until: now } });
  });
}
